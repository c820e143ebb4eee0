#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <string>
#include <vector>

#include "cli/common.hpp"
#include "graze/analysis/flight/aftermath.hpp"
#include "graze/analysis/wording.hpp"
#include "graze/geometry/moving_parts.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/io/input_error.hpp"
#include "graze/play/level/stage.hpp"
#include "graze/referee/rebound.hpp"
#include "graze/referee/solids/whole.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::cli {
namespace {

struct Judged {
    const Variant& variant;
    Judgement judgement;
};

void print_json(const FoundCase& example, const std::vector<Judged>& all, std::ostream& out) {
    JsonText results = JsonText::object();
    for (const auto& [variant, judgement] : all)
        results.add(variant->id, with_reading(result_json(*variant.algorithm, judgement), variant));
    JsonText line = JsonText::object();
    line.add("id", example.id).add("exact", exact_json(example.pair)).add("results", results);
    if (const auto& shapes = example.shapes)
        line.add("shapes", JsonText::array().push(shapes->first).push(shapes->second));
    out << line.text() << '\n';
}

std::string one_way_note(const Pair& pair) {
    const std::vector<Piece> near = pieces_near(
        pair.b, joined(bounds_of(pair.a), bounds_of(translated(pair.a, pair.motion.value()))));
    return std::ranges::any_of(near, [](const Piece& piece) { return piece.one_way.has_value(); })
               ? " (only the slide heeds that a piece is one-way)"
               : "";
}

std::string what_follows(const Variant& variant, const Pair& pair, const Judgement& judgement) {
    if (!variant->asks().is_a_bounce()) return "";
    return aftermath_text(aftermath_of(variant, pair), judgement.at_fault());
}

void print_for_people(const FoundCase& example, const std::vector<Judged>& all, std::ostream& out) {
    const Pair& pair = example.pair;
    const Contact contact = contact_of(pair.a, pair.b);
    out << fmt::format("{}: {}, {}, {} to {}\n", printable(example.id), name_of(contact.relation),
                       measure_text(contact), brief_text(contact.point_a),
                       brief_text(contact.point_b));
    if (pair.motion) out << "  " << impact_text(pair) << '\n';
    if (questions::move().accepts(pair)) {
        const Answer slid = questions::move().exact_answer(pair);
        if (slid.move) {
            out << "  sliding, it moves by " << brief_text(*slid.move) << one_way_note(pair)
                << '\n';
        }
    }
    if (const auto note = rounding_note(pair)) out << "  " << *note << '\n';
    for (const Question* question : questions::all()) {
        std::vector<std::vector<std::string>> rows;
        for (const auto& [variant, judgement] : all) {
            if (&variant->asks() == question) {
                rows.push_back({"", "", variant->is_foreign() ? variant->name : variant->id,
                                question->brief(judgement.answer),
                                verdict_text(variant, pair, judgement),
                                what_follows(variant, pair, judgement)});
            }
        }
        if (rows.empty()) continue;
        out << fmt::format("  {} (referee: {})\n", question->words.title,
                           referee_text(*question, pair));
        if (question->is_a_bounce()) out << "    " << question->headline(pair).detail << '\n';
        print_table(rows, out);
    }
}

/// The scene's character, or else its first shape, against everything else.
Case against_the_rest(const Scene& scene, const std::string& path, const Output& output) {
    if (scene.bodies.size() < 2)
        throw InputError(printable(path) + ": --whole needs two shapes or more");
    const std::size_t a = level::character_in(scene).value_or(0);
    const Shape rest = scene.terrain_for(a);
    if (scene.bodies[a].motion && has_moving_parts(rest))
        output.warn(printable(path) + ": only the slide and movers heed the other shapes' motions");
    return {scene.label(a) + "/the rest", {scene.bodies[a].shape, rest, scene.bodies[a].motion}};
}

/// Pushing a shape out of each piece in turn is the commonest mistake, and pairs invite it.
void note_the_way_out_of_all(const Scene& scene, std::ostream& out) {
    if (scene.bodies.size() < 3) return;
    const std::size_t a = level::character_in(scene).value_or(0);
    const Shape& shape = scene.bodies[a].shape;
    const auto is_entered = [&](const Body& other) {
        return &other.shape != &shape && !other.is_passable &&
               relation_of(shape, other.shape) == Relation::overlapping;
    };
    if (is_solid(shape) || std::ranges::count_if(scene.bodies, is_entered) < 2) return;
    const Contact contact = contact_of(shape, scene.terrain_for(a));
    out << fmt::format(
        "{} is in several shapes. The shortest way out of all, as one solid, is {}; --whole judges "
        "that.\n",
        printable(scene.label(a)), brief_text(contact.normal * -contact.depth + Vec{}));
}

/// Whether its algorithms answer for a pair when none were chosen.
bool joins_in(const Question& question, const Pair& pair) {
    if (question.is_about_movers()) return is_solid(pair.b);
    // A b that moves, and is no free body, would be held still as a wall.
    return !question.is_a_bounce() || !pair.motion_b || has_two_free_bodies(pair);
}

/// The question that all the variants answer, if there is one.
const Question* common_question(const std::vector<Variant>& variants) {
    const Question* first = &variants.front()->asks();
    const auto asks_it = [first](const Variant& variant) { return &variant->asks() == first; };
    return std::ranges::all_of(variants, asks_it) ? first : nullptr;
}

}  // namespace

int run_check(const CheckOptions& options, const Output& output) {
    const std::vector<Variant> variants = options.choice.variants();
    Judge judge(output);
    std::size_t checked = 0;
    std::size_t answers = 0;
    bool any_wrong = false;
    const Question* question = common_question(variants);
    const auto check = [&](const FoundCase& example) {
        if (!can_be_measured(example.pair.a, example.pair.b)) {
            output.warn(
                fmt::format("{} is left out: {}", printable(example.id), limit_on_two_solids));
            return;
        }
        const bool is_chosen = question != nullptr || !options.choice.ids.empty();
        std::vector<Judged> all;
        for (const Variant& variant : variants) {
            if (!variant->fits(example.pair) ||
                !(is_chosen || joins_in(variant->asks(), example.pair)))
                continue;
            all.push_back({variant, judge(variant, example)});
            any_wrong = any_wrong || all.back().judgement.at_fault();
        }
        ++checked;
        answers += all.size();
        (output.json ? print_json : print_for_people)(example, all, output.results);
    };
    const Input input = read_with_warnings(options.file, output, options.layers);
    if (options.whole && input.format != Format::cases) {
        check({against_the_rest(input.scene, options.file, output)});
    } else {
        for_each_case(input, options.file, options.within, question, check);
        if (!output.json) note_the_way_out_of_all(input.scene, output.results);
    }
    if (checked == 0 && !output.json) output.results << "No pair to check.\n";
    if (checked > 0 && answers == 0) {
        std::string message = printable(options.file) +
                              ": no algorithm takes these shapes, so only the referee answers";
        if (!options.choice.ids.empty()) {
            message = no_fit_message(options.file, *variants.front().algorithm);
        } else if (question != nullptr && !question->words.needs.empty()) {
            message =
                fmt::format("{}: the {} question needs a pair with {}", printable(options.file),
                            question->words.id, question->words.needs);
        }
        // A guard that judged nothing must not pass.
        if (options.fail_on_wrong) throw InputError(message);
        output.warn(message);
    }
    return options.fail_on_wrong && any_wrong ? 1 : 0;
}

}  // namespace graze::cli
