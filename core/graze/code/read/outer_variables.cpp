#include "graze/code/read/outer_variables.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "graze/code/read/kinetic_names.hpp"
#include "graze/code/read/members.hpp"
#include "graze/code/read/needs.hpp"
#include "graze/code/read/outline_index.hpp"
#include "graze/code/read/skeleton.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

/// From the declaration of a global. Empty if it is a constant.
std::optional<TypeName> type_declared_at(const Outline& outline, std::size_t name) {
    const Tokens& tokens = outline.tokens;
    std::size_t at = name;
    while (at > 0 && !tokens.is_any(at - 1, " ; { } : ] "))
        at = tokens[at - 1] == ")" ? min(tokens.partner(at - 1), at - 1) : at - 1;
    if (tokens.find({at, name}, " const constexpr final readonly using typedef ") < name)
        return std::nullopt;
    while (tokens.is_any(at, " public private protected internal static extern inline struct "))
        ++at;
    const std::size_t first = at;
    while (tokens.is_any(at + 1, " :: . ")) at += 2;
    TypeName type{std::string(tokens[at]), tokens.joined({first, at + 1})};
    if (const auto alias = outline.aliases.find(type.base); alias != outline.aliases.end())
        type = alias->second;
    type.is_pointer = tokens[name - 1] == "*";
    return at < name ? std::optional(type) : std::nullopt;
}

bool is_a_module(const Outline& outline, std::string_view name) {
    const Tokens& tokens = outline.tokens;
    for (std::size_t at = 0; at < outline.own_tokens; ++at) {
        if (tokens[at] == "import" && tokens[at + 1] == name && tokens.starts_a_line(at) &&
            tokens[at + 2] != "from")
            return true;
    }
    return false;
}

std::vector<Variable> globals_read_by(const Outline& outline, const Function& function,
                                      bool with_those_set) {
    const OutlineIndex& index = index_of(outline);
    const Record* owner = function.receiver ? outline.record_named(function.owner) : nullptr;
    std::vector<Variable> globals;
    std::vector<std::string> names = free_names(outline, function);
    const Needs needs = with_those_set ? needs_of(outline, function) : Needs{};
    for (const std::string& name : needs.locals) {
        const auto sets_it = [&](const Function* user) {
            return !user->is_elsewhere && sets_an_outer_name(outline, *user, name);
        };
        if (std::ranges::count(names, name) == 0 && std::ranges::any_of(needs.functions, sets_it))
            names.push_back(name);
    }
    for (std::string& name : names) {
        if (outline.record_named(name) != nullptr || index.methods.contains(name)) continue;
        if (!facts_of(outline.language).is_compiled) {
            if (!is_a_module(outline, name)) globals.push_back({std::move(name)});
            continue;
        }
        const auto global = index.globals.find(name);
        if (global == index.globals.end() ||
            (owner != nullptr && std::ranges::count(owner->fields, name, &Variable::name) > 0))
            continue;
        if (const std::optional<TypeName> type = type_declared_at(outline, global->second.place))
            globals.push_back({std::move(name), *type});
    }
    study_names(outline, function, globals);
    return globals;
}

std::vector<Variable> fields_read_by(const Outline& outline, const Function& function) {
    std::vector<Variable> fields;
    if (!function.receiver) return fields;
    const Record* owner = outline.record_named(function.owner);
    for (Variable field : function.receiver->parts) {
        if (field.is_called || index_of(outline).has_method(function.owner, field.name)) continue;
        if (facts_of(outline.language).is_compiled) {
            if (owner == nullptr) continue;
            const auto declared = std::ranges::find(owner->fields, field.name, &Variable::name);
            if (declared == owner->fields.end()) continue;
            field.type = declared->type;
        }
        fields.push_back(std::move(field));
    }
    return fields;
}

bool has_a_place_in_it(const Variable& variable) {
    const std::vector<MemberRead> reads = members_read(variable, ShapeType::box);
    return std::ranges::any_of(reads, [](const MemberRead& read) {
        return read.meaning &&
               (is_a_place(read.meaning->part) || read.meaning->form == Meaning::Form::whole_shape);
    });
}

