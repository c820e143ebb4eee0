#include "graze/code/read/world_roles.hpp"

#include <algorithm>
#include <map>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/text/format.hpp"

namespace graze::code::world {
namespace {

using For = Role::Kind;

const Thing& root_of(const Thing& thing) {
    return thing.parent != nullptr ? root_of(*thing.parent) : thing;
}

bool is_a_measure(const Role& role) {
    return role.is(For::place) || role.is(For::offset) || role.is(For::goal) ||
           role.is(For::size) || role.is(For::box) || role.is(For::velocity) ||
           role.is(For::speed) || role.is(For::force) || role.is(For::friction) ||
           role.is(For::limit);
}

/// A field such as `SDL_Rect dest`.
bool is_a_declared_box(const Thing& thing) {
    return thing.origin == Thing::Origin::member && thing.members.size() == 4 &&
           has_a_word(thing.owner, " rect frect rectangle rectangle2d box aabb ") &&
           !has_a_word(thing.name, " camera view screen src source clip frame ");
}

Role role_of_a_word(const Thing& thing) {
    for (const std::string& literal : thing.literals) {
        if (!literal.starts_with('"')) continue;
        if (role_of_key(literal).is(For::key) && literal.size() > 3) return {For::heading};
        if (axis_in(literal) != Role::both && thing.origin == Thing::Origin::parameter)
            return {For::axis};
    }
    return {plain_name(thing.name) == "axis" && thing.is_a_root() ? For::axis : For::none};
}

}  // namespace

bool is_a_picture(const Thing& thing) {
    return thing.origin == Thing::Origin::member &&
           has_a_word(thing.name, " image images img texture tex frames ");
}

Study::Study(const Outline& its_outline, const Constants& its_constants,
             const std::vector<const Function*>& functions, bool follows_lookups)
    : outline(its_outline), constants(its_constants) {
    for (const Function* function : functions)
        add_to_trace(trace, outline, constants, *function, follows_lookups);
    for (const Thing& thing : trace.things) {
        const bool can_be_made = !is_typed() || thing.declared.is_known();
        if (root_of(thing).origin != Thing::Origin::local && can_be_made) things_.push_back(&thing);
    }
    find_the_body();
}

bool Study::uses_pygame() const {
    return support_for(outline.language).grammar.has_whole_numbers &&
           (outline.mentions("pygame") || outline.mentions("colliderect") ||
            outline.mentions("spritecollide") || outline.mentions("collidelist"));
}

std::string Study::literal_of(const Thing& thing) const {
    if (thing.origin != Thing::Origin::member) return constants.literal(thing.name);
    const Thing& outer = *thing.parent;
    return constants.literal(thing.name, outer.owner.empty() ? outer.name : outer.owner);
}

Role Study::role_in_a_vector(const Thing& thing) const {
    Role outer = role_of(*thing.parent);
    const std::string name = plain_name(thing.name);
    if (outer.is(For::key) && has_a_word(thing.name, " pressed down held ")) return outer;
    const bool is_a_tuple =
        outer.is(For::box) || (outer.is(For::none) && !is_a_picture(*thing.parent));
    if (is_a_tuple && is_among(name, " 0 1 2 3 ") && thing.is_a_leaf() && !thing.is_a_rect) {
        const bool is_a_size = name >= "2";
        return {is_a_size ? For::size : For::place, is_among(name, " 0 2 ") ? 0 : 1,
                is_a_size ? 1.0 : 0.0, outer.is_old};
    }
    if (!is_a_measure(outer) || outer.is(For::box) || !is_among(name, " x y 0 1 ")) return {};
    outer.axis = is_among(name, " x 0 ") ? 0 : 1;
    if (outer.is(For::speed)) outer.kind = For::velocity;
    return outer;
}

bool Study::is_a_key(const Thing& thing) const {
    const bool is_counted_with = thing.is_a_number && (!is_typed() || thing.is_a_factor ||
                                                       !has_a_word(thing.name, " key pressed "));
    if (is_counted_with || thing.is_called || !role_of_key(thing.name).is(For::key)) return false;
    if (thing.name.find("K_") != std::string::npos) return true;
    constexpr std::string_view cues =
        " key keys keyboard pressed held input inputs controls controller cursors moving move ";
    if (thing.parent != nullptr && has_a_word(thing.parent->name, cues)) return true;
    if (!has_a_word(thing.name, " left right up down ") || !thing.is_a_leaf()) return false;
    const bool is_of_a_box =
        thing.parent != nullptr &&
        (role_of(*thing.parent).is(For::box) || thing.parent->is_a_rect ||
         thing.parent->member("bottom") != nullptr || thing.parent->origin == Thing::Origin::item);
    return has_a_word(thing.name, cues) ||
           (words_in(thing.name).size() == 1 && !(thing.is_written && thing.is_a_root()) &&
            !is_of_a_box);
}

Role Study::own_role(const Thing& thing) const {
    if (thing.is_a_rect) return {For::box, Role::both, 0, role_of_name(thing.name).is_old};
    if (thing.origin == Thing::Origin::result)
        return thing.parent->argument_count == 0 ? role_of_name(thing.parent->name) : Role{};
    if (thing.is_called || thing.is_a_list || thing.item != nullptr) return {};
    if (is_a_key(thing)) return role_of_key(thing.name);
    if (const Role word = role_of_a_word(thing); !word.is(For::none)) return word;
    const Role role = role_of_name(thing.name);
    if (thing.origin == Thing::Origin::parameter && thing.is_a_factor &&
        is_among(thing.name, " step time t "))
        return {For::time};
    const bool is_a_word = !thing.literals.empty() && thing.literals[0].starts_with('"');
    if (is_a_word || (thing.declared.is_plain() && !thing.is_a_number)) return {};
    if (is_a_declared_box(thing)) return {For::box, Role::both, 0, role.is_old};
    // A name such as `a` or `d` may be a whole actor's.
    const auto is_no_axis = [](const Thing* part) {
        return !is_among(plain_name(part->name), " x y z 0 1 ");
    };
    if (thing.name.size() == 1 && std::ranges::any_of(thing.members, is_no_axis)) return {};
    const bool is_one_number = thing.is_a_leaf() && !thing.has_methods &&
                               (!support_for(outline.language).grammar.has_vector_sums ||
                                thing.name == "delta" || parse_number(literal_of(thing)));
    if (role.is(For::velocity) && role.axis == Role::both && is_one_number) {
        if (thing.name == "delta") return {For::time};
        return {has_a_word(thing.name, " v vel velocity ") ? For::speed : For::none};
    }
    const bool must_be_a_number = role.is(For::tile) || role.is(For::count) || role.is(For::time);
    return must_be_a_number && !thing.is_a_leaf() ? Role{} : role;
}

Role Study::role_of(const Thing& thing) const {
    if (thing.origin == Thing::Origin::receiver) return {};
    if (thing.origin != Thing::Origin::member) return own_role(thing);
    if (const Role part = role_in_a_vector(thing); !part.is(For::none)) return part;
    Role role = own_role(thing);
    // A hit box may be placed from its body's corner.
    if (role.is(For::place) && thing.is_an_offset && !thing.parent->is_a_root() &&
        role_of(*thing.parent).is(For::box))
        return {For::offset};
    role.is_old = role.is_old || role_of_name(thing.parent->name).is_old;
    return role;
}

const Thing* Study::shape_of(const Thing& thing) const {
    if (thing.origin == Thing::Origin::item) return &thing;
    if (thing.origin == Thing::Origin::result) {
        const Thing* whole = thing.parent->parent;
        return whole != nullptr && is_a_picture(*whole) ? whole->parent : whole;
    }
    if (thing.is_a_root()) {
        const Role role = role_of(thing);
        return role.is(For::box) && !role.is_old ? &thing : nullptr;
    }
    const Thing& outer = *thing.parent;
    const bool is_a_part =
        is_a_measure(role_of(outer)) || is_a_picture(outer) ||
        (!outer.is_a_root() && has_a_word(outer.name, " transform physics rigidbody "));
    return is_a_part ? shape_of(outer) : &outer;
}

bool Study::is_the_bodys(const Thing& thing) const {
    const Role role = role_of(thing);
    if (!is_a_measure(role)) return false;
    const Thing* shape = shape_of(thing);
    const bool steers =
        !role.is(For::place) && !role.is(For::size) && !role.is(For::box) && !role.is(For::offset);
    // Its settings may be kept in an object of their own.
    const bool is_a_setting = role.is(For::force) || role.is(For::friction) || role.is(For::limit);
    if (is_a_setting && body != nullptr && thing.is_within(*body)) return true;
    if (shape != nullptr) return shape == body || (steers && shape == trace.receiver);
    const Thing& root = root_of(thing);
    if (root.origin == Thing::Origin::parameter) return true;
    // A constant is left as it is.
    const bool is_state = role.is(For::place) || role.is(For::velocity) || role.is_old;
    const bool is_in_capitals = std::ranges::none_of(root.name, [](char c) { return c >= 'a'; });
    return is_state && !is_in_capitals && (steers || role.is_old || body == nullptr);
}

std::vector<const Thing*> Study::bodys(Role::Kind kind) const {
    std::vector<const Thing*> found;
    for (const Thing* thing : things_) {
        if (role_of(*thing).is(kind) && is_the_bodys(*thing)) found.push_back(thing);
    }
    return found;
}

bool Study::has(Role::Kind kind) const {
    return std::ranges::any_of(things_,
                               [&](const Thing* thing) { return role_of(*thing).is(kind); });
}

bool Study::is_placed(const Thing& thing) const {
    return thing.is_a_rect || std::ranges::any_of(thing.members, [this](const Thing* part) {
               const Role role = role_of(part->result != nullptr ? *part->result : *part);
               return role.is(For::place) || role.is(For::box);
           });
}

std::vector<const Thing*> Study::shapes_given() const {
    std::vector<const Thing*> shapes(trace.parameters.begin(), trace.parameters.end());
    if (trace.receiver != nullptr) shapes.push_back(trace.receiver);
    std::erase_if(shapes, [this](const Thing* one) { return !is_placed(*one); });
    return shapes;
}

void Study::find_the_body() {
    std::map<const Thing*, int> scores;
    std::map<const Thing*, bool> is_moved;
    std::vector<const Thing*> shapes;
    for (const Thing* thing : things_) {
        const Role role = role_of(*thing);
        const bool is_in_a_rect = thing->parent != nullptr && thing->parent->is_a_rect;
        const bool is_a_place = role.is(For::place) || role.is(For::box) || is_in_a_rect;
        const Thing* shape = shape_of(*thing);
        const bool is_an_item = shape != nullptr && shape->origin == Thing::Origin::item;
        if (role.is_old || (!is_a_place && !role.is(For::velocity)) ||
            (is_an_item &&
             !has_a_word(shape->parent->name, " entities actors bodies players characters ")))
            continue;
        if (is_a_place && std::ranges::count(shapes, shape) == 0) shapes.push_back(shape);
        const bool moves_it =
            is_a_place && thing->is_written &&
            (!thing->is_a_root() || thing->origin == Thing::Origin::global || thing->is_a_rect);
        scores[shape] += moves_it ? 10 : is_a_place ? 0 : 2;
        is_moved[shape] = is_moved[shape] || moves_it;
    }
    const auto score_of = [&](const Thing* shape) {
        return scores[shape] + (shape != nullptr && shape->origin == Thing::Origin::item ? -5 : 0) +
               (shape != nullptr && has_a_word(shape->name, " player hero ") ? 9 : 0);
    };
    if (shapes.empty()) return;
    body = *std::ranges::max_element(shapes, {}, score_of);
    sets_a_place = is_moved[body];
}

std::string name_of(const Thing& thing, Language language) {
    if (thing.origin == Thing::Origin::receiver) {
        return support_for(language).grammar.has_patterns || facts_of(language).is_compiled
                   ? "this"
                   : "self";
    }
    if (thing.is_a_root()) return thing.name;
    const std::string outer = name_of(*thing.parent, language);
    if (thing.origin == Thing::Origin::result) return outer + "()";
    if (thing.origin == Thing::Origin::item) return outer + "[…]";
    return thing.key.empty() ? outer + '.' + thing.name : fmt::format("{}[{}]", outer, thing.key);
}

}  // namespace graze::code::world
