#include "graze/code/read/skeleton.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/classes.hpp"
#include "graze/code/read/constructors.hpp"
#include "graze/code/read/getters.hpp"
#include "graze/code/read/kinetic_names.hpp"
#include "graze/code/read/members.hpp"
#include "graze/code/read/outline_index.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

using Shaped = Argument::Form;

/// A class with more is a game, and only the fields that are read are looked at.
constexpr std::size_t many_fields = 100;

bool are_axes(const std::vector<Variable>& members) {
    const auto is_axis = [&members](std::size_t i) {
        const std::string name = plain_name(members[i].name);
        return !is_a_flag(members[i].type) && name != "box" &&
               (name.starts_with("xyz"[i]) || name.ends_with("xyz"[i]));
    };
    return (members.size() == 2 || (members.size() == 3 && is_axis(2))) && is_axis(0) && is_axis(1);
}

/// Its constructor's x and y, or else its fields'. Null if it has neither.
const std::vector<Variable>* axes_in(const Record& record) {
    const std::vector<Variable>* best = nullptr;
    for (const std::vector<Variable>& constructor : record.constructors) {
        if (are_axes(constructor) && (best == nullptr || constructor.size() < best->size()))
            best = &constructor;
    }
    return best != nullptr ? best : are_axes(record.fields) ? &record.fields : nullptr;
}

/// Such as `float position[2]`.
bool is_an_array_of_axes(const TypeName& type, std::string_view name, const Variable* usage) {
    const auto names_a_vector = [name](ShapeType shape) {
        const std::optional<Meaning> meaning = meaning_of_member(core_name(name), shape, '2');
        return meaning && meaning->form == Meaning::Form::vector;
    };
    return type.is_array && type.is_number() && !type.is_pointer &&
           std::ranges::any_of(convex_types, names_a_vector) &&
           (usage == nullptr ||
            (usage->numbered <= 2 && usage->numbered_points == 0 && !usage->is_a_grid));
}

class SkeletonMaker {
public:
    SkeletonMaker(const Outline& outline, const std::set<std::string>* members,
                  bool bounces = false)
        : outline_(outline),
          grammar_(support_for(outline.language).grammar),
          members_(members),
          bounces_(bounces) {}

    Skeleton of_variable(const Variable& variable, const std::string& name) {
        made_.tree = grow(variable, &variable,
                          {.name = name, .label = variable.name.empty() ? name : variable.name}, 0);
        return std::move(made_);
    }

