#include "graze/code/read/skeleton.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "graze/code/languages/support.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

using Shaped = Argument::Form;

/// The constructor that takes the most, or else the fields. The flag says which.
std::pair<const std::vector<Variable>*, bool> members_of(const Record& record) {
    const std::vector<Variable>* best = nullptr;
    for (const std::vector<Variable>& constructor : record.constructors) {
        const bool copies = constructor.size() == 1 && constructor[0].type.base == record.name;
        if (!copies && constructor.size() > (best != nullptr ? best->size() : 0))
            best = &constructor;
    }
    return best != nullptr ? std::pair(best, true) : std::pair(&record.fields, false);
}

class SkeletonMaker {
public:
    explicit SkeletonMaker(const Outline& outline)
        : outline_(outline), grammar_(support_for(outline.language).grammar) {}

    Skeleton of_variable(const Variable& variable, const std::string& name) {
        made_.tree = grow(variable,
                          {.name = name, .label = variable.name.empty() ? name : variable.name}, 0);
        return std::move(made_);
    }

    Skeleton of_record(const Record& record) {
        made_.tree = object_of(record, {.hints = words_in(record.name)}, 0);
        return std::move(made_);
    }

private:
    Argument leaf(const Variable& variable, Slot slot) {
        made_.slots.push_back(std::move(slot));
        return {.form = Shaped::undecided,
                .name = variable.name,
                .type = variable.type,
                .place = made_.slots.size() - 1,
                .is_keyword_only = variable.is_keyword_only};
    }

    static Slot inside(const Slot& outer, const Variable& member, bool is_field) {
        Slot slot{member.name,
                  is_field && !outer.label.empty() ? outer.label + '.' + member.name : member.name,
                  outer.hints, is_field};
        for (std::string& word : words_in(outer.name)) slot.hints.push_back(std::move(word));
        return slot;
    }

    Argument object_of(const Record& record, const Slot& slot, int depth) {
        const auto [members, constructed] = members_of(record);
        Argument object{.form = Shaped::object,
                        .class_path = record.path,
                        .constructor_parts = constructed ? members->size() : 0,
                        .is_aggregate = record.is_plain && record.constructors.empty()};
        for (const Variable& member : *members)
            object.parts.push_back(grow(member, inside(slot, member, true), depth + 1));
        return object;
    }

    Argument grow(const Variable& variable, Slot slot, int depth) {
        for (std::string& word : words_in(variable.type.base))
            slot.hints.push_back(std::move(word));
        return facts_of(outline_.language).is_compiled
                   ? grow_typed(variable, std::move(slot), depth)
                   : grow_untyped(variable, std::move(slot), depth);
    }

    Argument grow_untyped(const Variable& variable, Slot slot, int depth) {
        if (!variable.items.empty()) {
            Argument tuple{.form = Shaped::tuple, .name = variable.name};
            for (const Variable& item : variable.items)
                tuple.parts.push_back(grow(item, inside(slot, item, false), depth + 1));
            return tuple;
        }
        const bool has_parts =
            !variable.members.empty() || variable.is_listed || variable.numbered > 0;
        const bool is_number =
            !has_parts && (variable.type.is_number() ||
                           (variable.is_calculated_with && !grammar_.has_vector_sums));
        slot.may_be_number = !has_parts;
        slot.may_be_vector = !is_number && is_used_as_a_vector(variable);
        slot.may_be_list = !is_number && (variable.is_listed || !has_parts);
        slot.may_be_coordinates = slot.may_be_list || variable.is_indexed;
        if (!is_number && depth == 0 && (has_parts || !variable.is_calculated_with))
            slot.usage = &variable;
        return leaf(variable, std::move(slot));
    }

