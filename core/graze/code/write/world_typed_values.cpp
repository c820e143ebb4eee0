// The values of a world in a compiled language, where each thing must be of its declared type.
#include <fmt/format.h>

#include <algorithm>

#include "graze/code/read/skeleton.hpp"
#include "graze/code/write/world_values.hpp"

namespace graze::writing {

std::string WorldValues::type_of(const code::world::Declared& declared) const {
    const code::Record* record = study_.outline.record_named(declared.type.base);
    if (!declared.smart_pointer.empty()) return declared.smart_pointer;
    std::string name = record != nullptr ? record->path : declared.type.spelled;
    // Its items may be of a class within a class.
    if (declared.is_a_list() && !declared.type.is_array && declared.type.arguments.size() == 1)
        name = fmt::format("{}<{}>", name.substr(0, name.find('<')), type_of(declared.item()));
    return declared.type.is_pointer ? name + '*' : name;
}

std::string WorldValues::converted(const Thing& thing, const std::string& code) const {
    const code::TypeName& type = thing.declared.type;
    const bool is_a_truth = code == spelling_.yes || code == spelling_.no;
    const bool is_a_literal = parse_number(code).has_value();
    if (code::is_a_flag(type)) return is_a_literal ? truth(code != "0") : code;
    if (is_a_truth && !is_a_literal) return converted(thing, code == spelling_.yes ? "1" : "0");
    if (!type.is_number() && !is_a_literal) return code;
    const bool fits = type.base == "double" ||
                      (type.base == "int" && is_a_literal && code.find('.') == std::string::npos) ||
                      code.starts_with('(' + type.spelled + ')');
    const bool is_one_term = code.find_first_of(" -") == std::string::npos || code == motion(0) ||
                             code.starts_with("(int)");
    return fits ? code
                : fmt::format(fmt::runtime(is_one_term ? "({}){}" : "({})({})"),
                              type.base == "Integer" ? "int" : type.spelled, code);
}

std::string WorldValues::typed_object(const Thing& thing) const {
    const code::world::Types& types = study_.constants.types();
    code::Argument made{.form = code::Argument::Form::object,
                        .class_path = types.record_of(thing.declared)->path,
                        .constructor_parts = types.constructed_from(thing.declared).size()};
    std::vector<std::string> values;
    for (const Thing* part : thing.members) {
        std::string code = typed_value(*part);
        if (code.empty()) continue;
        const bool is_an_object = types.record_of(part->declared) != nullptr && !is_a_list(*part);
        made.parts.push_back({.form = is_an_object ? made.form : code::Argument::Form::number,
                              .name = part->name,
                              .type = part->declared.type});
        values.push_back(std::move(code));
    }
    return language_.object(made, values);
}

bool WorldValues::is_a_list(const Thing& thing) {
    return thing.declared.is_a_list() || (thing.item != nullptr && thing.item->declared.is_known());
}

bool WorldValues::is_a_fixed_array(const Thing& thing) const {
    return language_.grammar.has_pointers && thing.origin != Thing::Origin::parameter &&
           (thing.declared.type.is_array || thing.declared.type.base == "array");
}

std::string WorldValues::typed_list(const Thing& thing) const {
    const code::world::Declared& list = thing.declared;
    if (is_a_fixed_array(thing)) return "";
    if (is_a_table_of_kinds(thing) && !language_.grammar.has_pointers && list.type.is_array) {
        return fmt::format("new {}[] {{{}, {}}}", type_of(list), kind_of_cell(*thing.item, false),
                           kind_of_cell(*thing.item, true));
    }
    if (&thing == world_.walls.thing) {
        const bool is_pointed_to = list.type.is_pointer && !list.type.is_array && list.is_a_list();
        // A list of unique pointers cannot be copied.
        const bool is_moved =
            !thing.is_a_root() && !is_pointed_to && !thing.item->declared.smart_pointer.empty();
        return is_moved ? fmt::format("std::move({})", names_.walls)
                        : (is_pointed_to ? "&" : "") + names_.walls;
    }
    if (language_.grammar.has_pointers) {
        const bool is_kept = list.type.is_pointer && list.is_a_list() && !list.type.is_array;
        return is_kept ? fmt::format("graze_kept({}())", list.type.spelled) : "";
    }
    // An adapter cannot name a type that is of an engine, such as a sound's.
    const code::world::Declared item = list.item();
    if (!item.is_plain() && !item.is_a_list() &&
        !is_among(item.type.base, " String string char ") &&
        study_.constants.types().record_of(item) == nullptr)
        return "";
    return list.has_a_value && !study_.is_placed(thing.item != nullptr ? *thing.item : thing)
               ? ""
               : new_list(thing, "0");
}

std::string WorldValues::new_list(const Thing& thing, const std::string& count) const {
    const code::world::Declared& list = thing.declared;
    if (!list.type.is_array) {
        return code::is_a_container(list.type) ? filled(spelling_.new_list, type_of(list.item()))
                                               : fmt::format("new {}()", list.type.spelled);
    }
    std::string sizes;
    for (const char sign : list.brackets.empty() ? "[]" : list.brackets)
        sizes += sign == '[' ? std::string(1, sign) : count + sign;
    // C# can give a size to only the outer of two arrays.
    if (study_.outline.language == code::Language::csharp && sizes.find("][") != std::string::npos)
        sizes = fmt::format("[{}][]", count);
    return fmt::format("new {}{}", type_of(list), sizes);
}

bool WorldValues::counts_the_walls(const Thing& thing) const {
    if (world_.walls.form != code::world::Walls::Form::list || !thing.declared.is_plain() ||
        !thing.declared.type.is_whole_number() || world_.walls.thing->name.empty() ||
        study_.role_of(thing).is(Role::Kind::tile) ||
        !code::world::has_a_word(thing.name, " count num number total length len n size nb "))
        return false;
    const std::string& list = world_.walls.thing->name;
    const std::string stem = code::plain_name(list).substr(0, 4);
    return code::plain_name(thing.name).find(stem) != std::string::npos ||
           (code::words_in(thing.name).size() == 1 && thing.parent == world_.walls.thing->parent &&
            thing.name != "size");
}

std::string WorldValues::typed_value(const Thing& thing) const {
    if (&thing == world_.walls.thing && world_.walls.form == code::world::Walls::Form::cells)
        return names_.walls;
    if (is_a_list(thing)) return typed_list(thing);
    if (study_.constants.types().record_of(thing.declared) != nullptr) return typed_object(thing);
    if (counts_the_walls(thing))
        return converted(thing, filled(spelling_.solid_count, names_.solids));
    const Role role = study_.role_of(thing);
    if (!thing.declared.is_plain()) {
        const bool has_a_kind = is_a_walls(thing) && !thing.literals.empty();
        return has_a_kind || role.is(Role::Kind::heading) ? converted(thing, untyped_value(thing))
                                                          : "";
    }
    // A whole number of time is of milliseconds.
    if (role.is(Role::Kind::time) && thing.declared.type.is_whole_number()) return "16";
    const bool keeps_its_own =
        thing.declared.has_a_value && thing.is_a_number && !is_a_walls(thing) && !is_grazes(thing);
    return keeps_its_own ? "" : converted(thing, untyped_value(thing));
}

std::string WorldValues::stored(const Thing& item, const std::string& code) const {
    if (!item.declared.smart_pointer.empty())
        return fmt::format("{}(new auto({}))", item.declared.smart_pointer, code);
    return item.declared.type.is_pointer ? fmt::format("graze_kept({})", code) : code;
}

}  // namespace graze::writing