    Skeleton of_record(const Record& record) {
        made_.tree = object_of(record, nullptr, {.hints = words_in(record.name)}, 0);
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

    bool may_be_read(const Variable& field) const {
        return members_ == nullptr || members_->contains(field.name);
    }

    Slot::Use use_of(const Variable& field, const Record& record, const Variable* usage) const {
        const auto is_small = [this](const Variable& one) {
            const Record* inner = outline_.record_named(one.type.base);
            return one.type.is_number() || (inner != nullptr && is_a_vector(*inner));
        };
        // A struct of a few numbers is a shape, and all of them count.
        if (record.fields.size() <= 5 && std::ranges::all_of(record.fields, is_small))
            return Slot::Use::read;
        if (!may_be_read(field)) return Slot::Use::idle;
        const bool is_followed = members_ != nullptr && usage != nullptr && !usage->parts.empty();
        return !is_followed || usage->part(field.name) != nullptr ? Slot::Use::read
                                                                  : Slot::Use::perhaps;
    }

    std::vector<const Function*> getters_to_give(const Record& record,
                                                 const Variable* usage) const {
        if (members_ == nullptr || !facts_of(outline_.language).is_compiled) return {};
        std::vector<const Function*> getters = given_getters_of(outline_, record);
        std::erase_if(getters, [&](const Function* getter) {
            const std::string& name = getter->name;
            return (usage == nullptr || usage->part(name) == nullptr) &&
                   !members_->contains(name + "()") &&
                   (outline_.language != Language::csharp || !members_->contains(name));
        });
        return getters;
    }

    Argument getter_part(const Function& getter, const Variable* usage, const Slot& outer,
                         int depth) {
        const Variable result{getter.name, getter.result};
        const Variable* used = usage != nullptr ? usage->part(getter.name) : nullptr;
        Slot slot = inside(outer, result, true);
        slot.depth = outer.depth + 1;
        const bool is_followed = usage != nullptr && !usage->parts.empty();
        slot.use =
            max(outer.use, is_followed && used == nullptr ? Slot::Use::perhaps : Slot::Use::read);
        Argument part = grow(result, used, std::move(slot), depth + 1);
        part.name = part_name_of(getter);
        return part;
    }

    /// Of a union's members, the one that the function reads.
    bool is_in_use(const Variable& member, const Record& record, const Variable* usage) const {
        const bool is_followed = usage != nullptr && !usage->parts.empty();
        const auto first = std::ranges::find_if(record.fields, [&](const Variable& field) {
            return field.type.keyword == union_keyword &&
                   (is_followed ? usage->part(field.name) != nullptr : may_be_read(field));
        });
        return member.type.keyword != union_keyword ||
               (first != record.fields.end() && first->name == member.name);
    }

    /// A function that has `width` for `height` by mistake never reads the second.
    static bool is_a_measure(const std::string& name) {
        const std::optional<Meaning> meaning = meaning_of(core_name(name), ShapeType::box);
        return meaning ? meaning->form != Meaning::Form::whole_shape && !is_a_motion(meaning->part)
                       : is_among(core_name(name), " radius rad ");
    }

    void add_field(Argument& object, const Variable& field, const Record& record,
                   const Variable* usage, const Slot& outer, int depth) {
        Slot slot = inside(outer, field, true);
        const Function* accessor =
            may_be_read(field) ? accessor_of(outline_, record, field.name) : nullptr;
        if (accessor != nullptr) slot.name = accessor->name;
        slot.depth = outer.depth + 1;
        slot.use = max(outer.use, use_of(field, record, usage));
        if (slot.use != Slot::Use::idle || is_a_measure(field.name)) {
            object.parts.push_back(grow(field, usage != nullptr ? usage->part(field.name) : nullptr,
                                        std::move(slot), depth + 1));
        } else if (object.is_aggregate) {
            object.parts.push_back({.name = field.name, .type = field.type});
        }
    }

    Argument object_of(const Record& record, const Variable* usage, const Slot& slot, int depth) {
        const std::vector<const Function*> getters = getters_to_give(record, usage);
        const auto is_kinetic = [this](const Variable& field) {
            return bounces_ && may_be_read(field) && kinetic_named(field.name);
        };
        const std::vector<Variable>* constructor =
            getters.empty() && std::ranges::none_of(record.fields, is_kinetic)
                ? constructor_to_call(outline_, record, members_)
                : nullptr;
        const bool is_constructed = constructor != nullptr;
        Argument object{
            .form = Shaped::object,
            .class_path = record.path,
            .constructor_parts = is_constructed ? constructor->size() : 0,
            .is_aggregate = record.is_plain && record.constructors.empty() && getters.empty()};
        for (const Function* getter : getters)
            object.parts.push_back(getter_part(*getter, usage, slot, depth));
        for (const Variable& member : is_constructed ? *constructor : record.fields) {
            if (is_constructed) {
                Slot inner = inside(slot, member, true);
                inner.depth = slot.depth;
                inner.use = slot.use;
                object.parts.push_back(grow(member,
                                            usage != nullptr ? usage->part(member.name) : nullptr,
                                            std::move(inner), depth + 1));
            } else if (is_in_use(member, record, usage) &&
                       (record.fields.size() <= many_fields || object.is_aggregate ||
                        may_be_read(member))) {
                add_field(object, member, record, usage, slot, depth);
            }
        }
        return object;
    }

    /// For a base class that has no size, the subclass that the function speaks of.
    const Record* class_to_make(const Record* declared) const {
        const auto is_sized = [](const Variable& field) {
            return std::ranges::any_of(convex_types, [&field](ShapeType type) {
                const std::optional<Meaning> meaning = meaning_of(core_name(field.name), type);
                return meaning &&
                       (is_a_size(meaning->part) || meaning->form == Meaning::Form::whole_shape);
            });
        };
        if (declared == nullptr || members_ == nullptr || declared->fields.size() > many_fields ||
            std::ranges::any_of(declared->fields, is_sized))
            return declared;
        for (const Record& record : outline_.records) {
            if (!record.bases.empty() && members_->contains(record.name) &&
                is_a_kind_of(outline_, record.name, declared->name) &&
                std::ranges::any_of(record.fields, is_sized))
                return &record;
        }
        return declared;
    }

    /// `usage` is what the function does with it, if that is known.
    Argument grow(const Variable& variable, const Variable* usage, Slot slot, int depth) {
        for (std::string& word : words_in(variable.type.base))
            slot.hints.push_back(std::move(word));
        return facts_of(outline_.language).is_compiled
                   ? grow_typed(variable, usage, std::move(slot), depth)
                   : grow_untyped(variable, std::move(slot), depth);
    }

    Argument grow_untyped(const Variable& variable, Slot slot, int depth) {
        if (!variable.items.empty()) {
            Argument tuple{.form = Shaped::tuple, .name = variable.name};
            for (const Variable& item : variable.items)
                tuple.parts.push_back(grow(item, nullptr, inside(slot, item, false), depth + 1));
            return tuple;
        }
        const bool has_parts = !variable.members.empty() || variable.is_listed ||
                               variable.numbered > 0 || variable.numbered_points > 0;
        const bool is_number =
            !has_parts && (variable.type.is_number() ||
                           (variable.is_calculated_with && !grammar_.has_vector_sums));
        slot.may_be_number = !has_parts;
        slot.may_be_vector = !is_number && is_used_as_a_vector(variable);
        slot.may_be_list =
            !is_number && (variable.is_listed || variable.numbered_points > 0 || !has_parts);
        slot.may_be_coordinates = slot.may_be_list || variable.is_indexed;
        if (!is_number && depth == 0 && (has_parts || !variable.is_calculated_with))
            slot.usage = &variable;
        return leaf(variable, std::move(slot));
    }

    static bool points_to_many(const Variable& variable, const Slot& slot) {
        const std::optional<Meaning> meaning = meaning_of(core_name(slot.name), ShapeType::polygon);
        return variable.is_listed || variable.is_indexed || variable.numbered > 0 ||
               variable.numbered_points > 0 ||
               (slot.is_field && meaning && meaning->part == Part::points);
    }

    bool is_an_enum(std::string_view name) const {
        const Tokens& tokens = outline_.tokens;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (tokens[at] == "enum" && (tokens[at + 1] == name || tokens[at + 2] == name ||
                                         tokens[tokens.after(at + 1)] == name))
                return true;
        }
        return false;
    }

