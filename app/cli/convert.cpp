#include "cli/common.hpp"
#include "graze/import/overwriting.hpp"
#include "graze/text/escape.hpp"

namespace graze::cli {

void run_convert(const ConvertOptions& options, const Output& output) {
    std::vector<Reading> readings;
    const auto id_of = [](Reading reading) { return info_of(reading).id; };
    for (const std::string& id : options.readings)
        readings.push_back(*std::ranges::find(all_readings, id, id_of));
    Input input = read_with_warnings(options.from, output, options.layers, readings);
    if (input.cases.size() > 1) {
        input.scene = {};
        for (const Case& example : input.cases) {
            input.scene.bodies.push_back({example.id + " a", example.pair.a, example.pair.motion});
            input.scene.bodies.push_back({example.id + " b", example.pair.b});
        }
    }
    if (options.to != "-")
        refuse_to_destroy({{options.to, Written::scene}}, {options.from}, output.force);
    std::string text = scene_text(input.scene);
    if (options.to != "-") return write_atomically(options.to, text);
    if (output.json) std::erase(text, '\n');
    output.results << text << (output.json ? "\n" : "");
}

}  // namespace graze::cli