bool has_a_size_in_it(const Variable& variable) {
    return std::ranges::any_of(std::array{ShapeType::box, ShapeType::circle}, [&](ShapeType type) {
        return std::ranges::any_of(members_read(variable, type), [](const MemberRead& read) {
            return read.meaning && is_a_size(read.meaning->part);
        });
    });
}

/// Of a place, a size or an angle.
std::optional<Part> measure_named(const std::string& name) {
    for (const ShapeType type : {ShapeType::circle, ShapeType::box, ShapeType::obb}) {
        const std::optional<Meaning> meaning = meaning_of(name, type);
        if (meaning && meaning->form != Meaning::Form::whole_shape && !name.empty())
            return is_a_motion(meaning->part) ? std::nullopt : std::optional(meaning->part);
    }
    return std::nullopt;
}

/// Says whose it is, if its name is that and a measure, in either order.
bool read_the_name(OuterVariable& outer) {
    const std::string plain = plain_name(outer.variable.name);
    std::vector<std::size_t> cuts{0};
    for (const std::string& word : words_in(outer.variable.name))
        cuts.push_back(cuts.back() + word.size());
    if (cuts.size() == 2 && plain.size() > 1 &&
        is_among(plain.substr(plain.size() - 1), " x y w h r ") &&
        (plain.size() == 2 || type_called(plain.substr(0, plain.size() - 1))))
        cuts.push_back(plain.size() - 1);
    for (const bool measure_is_last : {true, false}) {
        for (const std::size_t cut : cuts) {
            const std::string front = plain.substr(0, min(cut, plain.size()));
            const std::string back = plain.substr(front.size());
            const std::optional<Part> part = measure_named(measure_is_last ? back : front);
            if (!part) continue;
            outer.owner = measure_is_last ? front : back;
            outer.is_a_size = is_a_size(*part);
            return !names_the_world(outer.owner) &&
                   !measure_named(outer.owner.size() > 2 ? outer.owner : "");
        }
    }
    return false;
}

}  // namespace

std::vector<OuterVariable> variables_around(const Outline& outline, const Function& function,
                                            bool bounces) {
    std::vector<OuterVariable> around;
    for (const Variable& field : fields_read_by(outline, function))
        around.push_back({field, "this." + field.name});
    for (const Variable& global : globals_read_by(outline, function, bounces)) {
        around.push_back({global, global.name});
        if (!bounces || facts_of(outline.language).is_compiled || has_a_place_in_it(global))
            continue;
        for (Variable setting : global.parts) {
            const std::string target = global.name + '.' + setting.name;
            setting.name =
                (type_called(plain_name(global.name)) ? global.name + '_' : "") + setting.name;
            if (!setting.is_called && !names_the_world(global.name) && !kinetic_named(setting.name))
                around.push_back({std::move(setting), target});
        }
    }
    return around;
}

std::vector<OuterVariable> shapes_among(std::vector<OuterVariable> around) {
    std::vector<OuterVariable> found;
    for (OuterVariable& outer : around) {
        if (outer.is_whole) {
            outer.owner = plain_name(outer.variable.name);
            found.push_back(std::move(outer));
            continue;
        }
        // A `p` with a size in it is no position, but a player.
        outer.is_a_size = has_a_place_in_it(outer.variable) && has_a_size_in_it(outer.variable);
        const bool is_a_measure = !outer.is_a_size && read_the_name(outer);
        outer.is_whole = !is_a_measure && has_a_place_in_it(outer.variable);
        if (outer.is_whole) {
            const std::string name = plain_name(outer.variable.name);
            outer.owner = is_among(name, " rect hitbox bounds body ") ? "" : name;
        }
        if (is_a_measure || outer.is_whole) found.push_back(std::move(outer));
    }
    std::ranges::stable_sort(found, {}, [](const OuterVariable& outer) {
        return outer.is_whole ? 0 : outer.is_a_size ? 2 : 1;
    });
    return found;
}

}  // namespace graze::code
