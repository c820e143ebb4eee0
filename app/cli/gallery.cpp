#include <fmt/format.h>

#include "cli/common.hpp"
#include "graze/algorithms/catalogue.hpp"
#include "graze/analysis/fit_bounce.hpp"
#include "graze/analysis/wording.hpp"
#include "graze/import/overwriting.hpp"
#include "graze/questions/bounce_faults.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "graze/scene/shape_json.hpp"
#include "graze/text/format.hpp"

namespace graze::cli {
namespace {

Pair ball_landing(const Algorithm& algorithm) {
    const std::optional<PairTypes> types = algorithm.types();
    const Shape ball = CircleD{{20, -8}, 12};
    Pair pair{ball, PolygonD{{{0, 0}, {70, -2}, {100, 30}, {10, 44}}}, Vec{12, 16}};
    if (!types) return pair;
    if (types->b == ShapeType::circle) return pair.with_shapes(ball, CircleD{{26, 14}, 16});
    return pair.with_shapes(types->a == ShapeType::box ? bounds_of(ball) : ball,
                            BoxD{{0, 0}, {100, 24}});
}

Pair pair_to_map(const Algorithm& algorithm) {
    if (!algorithm.faults.empty()) return algorithm.faults.front().example;
    if (algorithm.asks().is_a_bounce()) return posed_for(algorithm.habits, ball_landing(algorithm));
    const ShapeType first =
        algorithm.fits(ShapeType::box, ShapeType::polygon) ? ShapeType::box : ShapeType::segment;
    return sample_pair(algorithm.types().value_or(
        PairTypes{first, ShapeType::polygon, algorithm.asks().needs_motion()}));
}

std::string section_for(const Algorithm& algorithm, const std::string& picture) {
    std::string text =
        fmt::format("\n### {}\n\n{}\n\n- Takes: {}\n- Origin: {}\n- Status: {}, in {}\n",
                    algorithm.id, algorithm.summary, takes_text(algorithm), algorithm.origin,
                    name_of(algorithm.status), name_of(algorithm.precision));
    if (!algorithm.asks().touch_rule())
        text += fmt::format("- Touching: {}\n", algorithm.touching ? "a hit" : "a miss");
    if (algorithm.asks().is_a_bounce()) text += "- Habits: " + habits_text(algorithm.habits) + '\n';
    for (const Fault& fault : algorithm.faults)
        text += fmt::format("- Fault: {} Try {}.\n", fault.text, shapes_text(fault.example));
    if (!algorithm.repair.empty()) {
        std::string anchor = algorithm.repair;
        std::erase(anchor, '/');
        text += fmt::format("- Repair: [{}](#{})\n", algorithm.repair, anchor);
    }
    return text + fmt::format("\n![Error map of {}]({})\n", algorithm.id, picture);
}

std::string picture_for(const Algorithm& algorithm) {
    std::string name = algorithm.id;
    std::ranges::replace(name, '/', '-');
    return fmt::format("maps/{}.png", name);
}

}  // namespace

void run_gallery(const std::string& folder, const Output& output) {
    std::vector<PlannedOutput> files{{folder + "/algorithms.md", Written::gallery}};
    for (const auto& algorithm : catalogue())
        files.push_back({folder + '/' + picture_for(*algorithm), Written::picture});
    refuse_to_destroy(files, {}, output.force);
    std::error_code reported_by_the_first_save;
    std::filesystem::create_directories(path_from(folder + "/maps"), reported_by_the_first_save);
    std::string page =
        "# The algorithms\n\n`graze gallery docs` generates this page from the catalogue, and "
        "draws each picture\n"
        "as `graze render --map ID` does. A map holds the grey shape still and colours each place "
        "of\n"
        "the blue one by the verdict there; for a ray, each place of its end. The thin outline is "
        "the\nexact contact region. [Questions](questions.md) says what each group is asked.\n";
    std::string group;
    for (const auto& algorithm : catalogue()) {
        std::string prefix(algorithm->asks().words.title);
        if (algorithm->asks().is_yes_or_no())
            prefix += ": " + algorithm->id.substr(0, algorithm->id.find('/'));
        if (std::exchange(group, prefix) != prefix) page += fmt::format("\n## {}\n", prefix);
        const std::string picture = picture_for(*algorithm);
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
