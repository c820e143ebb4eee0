#include <fmt/format.h>

#include <algorithm>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/call_text.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/code/run/fit.hpp"
#include "graze/code/run/used_files.hpp"

namespace graze::code {
namespace {

/// What the verdict takes for granted about numbers and engines.
void add_assumptions(CodeReading& read, const FunctionRunner& runner) {
    const Capabilities capabilities = runner.capabilities();
    if (capabilities.grid > 0) {
        read.sentences.emplace_back(
            capabilities.rounds_motion
                ? "It takes whole numbers, so it is judged on rounded shapes."
                : "Its shapes are in whole numbers and its motion is not, so a fraction that it "
                  "drops is a fault.");
    }
    if (runner.is_unsigned()) {
        read.sentences.emplace_back(
            "Its numbers have no sign, so each pair is moved to above zero.");
    }
    if (runner.precision() == Precision::float32)
        read.sentences.emplace_back("It takes floats, and is judged on them.");
    if (const std::optional<Block>& block = runner.entry().program->block)
        read.sentences.push_back(block->sentence);
    const std::string engine =
        support_for(read.language).engine_assumed(runner.entry(), capabilities.engine);
    if (!engine.empty()) read.sentences.push_back(engine);
}

/// What the function can be asked and is not.
void add_cases_left_out(CodeReading& read, const FunctionRunner& runner) {
    const Interpretation& way = runner.way();
    std::string turn;
    const auto note_a_turn = [&](const Argument& part) {
        const bool is_a_transform = part.type.base.ends_with("Transform");
        if (names_a_turn(part.name) && runner.entry().needs.uses(part.name) &&
            part.measure.part == Part::zero && (part.parts.empty() || is_a_transform))
            turn = part.name;
    };
    for (const Argument* value : values_of(runner.plan())) for_each_part(*value, note_a_turn);
    if (!turn.empty() && way.types.a != ShapeType::obb && way.types.b != ShapeType::obb) {
        read.sentences.push_back(
            fmt::format("Graze never turns a shape by `{}`, so that is not judged.", turn));
    }
    if (runner.capabilities().grid == 2 && !way.question->is_about_movers())
        read.sentences.emplace_back("It is given only even numbers, so that halves are whole.");
    if (way.question == &questions::ray() && way.types.b == ShapeType::segment) {
        read.sentences.emplace_back(
            "A ray that runs along the other segment counts in a hunt, but not in the score.");
    }
}

/// No code from elsewhere is used in silence.
void add_other_files(CodeReading& read, const Entry& entry) {
    const std::vector<std::string> files = other_files_used(entry);
    if (!files.empty())
        read.sentences.push_back(fmt::format("It uses code from {}.", joined_text(files, ", ")));
}

}  // namespace

static void add_what_is_judged(CodeReading& read, const FunctionRunner& runner) {
    const Plan& plan = runner.plan();
    const Interpretation& way = runner.way();
    if (way.question->asks_for(answer_field::push) && !way.answers.has(Doubt::body)) {
        const ShapeType pushed = runner.speaks_of_b() ? way.types.b : way.types.a;
        const std::string_view which = way.types.a != way.types.b                ? ""
                                       : runner.speaks_of_b() != way.is_reversed ? "second "
                                                                                 : "first ";
        read.sentences.push_back(fmt::format("Its push moves the {}{}.", which, noun_for(pushed)));
    }
    if (way.question->is_yes_or_no() &&
        (plan.moves_a_shape ||
         question_in_name(runner.entry().function.name) == &questions::push())) {
        read.sentences.emplace_back("Only its yes or no is judged, and not how it moves a shape.");
    } else if (way.question->is_yes_or_no() && way.answers.has(Doubt::answer)) {
        read.sentences.emplace_back(
            "Only its yes or no is judged, and nothing that comes with it.");
    }
    if (plan.has_motion && !way.question->needs_motion())
        read.sentences.emplace_back("Nothing moves in this question, so the motion is zero.");
}

CodeReading code_reading_for(const FunctionRunner& runner,
                             const std::vector<std::string>& functions, const Pins& given) {
    const Plan& plan = runner.plan();
    const Interpretation& way = runner.way();
    const Language language = runner.entry().program->language;
    CodeReading read{language, given, sentences_for(plan, way.answers)};
    read.functions = functions;
    read.is_steppable = !facts_of(language).is_compiled;
    read.unknown_members = plan.unknown_members;
    read.takes_scene_shapes = plan.takes_scene_shapes;
    read.pins.types = PairTypes{way.types.a, way.types.b};
    read.pins.question = way.question;
    read.pins.function = functions.front();
    if (way.is_reversed && way.types.a != way.types.b) read.pins.first = way.types.b;
    for (const Doubt doubt : all_doubts) {
        const bool drops_fractions =
            doubt == Doubt::numbers && !runner.capabilities().rounds_motion;
        if (!plan.doubts.has(doubt) && !way.answers.has(doubt) && !drops_fractions) continue;
        if (doubt == Doubt::result && way.answers.has(Doubt::body)) continue;
        if (doubt == Doubt::body && plan.bounces) continue;
        read.guessed.set(doubt, !given.settled.has(doubt));
        read.pins.settle(doubt, way.answers.has(doubt));
    }
    for (const Plan& other : runner.entry().plans) {
        const PairTypes types{other.types[0], other.types[1]};
        if (std::ranges::count(read.pairs, types) +
                std::ranges::count(read.pairs, PairTypes{types.b, types.a}) ==
            0)
            read.pairs.push_back(types);
    }
    add_what_is_judged(read, runner);
    const bool is_all_whole = runner.capabilities().grid > 0 && runner.capabilities().rounds_motion;
    if (plan.piece_row && is_all_whole && !read.pins.skin) read.pins.skin = 1;
    if (plan.is_an_adapters) {
        read.has_an_adapter = true;
        read.sentences = {
            fmt::format("It is called by its adapter, {}.", runner.entry().function.name)};
        read.guessed = {};
    }
    if (!way.miss.empty())
        read.sentences.push_back(fmt::format("It says no with {}.", returned_text(way.miss)));
    const std::vector<std::string>& left_out = runner.entry().program->left_out;
    if (!left_out.empty())
        read.sentences.push_back(fmt::format("It is run without {}.", with_commas(left_out)));
    for (const Argument& argument : plan.arguments) {
        if (plan.bounces && argument.form == Argument::Form::text)
            read.sentences.push_back(fmt::format("{} is \"{}\".", argument.name, argument.text));
    }
    if (plan.bounces) read.pins.staging = way.staging;
    add_cases_left_out(read, runner);
    add_assumptions(read, runner);
    add_other_files(read, runner.entry());
    return read;
}

}  // namespace graze::code
