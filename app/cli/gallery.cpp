#include <fmt/format.h>

#include "cli/common.hpp"
#include "graze/algorithms/catalogue.hpp"
#include "graze/sampling/generate.hpp"
#include "graze/scene/shape_json.hpp"
#include "graze/text/format.hpp"

namespace graze::cli {
namespace {

Pair pair_to_map(const Algorithm& algorithm) {
    if (!algorithm.faults.empty()) return algorithm.faults.front().example;
    return sample_pair({algorithm.first.value_or(Kind::box),
                        algorithm.second.value_or(Kind::polygon), algorithm.swept});
}

std::string section_for(const Algorithm& algorithm, const std::string& picture) {
    std::string text =
        fmt::format("\n### {}\n\n{}\n\n- Origin: {}\n- Status: {}, in {}\n- Touching: {}\n",
                    algorithm.id, algorithm.summary, algorithm.origin, name_of(algorithm.status),
                    name_of(algorithm.precision), algorithm.touching ? "a hit" : "a miss");
    for (const Fault& fault : algorithm.faults) {
        const Pair& pair = fault.example;
        text += fmt::format("- Fault: {} Try {} {} and {} {}{}.\n", fault.text,
                            name_of(kind_of(pair.a)), brief_text(pair.a), name_of(kind_of(pair.b)),
                            brief_text(pair.b),
                            pair.motion ? ", the first moving by " + brief_text(*pair.motion) : "");
    }
    if (!algorithm.repair.empty()) {
        std::string anchor = algorithm.repair;
        std::erase(anchor, '/');
        text += fmt::format("- Repair: [{}](#{})\n", algorithm.repair, anchor);
    }
    return text + fmt::format("\n![Error map of {}]({})\n", algorithm.id, picture);
}

}  // namespace

void run_gallery(const std::string& folder, const Output& output) {
    std::error_code reported_by_the_first_save;
    std::filesystem::create_directories(path_from(folder + "/maps"), reported_by_the_first_save);
    std::string page =
        "# The algorithms\n\n`graze gallery docs` generates this page from the catalogue, and "
        "draws each picture\n"
        "as `graze render --map ID` does. A map holds the grey shape still and colours each place "
        "of\n"
        "the blue one by the verdict there. The thin outline is the exact contact region.\n";
    std::string group;
    for (const auto& algorithm : catalogue()) {
        const std::string prefix = algorithm->id.substr(0, algorithm->id.find('/'));
        if (std::exchange(group, prefix) != prefix) page += fmt::format("\n## {}\n", prefix);
        std::string name = algorithm->id;
        std::replace(name.begin(), name.end(), '/', '-');
        const std::string picture = fmt::format("maps/{}.png", name);
        render({.picture = fmt::format("{}/{}", folder, picture),
                .map = algorithm->id,
                .width = 560,
                .height = 360},
               {.scene = scene_of(pair_to_map(*algorithm))});
        page += section_for(*algorithm, picture);
    }
    write_atomically(folder + "/algorithms.md", page);
    output.messages << "Wrote " << folder << "/algorithms.md\n";
}

}  // namespace graze::cli