    bool declares_namespace(std::string_view name) const {
        const Tokens& tokens = outline_.tokens;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (tokens[at] == name && tokens.is_any(at - 1, " namespace class struct ") &&
                tokens[at - 2] != "using")
                return true;
        }
        return false;
    }

    Argument grow_typed(const Variable& variable, const Variable* usage, Slot slot, int depth) {
        const TypeName& type = variable.type;
        const std::string holder = slot.label.substr(0, slot.label.find('.'));
        if (const Record* meant = class_cast_to(outline_, variable, holder, members_)) {
            Variable cast = variable;
            cast.type.base = meant->name;
            cast.type.spelled = meant->path;
            for (std::string& word : words_in(meant->name)) slot.hints.push_back(std::move(word));
            return grow_typed(cast, usage, std::move(slot), depth);
        }
        if (const std::optional<bool> value = usual_flag(slot.name);
            value && slot.is_field && (is_a_flag(type) || type.is_whole_number())) {
            return flag_argument(variable.name, type, *value);
        }
        const bool is_list =
            is_a_container(type) || type.is_array ||
            (type.is_pointer && points_to_many(usage != nullptr ? *usage : variable, slot));
        const TypeName own = is_list ? element_of(type) : type;
        const Record* record = outline_.record_named(own.base);
        slot.may_be_number = !is_list && type.is_number() && !type.is_pointer;
        (is_list ? slot.may_be_list : slot.may_be_vector) =
            record != nullptr ? is_a_vector(*record) : is_a_pair_of_numbers(own);
        slot.may_be_vector =
            slot.may_be_vector || (depth > 0 && is_an_array_of_axes(type, slot.name, usage));
        const std::optional<Meaning> in_a_polygon =
            meaning_of(plain_name(slot.name), ShapeType::polygon);
        slot.may_be_coordinates = is_list && own.is_number() && grammar_.lists_hold_numbers &&
                                  in_a_polygon && in_a_polygon->form == Meaning::Form::coordinates;
        if (slot.may_be_number || slot.may_be_vector || slot.may_be_list || slot.may_be_coordinates)
            return leaf(variable, std::move(slot));
        if (type.is_array && own.is_number() && depth == 0) {
            slot.usage = &variable;
            slot.may_be_vector = variable.numbered <= 2;
            return leaf(variable, std::move(slot));
        }
        constexpr int deepest = 4;
        const bool is_wanted = depth == 0 || !type.is_pointer || slot.use != Slot::Use::idle;
        if (record != nullptr && !is_list && is_wanted && depth < deepest &&
            made_.slots.size() < 40 && (depth == 0 || !names_the_world(slot.name)) &&
            std::ranges::count(under_way_, record) == 0) {
            under_way_.push_back(record);
            Argument object = object_of(*class_to_make(record), usage, slot, depth);
            under_way_.pop_back();
            object.name = variable.name;
            object.type = type;
            return object;
        }
        if (depth == 0 || (record == nullptr && !is_list && is_surely_needed(slot, usage)))
            made_.problem = why_not_made(slot.label, own, is_list);
        return {.name = variable.name, .type = type};
    }

    static bool is_surely_needed(const Slot& field, const Variable* usage) {
        const std::optional<Meaning> meaning = meaning_of(core_name(field.name), ShapeType::box);
        return field.use == Slot::Use::read && usage != nullptr && !usage->is_changed && meaning &&
               meaning->part == Part::position;
    }

    std::string why_not_made(const std::string& name, const TypeName& type, bool is_listed) const {
        if (is_an_enum(type.base)) {
            return fmt::format("{} is a {}, and Graze cannot tell which one a game passes", name,
                               type.spelled);
        }
        const bool is_known = type.is_number() || outline_.record_named(type.base) != nullptr;
        const std::string space = type.spelled.substr(0, type.spelled.find_first_of(":<"));
        if (!is_known && type.spelled.starts_with(space + "::") && space != "std" &&
            !declares_namespace(space)) {
            return fmt::format(
                "{} is a {}{}, from the library `{}`, whose headers Graze did not find in this "
                "project",
                name, is_listed ? "list of " : "", type.spelled, space);
        }
        return fmt::format("{} is a {}{}, which Graze cannot make{}", name,
                           is_listed ? "list of " : "", type.spelled,
                           is_known ? "" : ", since it has not found that type's definition");
    }

    const Outline& outline_;
    const Grammar& grammar_;
    const std::set<std::string>* members_;
    bool bounces_;
    std::vector<const Record*> under_way_;
    Skeleton made_;
};

}  // namespace

