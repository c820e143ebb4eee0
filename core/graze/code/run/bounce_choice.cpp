#include "graze/code/run/bounce_choice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/bounce_plan.hpp"
#include "graze/code/read/kinetic_names.hpp"
#include "graze/code/run/bindings.hpp"
#include "graze/code/run/function_labels.hpp"

namespace graze::code {
namespace {

/// Zero for a function that is no bounce.
int promise_as_a_bounce(const Program& program, const Function& function, const Wishes& wishes) {
    const bool is_named = is_labelled(function, wishes.pins.function);
    const bool is_asked = wishes.question == &questions::bounce();
    if (function.is_elsewhere || (!is_named && !wishes.pins.function.empty())) return 0;
    const Question* suggested = question_in_name(function.name);
    const int inputs = static_cast<int>(min<std::size_t>(function.parameters.size(), 2));
    if (is_named_as_a_bounce(function.name) || (is_named && is_asked)) return 20 + inputs;
    const bool is_about_a_hit = suggested != nullptr
                                    ? !suggested->is_about_movers()
                                    : has_word_among(function.name, " paddle brick racket bat ");
    if (!is_named && !is_asked && !is_about_a_hit) return 0;
    if (function.name != function.owner && writes_a_velocity(program.outline, function))
        return (suggested != nullptr ? 10 : 5) + inputs;
    const bool may_return_one =
        (is_named || is_asked || suggested == nullptr || !suggested->is_a_cast()) &&
        returns_something(program, function) &&
        (is_asked || gives_a_velocity(program.outline, function));
    return may_return_one ? 1 + inputs : 0;
}

}  // namespace

std::vector<const Function*> bounces_meant(const Program& program, const Wishes& wishes) {
    constexpr std::size_t most = 8;
    std::vector<std::pair<int, const Function*>> ranked;
    for (const Function& function : program.outline.functions) {
        if (const int promise = promise_as_a_bounce(program, function, wishes))
            ranked.emplace_back(promise, &function);
    }
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<int, const Function*>::first);
    std::vector<const Function*> functions(min(ranked.size(), most));
    for (std::size_t i = 0; i < functions.size(); ++i) functions[i] = ranked[i].second;
    return functions;
}

std::vector<std::string> callable_bounces(const Program& program, const Wishes& wishes) {
    std::vector<std::string> labels;
    for (const Function* function : bounces_meant(program, wishes)) {
        try {
            bounce_plans_for(program.outline, *function, wishes);
            labels.push_back(label_of(program.outline, *function));
        } catch (const InputError&) {
            continue;  // Such as a bounce off the screen's edges.
        }
    }
    return labels;
}

Choice choose_a_bounce(const Program& program, const Wishes& wishes) {
    const std::vector<const Function*> meant = bounces_meant(program, wishes);
    if (meant.empty()) {
        program.check_brackets();
        support_for(program.language).explain_no_function(program);
        throw NotJudged(
            program.at_line(1, wishes.pins.function.empty()
                                   ? "no function was found that changes or returns a velocity"
                                   : "there is no function called " + wishes.pins.function));
    }
    const Function& function = *meant.front();
    Choice choice{function, {}, {label_of(program.outline, function)}};
    try {
        choice.plans = bounce_plans_for(program.outline, function, wishes);
    } catch (const InputError& error) {
        program.check_brackets();
        throw NotJudged(program.at_line(
            function.line, fmt::format("{} cannot be called as a bounce: {}. {}", function.name,
                                       error.what(), adapter_advice)));
    }
    if (facts_of(program.language).is_compiled) {
        const std::string key = bindings_key(program, function, choice.plans.front());
        std::erase_if(choice.plans, [&](const Plan& plan) {
            return bindings_key(program, function, plan) != key;
        });
    }
    return choice;
}

}  // namespace graze::code
