// The commands about movers.
#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "cli/common.hpp"
#include "graze/analysis/wording.hpp"
#include "graze/code/run/program.hpp"
#include "graze/geometry/moving_parts.hpp"
#include "graze/io/input_error.hpp"
#include "graze/play/level/course.hpp"
#include "graze/play/level/level_hunt.hpp"
#include "graze/questions/move_faults.hpp"
#include "graze/referee/solids/slide.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::cli {
namespace {

Pair frame_in(const Scene& scene, const MoveOptions& options) {
    const std::optional<std::size_t> character = level::character_in(scene);
    if (character && scene.bodies[*character].motion) {
        const Body& body = scene.bodies[*character];
        return {body.shape, scene.terrain_for(character), body.motion};
    }
    if (!options.motion) {
        const std::string lack = character
                                     ? json_quoted(printable(scene.label(*character))) + " has no"
                                     : "no convex shape has a";
        throw InputError(fmt::format(R"({}: {} "motion"; give one with --motion X,Y)",
                                     printable(options.file), lack));
    }
    const level::Stage stage = level::stage_of(scene, {.start = options.start});
    return {stage.body, stage.terrain, options.motion};
}

void run_frames(Case example, const level::Mover& mover, const MoveOptions& options,
                const Output& output) {
    Pair& pair = example.pair;
    const std::string place =
        printable(options.file + (example.id.empty() ? "" : ", " + example.id));
    if (const Velocities<double> own = velocities_of(pair); own.b != Vec{})
        pair = {pair.a, compound_of({{pair.b, std::nullopt, own.b}}), own.a};
    if (options.motion) pair.motion = options.motion;
    if (options.start) pair.a = placed_at(pair.a, *options.start);
    if (!pair.motion)
        throw InputError(place + ": it has no \"motion\"; give one with --motion X,Y");
    if (is_solid(pair.a))
        throw InputError(place + ": the shape that moves must be convex, and not a solid");
    if (mover && !(*mover)->fits(pair)) throw InputError(no_fit_message(place, *mover->algorithm));
    if (!questions::move().is_uncontested(pair)) {
        output.warn(place +
                    ": the body begins inside a solid, and no move is judged until it is out");
    }
    if (!output.json) {
        output.results << fmt::format("{}: a {} from {}, moving by {}\n", place,
                                      noun_for(type_of(pair.a)), brief_text(anchor_of(pair.a)),
                                      brief_text(*pair.motion));
    }
    level::MoverRun run;
    for (std::size_t frame = 1; frame <= options.frames && output.results; ++frame) {
        const Quantities before = run.all_faults();
        const Shape terrain = advanced(pair.b, static_cast<double>(frame - 1));
        run.advance(mover, pair.a, *pair.motion, terrain);
        if (output.json) {
            JsonText line = JsonText::object();
            line.add("frame", frame)
                .add("at", run.at + Vec{})
                .add("faults", names_json(run.all_faults()));
            if (!example.id.empty()) line.add("id", example.id);
            output.print((mover ? with_reading(line, *mover) : line));
            continue;
        }
        output.results << fmt::format("{:>6}  {}", frame,
                                      questions::move().brief({.move = run.at}));
        for (const Quantity fault : run.all_faults().list()) {
            output.results << "  " << name_of(fault);
            if (!before.has(fault)) {
                output.results << ": "
                               << diagnosis_of(fault, run.frame(pair.a, terrain), run.at - run.from,
                                               level::skin_of(mover))
                                      .sentence;
            }
        }
        output.results << '\n';
    }
}

}  // namespace

void run_move(const MoveOptions& options, const Output& output) {
    Choice choice = options.choice;
    choice.question = &questions::move();
    const level::Mover mover =
        options.mover == "referee" ? level::Mover() : choice.variant(options.mover);
    const Input input = read_with_warnings(options.file, output, options.layers);
    if (input.format != Format::cases)
        return run_frames({"", frame_in(input.scene, options)}, mover, options, output);
    for (const Case& example : input.cases) run_frames(example, mover, options, output);
}

void hunt_in_level(const Variant& mover, const HuntCommandOptions& options, const Output& output) {
    if (!mover->asks().is_about_movers()) {
        throw InputError(fmt::format("--level is for movers, and {} answers the {} question",
                                     printable(options.id), mover->asks().words.id));
    }
    const Scene scene = read_with_warnings(options.level, output, options.layers).scene;
    const level::LevelHunt hunt =
        level::hunt_in(level::stage_of(scene, level::casting_for(mover)), mover, {}).finish();
    const JsonText example =
        hunt.example ? json_of(Case{mover->id, *hunt.example, asked_in_a_case(mover->asks())})
                     : std::nullopt;
    if (!hunt.is_judged) throw code::NotJudged(hunt.error);
    if (!hunt.error.empty()) {
        throw InputError(
            fmt::format("{}\nIt failed on this case:\n{}", hunt.error, example.text()));
    }
    (output.json ? output.messages : output.results) << hunt.summary() << '\n';
    JsonText places = JsonText::array();
    std::vector<std::vector<std::string>> rows;
    for (const level::LevelHunt::Find& find : hunt.finds) {
        places.push(JsonText::object()
                        .add("at", find.at)
                        .add("motion", find.motion)
                        .add("fault", name_of(find.fault)));
        if (rows.size() < 10) {
            rows.push_back({"", std::string(name_of(find.fault)), "at " + brief_text(find.at),
                            "moving by " + brief_text(find.motion)});
        }
    }
    if (!hunt.example) return;
    if (output.json) return output.print(with_reading(example, mover).add("places", places));
    print_table(rows, output.results);
    if (hunt.finds.size() > rows.size()) output.results << "  … and more; --json lists them all\n";
    output.results << "One of them, shrunk: " << example.text() << '\n';
}

void run_scorecard(const Choice& choice, const Output& output) {
    std::vector<std::vector<std::string>> rows{{"mover"}};
    for (const level::Hurdle& hurdle : level::hurdles()) rows[0].emplace_back(hurdle.name);
    for (const Variant& mover : choice.variants()) {
        JsonText words = JsonText::object();
        rows.push_back({mover->id});
        const std::vector<level::Score> scores = level::scores_of(mover).finish();
        for (std::size_t i = 0; i < scores.size(); ++i) {
            words.add(level::hurdles()[i].name, scores[i].word());
            rows.back().emplace_back(scores[i].word());
            if (!scores[i].error.empty()) output.warn(scores[i].error);
        }
        if (output.json) {
            output.print(with_reading(
                JsonText::object().add("id", mover->id).add("obstacles", words), mover));
        }
    }
    if (!output.json) print_table(rows, output.results);
}

}  // namespace graze::cli