    Argument grow_typed(const Variable& variable, Slot slot, int depth) {
        const TypeName& type = variable.type;
        const bool is_list = is_a_container(type) || type.is_array ||
                             (type.is_pointer && (variable.is_listed || variable.is_indexed ||
                                                  variable.numbered > 0 || slot.is_field));
        const TypeName own = is_list ? element_of(type) : type;
        const Record* record = outline_.record_named(own.base);
        slot.may_be_number = !is_list && type.is_number() && !type.is_pointer;
        (is_list ? slot.may_be_list : slot.may_be_vector) =
            record != nullptr && is_a_vector(*record);
        const std::optional<Meaning> in_a_polygon =
            meaning_of(plain_name(slot.name), ShapeType::polygon);
        slot.may_be_coordinates = is_list && own.is_number() && grammar_.lists_hold_numbers &&
                                  in_a_polygon && in_a_polygon->form == Meaning::Form::coordinates;
        if (slot.may_be_number || slot.may_be_vector || slot.may_be_list || slot.may_be_coordinates)
            return leaf(variable, std::move(slot));
        if (type.is_array && own.is_number() && depth == 0 && !grammar_.has_pointers) {
            slot.usage = &variable;
            slot.may_be_vector = variable.numbered <= 2;
            return leaf(variable, std::move(slot));
        }
        constexpr int deepest = 3;
        if (record != nullptr && !is_list && depth < deepest && made_.slots.size() < 40) {
            Argument object = object_of(*record, slot, depth);
            object.name = variable.name;
            object.type = type;
            return object;
        }
        if (depth == 0) {
            made_.problem = fmt::format(
                "{} is a {}, which Graze cannot make{}", slot.name,
                is_list || type.is_pointer ? "list of " + own.spelled : type.spelled,
                record == nullptr && !own.is_number() ? "; add that type's definition" : "");
        }
        return {.name = variable.name, .type = type};
    }

    const Outline& outline_;
    const Grammar& grammar_;
    Skeleton made_;
};

}  // namespace

Skeleton skeleton_of(const Outline& outline, const Variable& variable, const std::string& name) {
    return SkeletonMaker(outline).of_variable(variable, name);
}

Skeleton skeleton_of(const Outline& outline, const Record& record) {
    return SkeletonMaker(outline).of_record(record);
}

bool is_a_vector(const Record& record) {
    const std::vector<Variable>& members = *members_of(record).first;
    const auto is_axis = [&members](std::size_t i) {
        const std::string name = plain_name(members[i].name);
        const bool may_be_a_number =
            members[i].type.base != "bool" && members[i].type.base != "boolean";
        return may_be_a_number && name != "box" &&
               (name.starts_with("xyz"[i]) || name.ends_with("xyz"[i]));
    };
    return (members.size() == 2 || (members.size() == 3 && is_axis(2))) && is_axis(0) && is_axis(1);
}

Argument number_argument(Measure measure, const TypeName& type) {
    return {.form = Shaped::number, .type = type, .measure = measure};
}

Argument vector_argument(const Outline& outline, const TypeName& type, Measure x, Measure y) {
    // Player(x, y), which keeps them in a rect, is no vector.
    const auto own = std::ranges::find_if(outline.records, [&outline](const Record& record) {
        return is_a_vector(record) &&
               std::ranges::none_of(outline.functions, [&record](const Function& method) {
                   return method.owner == record.name && method.receiver &&
                          (method.receiver->members.contains("rect") ||
                           method.receiver->members.contains("hitbox"));
               });
    });
    const bool is_compiled = facts_of(outline.language).is_compiled;
    const Record* record = is_compiled                    ? outline.record_named(type.base)
                           : own != outline.records.end() ? &*own
                                                          : nullptr;
    if (record == nullptr) {
        const TypeName number = is_compiled ? element_of(type) : TypeName{};
        return {.form = is_compiled ? Shaped::tuple : Shaped::vector,
                .type = type,
                .parts = {number_argument(x, number), number_argument(y, number)}};
    }
    const auto [members, constructed] = members_of(*record);
    Argument vector{.form = Shaped::object,
                    .type = type,
                    .class_path = record->path,
                    .constructor_parts = constructed ? members->size() : 0,
                    .is_aggregate = record->is_plain && record->constructors.empty()};
    for (const Variable& member : *members) {
        vector.parts.push_back(number_argument(std::array{x, y, Measure{}}.at(vector.parts.size()),
                                               is_compiled ? member.type : TypeName{}));
        vector.parts.back().name = member.name;
    }
    return vector;
}

bool is_a_container(const TypeName& type) {
    return type.arguments.size() == 1 &&
           is_among(type.base,
                    " vector List IList IReadOnlyList ArrayList IEnumerable Iterable Collection ");
}

TypeName element_of(const TypeName& list) {
    if (is_a_container(list)) return list.arguments.front();
    return {list.base, list.spelled, list.arguments};
}

}  // namespace graze::code
