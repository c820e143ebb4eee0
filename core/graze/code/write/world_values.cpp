#include "graze/code/write/world_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "graze/algorithms/staging.hpp"
#include "graze/code/read/classes.hpp"
#include "graze/code/read/vocabulary.hpp"

namespace graze::writing {
namespace {

using code::with_commas;
using code::world::Drive;
using code::world::has_a_word;
using code::world::Walls;
using Purpose = code::world::Role::Kind;

bool is_numbered(const code::world::Thing* thing) {
    return thing->name.size() == 1 && thing->name[0] >= '0' && thing->name[0] <= '9';
}

bool is_a_dictionary(const code::world::Thing& thing) {
    return std::ranges::any_of(thing.members, [](const code::world::Thing* part) {
        return part->is_called && is_among(part->name, " keys values items ");
    });
}

bool is_usually_true(const std::string& name, bool of_a_wall) {
    // A special move is not under way, though it may be said to be active.
    if (!of_a_wall && has_a_word(name, " attack dash boost power knockback noclip ")) return false;
    return has_a_word(
               name,
               " alive active enabled solid collidable collides collisions visible exists ") ||
           has_a_word(name, of_a_wall ? " collision blocked blocking wall static "
                                      : " can air airborne falling ");
}

}  // namespace

std::string plus(const std::string& code, double amount) {
    if (amount == 0) return code;
    return fmt::format("{} {} {}", code, amount < 0 ? '-' : '+', exact_text(abs(amount)));
}

WorldValues::WorldValues(const code::world::World& world)
    : world_(world),
      study_(*world.study),
      language_(support_for(study_.outline.language)),
      spelling_(*world_spelling(study_.outline.language)) {
    for (const Thing* global : study_.trace.globals) taken_.insert(global->name);
    for (const code::Function* function : world.routine.functions())
        taken_.insert({function->name, function->owner});
    names_ = {free_name("body"), free_name("motion"), free_name("solids"), free_name("item"),
              free_name(world.walls.is_a_grid() ? "cells" : "walls")};
}

std::string WorldValues::free_name(std::string wanted) {
    while (!taken_.insert(wanted).second) wanted += '_';
    return wanted;
}

std::string WorldValues::truth(bool is_true) const {
    return std::string(is_true ? spelling_.yes : spelling_.no);
}

std::string WorldValues::in_its_units(const std::string& length) const {
    if (world_.unit == 1) return length;
    return fmt::format(
        fmt::runtime(length.find(' ') == std::string::npos ? "{} / {:.1f}" : "({}) / {:.1f}"),
        length, world_.unit);
}

std::string WorldValues::motion(int axis) const {
    std::string given = fmt::format("{}.{}", names_.motion, "xy"[axis]);
    // Python's vector holds floats, and a whole number may be wanted as an index.
    if (world_.needs_integers) given = fmt::format("int({})", given);
    if (!world_.is_a_probe || axis == 1) return given;
    return '(' + plus(given, -code::world::probe_lead) + ')';
}

std::string WorldValues::velocity(int axis) const {
    const Drive& drive = world_.drives.at(static_cast<std::size_t>(axis));
    if (drive.by == Drive::By::keys) return "0";
    const std::string given = motion(axis);
    const double inverse = std::round(1e6 / drive.scale) / 1e6;
    const bool divides = exact_text(inverse).size() < exact_text(drive.scale).size();
    const std::string scaled = drive.scale == 1
                                   ? given
                                   : fmt::format("{} {} {}", given, divides ? '/' : '*',
                                                 exact_text(divides ? inverse : drive.scale));
    if (drive.forwards == drive.backwards) return plus(scaled, drive.forwards);
    const std::string rest = filled(spelling_.choice, given + " < 0", exact_text(drive.backwards),
                                    exact_text((drive.forwards + drive.backwards) / 2));
    return scaled + " + " +
           filled(spelling_.choice, given + " > 0", exact_text(drive.forwards), rest);
}

std::string WorldValues::cell(int axis) const {
    const std::string index = filled(spelling_.cell, fmt::format("{}.{}", names_.item, "xy"[axis]),
                                     exact_text(world_.walls.tile));
    return plus(index, world_.walls.form == Walls::Form::flat ? 0 : world_.walls.first_index);
}

std::string WorldValues::size(bool of_a_wall, int axis, double share) const {
    const double stated = axis == 0 ? world_.stated_size.x : world_.stated_size.y;
    if (!of_a_wall && stated > 0) return exact_text(stated * share / world_.unit);
    const std::string whole =
        fmt::format("{}.{}", of_a_wall ? names_.item : names_.body, axis == 0 ? "width" : "height");
    const double trim = of_a_wall ? 0 : axis == 0 ? world_.trim.x : world_.trim.y;
    return in_its_units(plus(share == 1 ? whole : whole + " / 2", -trim * share));
}

std::string WorldValues::place(bool of_a_wall, int axis, double share) const {
    std::string code =
        in_its_units(fmt::format("{}.{}", of_a_wall ? names_.item : names_.body, "xy"[axis]));
    if (share > 0) code += " + " + size(of_a_wall, axis, share);
    return of_a_wall ? code
                     : plus(code, (axis == 0 ? world_.offset.x : world_.offset.y) / world_.unit);
}

/// As `rect.midbottom = pos` says.
double WorldValues::share_beside_a_rect(const Thing& thing, int axis) const {
    const code::Tokens& tokens = study_.outline.tokens;
    const std::string& name =
        study_.role_of(*thing.parent).is(Purpose::place) ? thing.parent->name : thing.name;
    for (const code::Stretch body : study_.trace.bodies) {
        for (std::size_t at = body.begin; at < body.end; ++at) {
            if (!tokens.is_any(
                    at, axis == 0 ? " center centerx midbottom " : " center centery midbottom "))
                continue;
            for (std::size_t near = at - min<std::size_t>(at, 8); near < at + 8; ++near) {
                if (tokens[near] == name && tokens.at(near).line == tokens.at(at).line)
                    return axis == 1 && tokens[at] == "midbottom" ? 1 : 0.5;
            }
        }
    }
    return 0;
}

std::string WorldValues::start(const Thing& thing, int axis) const {
    const Role role = study_.role_of(thing);
    double share = role.share;
    const bool is_an_edge = has_a_word(thing.name, " left top min ") || is_a_rect(thing);
    if (share == 0 && !is_an_edge) {
        share = axis == 0 ? world_.share.x : world_.share.y;
        if (study_.uses_pygame() && !thing.is_a_root())
            share = max(share, share_beside_a_rect(thing, axis));
    }
    return place(false, axis, share);
}

bool WorldValues::is_a_walls(const Thing& thing) const {
    return thing.is_within(*world_.walls.thing);
}

bool WorldValues::is_a_rect(const Thing& thing) const {
    return study_.uses_pygame() &&
           (thing.is_a_rect ||
            (study_.role_of(thing).is(Purpose::box) && thing.owner.empty() &&
             has_a_word(thing.origin == Thing::Origin::result ? thing.parent->name : thing.name,
                        " rect frect hitbox ")));
}

std::string WorldValues::speed(const Thing& thing) const {
    const bool uses_keys = std::ranges::count(world_.drives, Drive::By::keys, &Drive::by) > 0;
    if (world_.normalises() && !uses_keys) {
        return filled(language_.grammar.has_whole_numbers ? "({0} * {0} + {1} * {1}) ** 0.5"
                                                          : language_.spelling.adapter.length,
                      motion(0), motion(1));
    }
    if (!uses_keys) return "1";
    const double own = parse_number(study_.literal_of(thing)).value_or(0);
    return exact_text(own > 0 ? own : study_.has(Purpose::time) ? 256 : 4);
}

std::string WorldValues::measure(const Thing& thing, Role role, int axis) const {
    const bool of_a_wall = is_a_walls(thing);
    const std::optional<double> own = parse_number(study_.literal_of(thing));
    switch (role.kind) {
        case Purpose::place:
            if (!of_a_wall) return start(thing, axis);
            return place(true, axis,
                         max(role.share, axis == 0 ? world_.wall_share.x : world_.wall_share.y));
        case Purpose::goal: return start(thing, axis) + " + " + velocity(axis);
        case Purpose::size: return size(of_a_wall, axis, role.share);
        case Purpose::speed:
            if (thing.is_a_leaf()) return of_a_wall ? "0" : speed(thing);
            [[fallthrough]];
        case Purpose::velocity: {
            const Thing* chosen = world_.velocity_along(axis);
            const bool is_driven =
                chosen != nullptr && (thing.is_within(*chosen) || chosen->is_within(thing));
            const bool is_resolving = world_.drives[0].by == Drive::By::adapter;
            return !of_a_wall && (is_driven || is_resolving) ? velocity(axis) : "0";
        }
        case Purpose::friction:
            return (own ? *own > 0.5 && *own <= 1 : thing.is_a_factor) ? "1" : "0";
        case Purpose::limit:
            return own && *own > 0 && !world_.lifts_limits ? exact_text(*own) : "1000000";
        default: return "0";
    }
}

std::string WorldValues::object(const Thing& thing, const std::vector<std::string>& names,
                                const std::vector<std::string>& values) const {
    code::Argument made{.form = code::Argument::Form::object};
    const code::Record* record = study_.outline.record_named(thing.owner);
    made.class_path = record != nullptr ? record->path : thing.owner;
    made.parts.reserve(names.size());
    for (const std::string& name : names)
        made.parts.push_back({.form = code::Argument::Form::number, .name = name});
    return language_.object(made, values);
}

std::string WorldValues::vector(const Thing& thing, Role role) const {
    const std::string x = measure(thing, role, 0);
    const std::string y = measure(thing, role, 1);
    if (!thing.members.empty() && std::ranges::all_of(thing.members, is_numbered) &&
        !thing.has_methods && thing.owner.empty())
        return filled(spelling_.list, x + ", " + y);
    if (std::string own = code::own_vector_code(study_.outline, thing.owner, x, y); !own.empty())
        return own;
    if (thing.owner.empty() && study_.uses_pygame())
        return fmt::format("pygame.Vector2({}, {})", x, y);
    if (thing.owner.empty() && (thing.has_methods || language_.grammar.has_vector_sums))
        return fmt::format("graze_point({}, {})", x, y);
    const bool is_in_capitals = thing.member("X") != nullptr || thing.member("Y") != nullptr;
    return object(thing, {is_in_capitals ? "X" : "x", is_in_capitals ? "Y" : "y"}, {x, y});
}

std::string WorldValues::whole_object(const Thing& thing) const {
    std::vector<std::string> names;
    std::vector<std::string> values;
    if (!thing.members.empty() && std::ranges::all_of(thing.members, is_numbered)) {
        for (const Thing* part : thing.members) {
            const auto index = static_cast<std::size_t>(part->name[0] - '0');
            values.resize(max(values.size(), index + 1), "0");
            values[index] = value(*part);
        }
        return filled(spelling_.list, with_commas(values));
    }
    const bool is_a_table = !thing.members.empty() && thing.owner.empty() &&
                            std::ranges::none_of(thing.members, &std::string::empty, &Thing::key);
    for (const Thing* part : thing.members) {
        // Such as the key " ", which is not held.
        if (!is_a_table && part->name.find_first_of(" -.") != std::string::npos) continue;
        names.push_back(part->name);
        values.push_back(is_a_table ? filled(spelling_.entry, part->key, value(*part))
                                    : value(*part));
    }
    return is_a_table ? filled(spelling_.table, with_commas(values)) : object(thing, names, values);
}

std::string WorldValues::is_held(Role key) const {
    if (!key.is(Purpose::key) ||
        world_.drives.at(static_cast<std::size_t>(key.axis)).by != Drive::By::keys)
        return truth(false);
    return motion(key.axis) + (key.share < 0 ? " < 0" : " > 0");
}

std::string WorldValues::heading(const Thing& thing) const {
    std::string code = "\"\"";
    for (const std::string& word : thing.literals) {
        const std::string condition = is_held(code::world::role_of_key(word));
        if (condition != truth(false)) code = filled(spelling_.choice, condition, word, code);
    }
    return code;
}

std::string WorldValues::lookup() const {
    const Walls& walls = world_.walls;
    const std::string& item = names_.item;
    std::string parameters = "x, y";
    std::vector<std::string> tests;
    for (const int axis : {0, 1}) {
        const std::string low = place(true, axis, 0);
        const std::string high = low + " + " + size(true, axis, 1);
        if (walls.form == Walls::Form::at_a_point || walls.form == Walls::Form::in_a_box) {
            tests.push_back(walls.form == Walls::Form::in_a_box
                                ? fmt::format("{} < {} + {}", low, "xy"[axis], "wh"[axis])
                                : fmt::format("{} <= {}", low, "xy"[axis]));
            tests.push_back(fmt::format("{} < {}", "xy"[axis], high));
        } else {
            // PICO-8's `mget` drops a fraction.
            tests.push_back(fmt::format("{} <= {}", cell(axis), "xy"[axis]));
            tests.push_back(fmt::format("{} < {} + 1", "xy"[axis], cell(axis)));
        }
    }
    if (walls.form == Walls::Form::in_a_box) parameters += ", w, h";
    if (walls.form == Walls::Form::at_a_row_and_column) parameters = "y, x";
    parameters = filled(walls.parameters, parameters);
    std::string result =
        filled(spelling_.any_solid, names_.solids, item, joined_text(tests, spelling_.both));
    if (walls.solid == spelling_.no) {
        result += std::string(spelling_.equals) + walls.solid;
    } else if (walls.solid.empty()) {
        result = filled(spelling_.choice, result, whole_object(*walls.thing->result),
                        empty_cell(*walls.thing->result));
    } else if (walls.solid != spelling_.yes) {
        result = filled(spelling_.choice, result, walls.solid, walls.empty);
    }
    return filled(spelling_.function, (walls.thing->is_called_on_itself ? "_, " : "") + parameters,
                  result);
}

std::string WorldValues::empty_cell(const Thing& cell) const {
    return study_.is_placed(cell) ? std::string(language_.calls.nothing)
                                  : kind_of_cell(cell, false);
}

std::string WorldValues::kind_of_cell(const Thing& cell, bool is_solid) const {
    std::vector<std::string> names;
    std::vector<std::string> values;
    for (const Thing* part : cell.members) {
        if (study_.is_typed() && !part->declared.is_plain()) continue;
        const bool says_free = has_a_word(part->name, " walkable passable empty ");
        const std::string flag = truth(is_solid ? is_usually_true(part->name, true) : says_free);
        names.push_back(part->name);
        values.push_back(study_.is_typed() ? converted(*part, flag)
                         : part->is_called
                             ? filled(spelling_.function, spelling_.any_parameters, flag)
                             : flag);
    }
    if (!study_.is_typed()) return object(cell, names, values);
    Thing kind = cell;
    if (!is_solid) kind.owner = cell.parent->declared.item().type.base;
    return object(kind, names, values);
}

/// As in `kinds[grid[row][column]].solid`.
bool WorldValues::is_a_table_of_kinds(const Thing& thing) const {
    const auto tells_of_solidity = [](const Thing* part) {
        return has_a_word(part->name,
                          " solid collision collidable blocked blocking walkable passable ");
    };
    return world_.walls.is_a_grid() && world_.walls.solid == "1" && thing.item != nullptr &&
           !thing.indexes.empty() && !is_a_walls(thing) &&
           (std::ranges::any_of(thing.item->members, tells_of_solidity) ||
            (study_.is_typed() &&
             thing.item->declared.type.base != thing.declared.item().type.base));
}

/// As PICO-8's `fget` does, or `solidIds.includes`.
bool WorldValues::tells_a_cells_kind(const Thing& thing) const {
    const bool searches_solids = is_among(thing.name, " has includes ") && !thing.is_a_root() &&
                                 code::world::solidity_of(thing.parent->name) > 2;
    return thing.is_called && !world_.walls.solid.empty() &&
           (thing.name == "fget" || searches_solids);
}

std::string WorldValues::function(const Thing& thing) const {
    if (thing.fetches_parts) return std::string(spelling_.fetch_a_part);
    if (tells_a_cells_kind(thing)) {
        return filled(spelling_.function, language_.grammar.has_whole_numbers ? "cell, *_" : "cell",
                      fmt::format("cell{}{}", spelling_.equals, world_.walls.solid));
    }
    if (!code::world::tells_of_keys(thing)) {
        return filled(
            spelling_.function, spelling_.any_parameters,
            thing.result != nullptr ? value(*thing.result) : std::string(language_.calls.nothing));
    }
    const code::Tokens& tokens = study_.outline.tokens;
    std::vector<std::string> tests;
    for (const code::Stretch arguments : thing.indexes) {
        const std::string key = tokens.joined({arguments.begin, tokens.find(arguments, " , ")});
        const std::string condition = is_held(code::world::role_of_key(key));
        const std::string test =
            fmt::format("key{}{}{}{}", spelling_.equals, key, spelling_.both, condition);
        if (condition != truth(false) && std::ranges::count(tests, test) == 0)
            tests.push_back(test);
    }
    return filled(spelling_.function, thing.is_called_on_itself ? "_, key" : "key",
                  tests.empty() ? truth(false) : joined_text(tests, spelling_.either));
}

/// The width of a screen or of a level, which must hold any frame. Empty if it is no such thing.
std::string WorldValues::extent_of_the_world(const Thing& thing) const {
    const bool is_a_count = study_.role_of(thing).is(Purpose::count);
    if (!is_a_count && !has_a_word(thing.name, " width height w h ")) return "";
    const Walls& walls = world_.walls;
    const code::Tokens& tokens = study_.outline.tokens;
    const std::size_t own = study_.constants.value_of(thing.name).value_or(tokens.size());
    const bool is_a_product =
        tokens.find({own, min(own + 4, tokens.size())}, " * ") < min(own + 4, tokens.size());
    const bool is_the_grids =
        walls.is_a_grid() && thing.parent != nullptr && walls.thing->is_within(*thing.parent);
    if (!is_a_count && !thing.is_a_factor && (!is_the_grids || is_a_product)) return "4096";
    return exact_text(walls.stride > 0 ? walls.stride : Staging::cells);
}

std::string WorldValues::plain(const Thing& thing) const {
    const bool is_a_result = thing.origin == Thing::Origin::result;
    const std::string& name = is_a_result ? thing.parent->name : thing.name;
    // A BufferedImage has no type 0.
    if (name == "imageType") return "1";
    if (is_a_walls(thing)) {
        const auto says_solid = [](const std::string& word) {
            return code::world::solidity_of(code::world::last_name_in(word)) > 0 &&
                   !code::world::names_open_air(word);
        };
        const auto kind = std::ranges::find_if(thing.literals, says_solid);
        if (kind != thing.literals.end()) return *kind;
        const bool is_a_kind = !thing.is_a_number || has_a_word(name, " type kind id ");
        if (!thing.literals.empty() && is_a_kind) {
            return code::world::names_open_air(thing.literals.front()) ? "1"
                                                                       : thing.literals.front();
        }
        return thing.is_a_number && !is_usually_true(name, true)
                   ? "0"
                   : truth(is_usually_true(name, true));
    }
    if (std::string extent = extent_of_the_world(thing); !extent.empty()) return extent;
    if (thing.origin == Thing::Origin::parameter && !thing.literals.empty() && thing.is_written)
        return thing.literals.front();
    // No jump is waiting to start, and no timer is running.
    if (thing.is_written && thing.is_a_number && has_a_word(name, " buffer timer cooldown time "))
        return "0";
    if (std::string own = is_a_result ? "" : study_.literal_of(thing);
        !own.empty() && (!thing.literals.empty() || parse_number(own)))
        return own;
    return thing.is_a_number ? "0" : truth(is_usually_true(name, false));
}

std::string WorldValues::rect(bool of_a_wall, bool is_ours) const {
    const std::string numbers = is_ours
                                    ? with_commas({place(of_a_wall, 0, 0), place(of_a_wall, 1, 0),
                                                   size(of_a_wall, 0, 1), size(of_a_wall, 1, 1)})
                                    : "0, 0, 4096, 4096";
    const bool has_fractions =
        study_.outline.mentions("FRect") || study_.outline.mentions("get_frect");
    return fmt::format("pygame.{}({})", has_fractions ? "FRect" : "Rect", numbers);
}

std::string WorldValues::measure_or_vector(const Thing& thing, Role role) const {
    const bool is_two =
        role.is(Purpose::place) || role.is(Purpose::velocity) || role.is(Purpose::goal) ||
        (role.is(Purpose::force) && !study_.is_typed() &&
         code::plain_name(study_.constants.maker_of(thing.name)).starts_with("vec"));
    const bool is_a_vector =
        role.axis == Role::both && (is_two || !thing.is_a_leaf() || thing.has_methods);
    return is_a_vector ? vector(thing, role) : measure(thing, role, max(role.axis, 0));
}

std::string WorldValues::untyped_list(const Thing& thing) const {
    const Walls& walls = world_.walls;
    if (is_a_table_of_kinds(thing)) {
        const std::string solid = kind_of_cell(*thing.item, true);
        return filled(spelling_.list,
                      language_.grammar.first_index == 1
                          ? fmt::format("[0] = {}, {}", kind_of_cell(*thing.item, false), solid)
                          : kind_of_cell(*thing.item, false) + ", " + solid);
    }
    if (thing.is_a_group ||
        (thing.item != nullptr && thing.item->member("rect") != nullptr && study_.uses_pygame()))
        return "pygame.sprite.Group()";
    // The frames of an animation are picked from, and never looped over.
    const bool is_a_strip =
        thing.item != nullptr && !thing.indexes.empty() && thing.item->is_a_leaf();
    const bool holds_one = thing.item != nullptr && (walls.thing->is_within(*thing.item) ||
                                                     study_.body == thing.item || is_a_strip);
    return filled(spelling_.list, holds_one ? value(*thing.item) : "");
}

static std::string frame_time_code(double time, bool is_typed) {
    if (time == 1) return "1";
    return is_typed ? "1.0 / 64" : "1 / 64";
}

std::string WorldValues::untyped_value(const Thing& thing) const {
    const Walls& walls = world_.walls;
    const bool is_keyed = language_.grammar.has_whole_numbers && is_a_dictionary(thing);
    if (&thing == walls.thing && walls.form == Walls::Form::list && is_keyed)
        return fmt::format("dict(enumerate({}))", names_.walls);
    if (&thing == walls.thing && walls.form != Walls::Form::each)
        return walls.is_a_lookup() ? lookup() : names_.walls;
    if (thing.is_called) return function(thing);
    if (is_keyed) return fmt::format("dict(enumerate({}))", untyped_list(thing));
    if (thing.is_a_group || thing.item != nullptr || thing.is_a_list) return untyped_list(thing);
    const Role role = study_.role_of(thing);
    const bool of_a_wall = is_a_walls(thing);
    const bool is_ours = of_a_wall || study_.is_the_bodys(thing);
    if (is_a_rect(thing)) return rect(of_a_wall, is_ours);
    if (role.is(Purpose::key) && thing.is_a_leaf()) return is_held(role);
    if (role.is(Purpose::heading)) return heading(thing);
    if (role.is(Purpose::time)) return frame_time_code(world_.frame_time(), study_.is_typed());
    if (role.is(Purpose::tile)) return exact_text(walls.tile > 0 ? walls.tile / world_.unit : 16);
    const bool has_sides = !thing.members.empty() &&
                           has_a_word(thing.members[0]->name, " w h width height dx dy vx vy ") &&
                           !role.is(Purpose::place);
    const bool is_a_setting = thing.is_a_leaf() && thing.is_a_number && role.is(Purpose::force);
    if ((is_ours || is_a_setting) && !role.is(Purpose::none) && !role.is(Purpose::box) &&
        !has_sides)
        return measure_or_vector(thing, role);
    return thing.members.empty() && thing.owner.empty() ? plain(thing) : whole_object(thing);
}

bool WorldValues::is_grazes(const Thing& thing) const {
    const Role role = study_.role_of(thing);
    const bool is_unknown = study_.literal_of(thing).empty();
    // A list of pairs is more often of the points that a body is probed at.
    const bool is_other_walls =
        thing.item != nullptr && study_.is_placed(*thing.item) &&
        (code::world::solidity_of(thing.name) != 0 || thing.item->member("0") == nullptr);
    // A game that is not started has not yet set its friction, and gravity is best left at zero.
    const bool is_unset =
        thing.is_a_leaf() && thing.is_a_number && !study_.is_typed() &&
        (role.is(Purpose::force) || role.is(Purpose::friction) || role.is(Purpose::limit)) &&
        (!study_.constants.is_set_at_the_top(thing.name) ||
         (thing.is_a_root() && has_a_word(thing.name, " gravity grav ")));
    if (is_unset || counts_the_walls(thing) || is_a_table_of_kinds(thing) ||
        tells_a_cells_kind(thing) || &thing == world_.walls.thing || thing.is_silenced ||
        thing.fetches_parts || is_other_walls || code::world::tells_of_keys(thing) ||
        role.is(Purpose::key) || role.is(Purpose::heading) || study_.is_the_bodys(thing) ||
        (role.is(Purpose::time) && (is_unknown || thing.name == "dt")) ||
        (role.is(Purpose::tile) && is_unknown))
        return true;
    const bool is_a_screens =
        !thing.is_a_root() &&
        has_a_word(thing.parent->name, " canvas screen game world level map ");
    if (is_a_screens && is_unknown && thing.is_a_leaf() && !extent_of_the_world(thing).empty())
        return true;
    const auto holds_one = [this](const Thing* part) {
        return part != nullptr && is_grazes(*part);
    };
    return std::ranges::any_of(thing.members, holds_one) || holds_one(thing.item) ||
           holds_one(thing.result);
}

}  // namespace graze::writing