Skeleton skeleton_of(const Outline& outline, const Variable& variable, const std::string& name,
                     const std::set<std::string>* members, bool bounces) {
    return SkeletonMaker(outline, members, bounces).of_variable(variable, name);
}

Skeleton skeleton_of(const Outline& outline, const Record& record) {
    return SkeletonMaker(outline, nullptr).of_record(record);
}

bool is_a_vector(const Record& record) {
    const auto is_longer = [](const std::vector<Variable>& constructor) {
        return constructor.size() > 2 && !are_axes(constructor);
    };
    // Player(x, y) has more to it.
    const auto is_more = [](const Variable& field) {
        return !field.type.is_number() ||
               is_among(core_name(field.name), " w h width height size r rad radius diameter ");
    };
    return axes_in(record) != nullptr && std::ranges::none_of(record.constructors, is_longer) &&
           (are_axes(record.fields) ||
            (record.fields.size() <= 4 && std::ranges::none_of(record.fields, is_more)));
}

Argument number_argument(Measure measure, const TypeName& type) {
    return {.form = Shaped::number, .type = type, .measure = measure};
}

Argument flag_argument(const std::string& name, const TypeName& type, bool value) {
    return {.form = type.is_whole_number() ? Shaped::number : Shaped::truth,
            .name = name,
            .type = type,
            .measure = {0, value ? Part::one : Part::zero}};
}

bool is_a_flag(const TypeName& type) {
    return is_among(type.base, " bool boolean Boolean _Bool ");
}

Argument vector_argument(const Outline& outline, const TypeName& type, Measure x, Measure y) {
    const bool is_compiled = facts_of(outline.language).is_compiled;
    return vector_argument(
        outline, is_compiled ? outline.record_named(type.base) : vector_class(outline, {}), type, x,
        y);
}

Argument vector_argument(const Outline& outline, const Record* record, const TypeName& type,
                         Measure x, Measure y) {
    const bool is_compiled = facts_of(outline.language).is_compiled;
    const std::vector<Variable>* axes = record != nullptr ? axes_in(*record) : nullptr;
    if (is_a_pair_of_numbers(type)) {
        return {
            .form = Shaped::object,
            .type = type,
            .parts = {number_argument(x, type.arguments[0]), number_argument(y, type.arguments[1])},
            .class_path = type.spelled,
            .constructor_parts = 2};
    }
    if (axes == nullptr) {
        const TypeName number = is_compiled ? element_of(type) : TypeName{};
        return {.form = is_compiled ? Shaped::tuple : Shaped::vector,
                .type = type,
                .parts = {number_argument(x, number), number_argument(y, number)}};
    }
    Argument vector{.form = Shaped::object,
                    .type = type,
                    .class_path = record->path,
                    .constructor_parts = axes != &record->fields ? axes->size() : 0,
                    .is_aggregate = record->is_plain && record->constructors.empty()};
    for (const Variable& member : *axes) {
        vector.parts.push_back(number_argument(std::array{x, y, Measure{}}.at(vector.parts.size()),
                                               is_compiled ? member.type : TypeName{}));
        vector.parts.back().name = member.name;
    }
    return vector;
}

bool is_a_pair_of_numbers(const TypeName& type) {
    return type.base == "pair" && type.arguments.size() == 2 && type.arguments[0].is_number() &&
           type.arguments[1].is_number();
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
