#include "graze/code/read/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/manifold.hpp"
#include "graze/code/read/needs.hpp"
#include "graze/code/read/planner.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

/// So that any function whose names do say something comes first.
constexpr double cost_of_silent_names = 12;

/// For a function of plain numbers, such as `intersects(a, b, c, d, p, q, r, s)`.
std::vector<Plan> plans_by_order(const Outline& outline, const Function& function, Wishes wishes) {
    const auto is_a_number = [](const Variable& parameter) {
        return parameter.is_calculated_with || parameter.type.is_number();
    };
    std::vector<Plan> plans;
    if (!wishes.pins.names.empty() || !std::ranges::all_of(function.parameters, is_a_number))
        return plans;
    for (const std::string_view order :
         {"x1,y1,x2,y2,x3,y3,x4,y4", "x1,y1,w1,h1,x2,y2,w2,h2", "cx,cy,radius,rx,ry,rw,rh",
          "rx,ry,rw,rh,cx,cy,radius", "x1,y1,x2,y2,cx,cy,radius", "x1,y1,r1,x2,y2,r2",
          "px,py,rx,ry,rw,rh", "px,py,cx,cy,radius"}) {
        wishes.pins.names = split_at(order, ",");
        if (wishes.pins.names.size() != function.parameters.size()) continue;
        for (Plan& plan : pair_plans_for(outline, function, wishes).plans) {
            plan.cost += cost_of_silent_names;
            plan.is_by_order = true;
            plans.push_back(std::move(plan));
        }
    }
    std::ranges::stable_sort(plans, {}, &Plan::cost);
    return plans;
}

/// For a function such as `collide(a, b) { return true; }`, whose code says nothing of its shapes.
std::vector<Plan> plans_for_unread_shapes(const Outline& outline, const Function& function,
                                          Wishes wishes) {
    const std::optional<PairTypes> types = wishes.types ? wishes.types : wishes.likely;
    if (!types || function.parameters.size() < 2 || question_in_name(function.name) == nullptr ||
        (!wishes.pins.is_all_settled && reads_an_argument(outline, function)))
        return {};
    wishes.pins.names = split_at(pair_id(*types), "-");
    std::vector<Plan> plans = pair_plans_for(outline, function, wishes).plans;
    for (Plan& plan : plans) plan.cost += cost_of_silent_names;
    return plans;
}

std::vector<Plan> plans_by_names(const Outline& outline, const Function& function,
                                 const Wishes& wishes) {
    const bool takes_a_solid = wishes.types && is_solid(wishes.types->b);
    const bool must_move =
        wishes.question != nullptr ? wishes.question->is_about_movers() : takes_a_solid;
    if (must_move || (wishes.question == nullptr && !wishes.types)) {
        std::vector<Plan> plans = mover_plans_for(outline, function, wishes);
        // A mover's body and solids are not always square.
        std::erase_if(plans, [](const Plan& plan) {
            return std::ranges::count(plan.row, Part::side, &Measure::part) > 0 ||
                   std::ranges::count(plan.piece_row.value(), Part::side, &Measure::part) > 0;
        });
        // A list of contacts is for its answer, and is no list of solids.
        const auto is_for_the_answer = [](const Argument& argument) {
            return argument.measure.part == Part::pieces && names_an_output(argument.name);
        };
        if (!plans.empty() && std::ranges::none_of(plans.front().arguments, is_for_the_answer))
            return plans;
    }
    if (must_move) throw InputError(what_a_mover_takes);
    if (takes_a_solid || (wishes.types && is_solid(wishes.types->a))) {
        throw InputError(
            "only a mover, or a test of a point in an outline, can be given a solid; "
            "for others, read case lines with --command");
    }
    PairPlans found = pair_plans_for(outline, function, wishes);
    std::vector<Plan> plans = std::move(found.plans);
    if (plans.empty()) plans = manifold_plans_for(outline, function, wishes);
    if (plans.empty()) plans = plans_by_order(outline, function, wishes);
    if (plans.empty()) plans = plans_for_unread_shapes(outline, function, wishes);
    if (!plans.empty()) return plans;
    if (!found.problem.empty()) throw InputError(found.problem);
    if (function.parameters.size() + (function.receiver ? 1 : 0) < 2) {
        throw InputError("Graze did not find two shapes among what it takes and reads");
    }
    std::vector<std::string> names;
    for (const Variable& parameter : function.parameters) names.push_back(parameter.name);
    const std::string shapes =
        wishes.types
            ? fmt::format("a {} and a {}", noun_for(wishes.types->a), noun_for(wishes.types->b))
            : "two shapes";
    throw InputError(fmt::format("its parameters ({}){} do not describe {}",
                                 joined_text(names, ", "),
                                 function.receiver ? " and its own object" : "", shapes));
}

}  // namespace

std::vector<const Argument*> values_of(const Plan& plan) {
    std::vector<const Argument*> all;
    if (plan.receiver) all.push_back(&*plan.receiver);
    for (const Argument& argument : plan.arguments) all.push_back(&argument);
    for (const Argument& argument : plan.outer) all.push_back(&argument);
    return all;
}

std::vector<Plan> plans_for(const Outline& outline, const Function& function,
                            const Wishes& wishes) {
    std::vector<Plan> plans = plans_by_names(outline, function, wishes);
    if (!support_for(outline.language).grammar.has_whole_numbers ||
        !wishes.pins.answers.has(Doubt::numbers))
        return plans;
    const auto make_whole = [](Argument& part) {
        const Part what = part.measure.part;
        if (part.form == Argument::Form::number && (what < Part::angle || what == Part::points))
            part.type = {"int", "int"};
    };
    for (Plan& plan : plans) {
        if (plan.receiver) for_each_part(*plan.receiver, make_whole);
        for (Argument& argument : plan.arguments) for_each_part(argument, make_whole);
        for (Argument& argument : plan.outer) for_each_part(argument, make_whole);
    }
    return plans;
}

}  // namespace graze::code
