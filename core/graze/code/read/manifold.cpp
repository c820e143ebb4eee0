#include "graze/code/read/manifold.hpp"

#include <algorithm>
#include <utility>

#include "graze/code/read/members.hpp"
#include "graze/code/read/plan_maker.hpp"
#include "graze/code/read/planner.hpp"

namespace graze::code {
namespace {

/// Those of its members that are named as the first and the second of two, with their types.
std::vector<Variable> bodies_held_by(const Variable& manifold, const Record* record) {
    std::vector<Variable> bodies;
    for (const char* const words : {" a 1 first one ", " b 2 second two "}) {
        const auto found = std::ranges::find_if(manifold.parts, [words](const Variable& part) {
            return !part.is_called && !part.parts.empty() && has_word_among(part.name, words);
        });
        if (found == manifold.parts.end()) return {};
        bodies.push_back(*found);
        if (record == nullptr) continue;
        const auto field = std::ranges::find(record->fields, found->name, &Variable::name);
        if (field != record->fields.end()) bodies.back().type = field->type;
    }
    return bodies;
}

Argument typed_manifold(const Record& record, std::vector<Argument> bodies) {
    const auto takes_them = [&bodies](const std::vector<Variable>& constructor) {
        return constructor.size() == 2 && constructor[0].type.base == bodies[0].type.base &&
               constructor[1].type.base == bodies[1].type.base;
    };
    Argument object{
        .form = Argument::Form::object,
        .class_path = record.path,
        .constructor_parts = std::ranges::any_of(record.constructors, takes_them) ? 2U : 0U,
        .is_aggregate = record.is_plain && record.constructors.empty()};
    if (!object.is_aggregate) {
        object.parts = std::move(bodies);
        return object;
    }
    for (const Variable& field : record.fields) {
        const auto body = std::ranges::find(bodies, field.name, &Argument::name);
        object.parts.push_back(
            body != bodies.end() ? *body : Argument{.name = field.name, .type = field.type});
    }
    return object;
}

/// With a vector for each member that it fills one axis at a time.
Argument untyped_manifold(const Outline& outline, const Variable& manifold, Plan& plan) {
    Argument object{.form = Argument::Form::object, .parts = plan.arguments};
    for (const Variable& member : manifold.parts) {
        if (member.is_called || member.parts.empty() ||
            std::ranges::count(plan.arguments, member.name, &Argument::name) > 0)
            continue;
        object.parts.push_back(
            PlanMaker(outline, manifold.members, plan.types, false).output(member));
        for_each_part(object.parts.back(), [&plan](Argument& part) {
            if (part.form != Argument::Form::number) return;
            part.place = plan.row.size();
            plan.row.push_back(part.measure);
        });
    }
    return object;
}

}  // namespace

std::vector<Plan> manifold_plans_for(const Outline& outline, const Function& function,
                                     const Wishes& wishes) {
    if (function.parameters.size() != 1) return {};
    const Variable& manifold = function.parameters.front();
    const Record* record = outline.record_named(manifold.type.base);
    const bool is_typed = facts_of(outline.language).is_compiled;
    Function unpacked = function;
    unpacked.parameters = bodies_held_by(manifold, record);
    if (unpacked.parameters.empty() || (is_typed && record == nullptr)) return {};
    std::vector<Plan> plans = pair_plans_for(outline, unpacked, wishes).plans;
    // Two points are only a segment's ends.
    std::erase_if(plans, [](const Plan& plan) {
        return plan.arguments.size() != 2 || std::ranges::count(plan.types, ShapeType::point) == 2;
    });
    for (Plan& plan : plans) {
        for (std::size_t i = 0; i < 2; ++i) plan.arguments[i].name = unpacked.parameters[i].name;
        Argument whole = is_typed ? typed_manifold(*record, plan.arguments)
                                  : untyped_manifold(outline, manifold, plan);
        whole.name = manifold.name;
        whole.type = manifold.type;
        whole.is_live = is_written_to(manifold);
        whole.is_an_output = whole.is_live && !plan.moves_a_shape;
        plan.arguments = {std::move(whole)};
        for (Plan::Label& label : plan.labels) label.name.insert(0, manifold.name + '.');
    }
    return plans;
}

}  // namespace graze::code
