#include "graze/code/run/false_passes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

#include "graze/code/read/vocabulary.hpp"
#include "graze/code/run/conventions.hpp"
#include "graze/code/run/function_choice.hpp"
#include "graze/code/run/probe.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {

std::optional<Objection> objection_to_a_convention(const FunctionRunner& runner, const Pins& pins) {
    for (const auto& [doubt, meaning] :
         {std::pair(Doubt::radius, "a circle's r were its diameter"),
          {Doubt::closed, "a list of corners ended with its first again"},
          {Doubt::mixed, "one box were placed by its centre and the other by its corner"}}) {
        if (!runner.way().answers.has(doubt) || pins.settled.has(doubt) ||
            (doubt == Doubt::radius &&
             has_a_diameter_for_a_radius(runner.entry(), runner.plan())) ||
            (doubt == Doubt::mixed && has_one_ball(runner.plan())))
            continue;
        const DoubtFacts& facts = facts_of(doubt);
        return Objection{
            .cause = fmt::format("`{0}` would be right if {1}. If that is so, add `{2}`. If not, "
                                 "add `{3}` to see what it gets wrong.",
                                 printable(runner.entry().function.name), meaning,
                                 pin_line(runner.entry().program->language,
                                          fmt::format("{}={}", facts.key, facts.values[1])),
                                 pin_line(runner.entry().program->language,
                                          fmt::format("{}={}", facts.key, facts.values[0])))};
    }
    return std::nullopt;
}

std::optional<Objection> objection_to_a_lesser_shape(const FunctionRunner& runner,
                                                     const Wishes& wishes) {
    const Plan& plan = runner.plan();
    if (wishes.types || plan.takes_scene_shapes || plan.is_an_adapters || plan.piece_row)
        return std::nullopt;
    const std::string& name = runner.entry().function.name;
    const auto objection = [&](const std::string& evidence) {
        return Objection{
            .cause = printable(fmt::format(
                "`{}` {}, and Graze could read it only as taking a {} and a {}. {}", name, evidence,
                noun_for(plan.types[0]), noun_for(plan.types[1]), adapter_advice))};
    };
    for (const std::string& word : words_in(name)) {
        if (!is_among(word, " circle circles circ polygon polygons poly capsule ")) continue;
        const ShapeType named = type_called(word).value();
        if (std::ranges::count(plan.types, named) == 0)
            return objection(fmt::format("speaks of a {}", noun_for(named)));
    }
    if (std::ranges::count(plan.types, ShapeType::point) == 0) return std::nullopt;
    for (const std::string& member : plan.unknown_members) {
        if (is_among(plain_name(after_last_dot(member)),
                     " edges normals axes sides faces vertices verts corners points "))
            return objection(fmt::format("reads `{}`", member));
    }
    return std::nullopt;
}

std::optional<Objection> objection_to_a_bare_yes(const FirstTrial& trial, const Wishes& wishes) {
    const FunctionRunner& runner = *trial.runner;
    const std::string& name = runner.entry().function.name;
    const Question* const named = question_in_name(name);
    if (!runner.way().answers.has(Doubt::answer) || wishes.pins.settled.has(Doubt::answer) ||
        (wishes.question != nullptr && wishes.question->is_yes_or_no()) ||
        runner.plan().moves_a_shape || trial.pairs.empty() ||
        (named != &questions::push() && named != &questions::sweep()))
        return std::nullopt;
    const Outcome hit =
        runner.outcomes_of(runner.calls_for({trial.pairs.data(), 1}, {runner.precision()})).front();
    if (hit.values.empty() || hit.values[0].type != Returned::Type::table) return std::nullopt;
    return Objection{.cause = printable(
                         fmt::format("`{}` says yes and no rightly, but the rest of its answer is "
                                     "no {} that Graze knows, and "
                                     "may be wrong. {} To judge the yes or no alone, add `{}`.",
                                     name, named->words.id, adapter_advice,
                                     pin_line(runner.entry().program->language, "answer=yes-no")))};
}

std::optional<Objection> objection_from_across_the_screen(const FirstTrial& trial) {
    const FunctionRunner& runner = *trial.runner;
    const Entry& entry = runner.entry();
    const std::vector<std::string> names = free_names(entry.program->outline, entry.function);
    const auto size = std::ranges::find_if(names, [&entry](const std::string& name) {
        return has_word_among(name, " width height ") && !entry.needs.members.contains(name) &&
               (!entry.function.receiver || entry.function.receiver->part(name) == nullptr);
    });
    if (size == names.end() || !runner.way().question->is_yes_or_no() || trial.pairs.empty())
        return std::nullopt;
    // Past the middle of the largest screen that a stand-in has.
    constexpr std::size_t steps = 560;
    std::vector<Pair> pairs;
    pairs.reserve(steps);
    for (std::size_t i = 0; i < steps; ++i) {
        const Pair& pair = trial.pairs[i % trial.pairs.size()];
        const Vec shift = Vec{4, 4} * static_cast<double>(i);
        pairs.push_back({translated(pair.a, shift), translated(pair.b, shift), pair.motion});
    }
    const std::vector<Reply> replies = runner.answer_all(pairs, {runner.precision()}, {});
    for (std::size_t i = 0; i < replies.size(); ++i) {
        const std::optional<Answer>& answer = replies[i].answer;
        if (!answer || !rough_judgement(runner, pairs[i], *answer).clearly_wrong()) continue;
        const Vec place = bounds_of(pairs[i].a).min;
        return Objection{
            .cause = printable(fmt::format(
                "`{}` reads `{}`, and its answer depends on where the shapes are: it is right near "
                "(0, 0), where Graze's cases lie, and wrong near ({:.0f}, {:.0f}).",
                entry.function.name, *size, place.x, place.y)),
            .can_be_settled = false};
    }
    return std::nullopt;
}

}  // namespace graze::code
