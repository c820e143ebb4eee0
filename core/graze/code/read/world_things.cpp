#include "graze/code/read/world_things.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/world_callees.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code::world {

Thing* ThingMaker::made(Origin origin, std::string_view name, Thing* parent) {
    return &trace_.things.emplace_back(
        Thing{.origin = origin, .name = std::string(name), .parent = parent});
}

Thing* ThingMaker::named(std::vector<Thing*>& all, Origin origin, std::string_view name,
                         Thing* parent) {
    const auto found = std::ranges::find(all, name, &Thing::name);
    return found != all.end() ? *found : all.emplace_back(made(origin, name, parent));
}

Thing* ThingMaker::typed(Thing* thing, Declared declared) {
    if (thing->declared.is_known() || !declared.is_known()) return thing;
    thing->declared = std::move(declared);
    thing->is_a_number = thing->declared.is_plain() && thing->declared.type.is_number();
    if (const Record* record = types_.record_of(thing->declared)) thing->owner = record->name;
    const bool holds_its_own_kind =
        thing->parent != nullptr && thing->parent->owner == thing->owner;
    if (holds_its_own_kind && thing->origin == Origin::member) return thing;
    for (const std::string& name : types_.measures_in(thing->declared)) member(thing, name);
    return thing;
}

Thing* ThingMaker::member(Thing* thing, std::string_view name) {
    if (!thing->declared.is_known()) return named(thing->members, Origin::member, name, thing);
    // What is no field is worked out by an engine, as a rectangle's `Right` is.
    Declared field = types_.of_a_field(thing->declared, name);
    return field.is_known() ? typed(named(thing->members, Origin::member, name, thing), field)
                            : made(Origin::local);
}

Thing* ThingMaker::item(Thing* thing) {
    if (thing->item != nullptr) return thing->item;
    thing->item = made(Origin::item, "", thing);
    return typed(thing->item, types_.as_a_wall(thing->declared));
}

Thing* ThingMaker::global(std::string_view name, std::size_t at) {
    Thing* thing = named(trace_.globals, Origin::global, name);
    (at < outline_.own_tokens ? thing->is_here : thing->is_elsewhere) = true;
    return thing;
}

void ThingMaker::note_cases(Thing& thing, Stretch cases) {
    for (std::size_t at = cases.begin; at < cases.end; at = tokens_.after(at)) {
        if (tokens_[at] == "case") note_literal(thing, at + 1);
    }
}

void ThingMaker::note_a_write(Thing& thing) {
    thing.is_written = true;
    trace_.touches.push_back({&thing, true});
}

Thing* ThingMaker::pygame_call(Thing* on, std::string_view name, const std::vector<Thing*>& given) {
    if (name.starts_with("spritecollide") && given.size() >= 2) {
        given[1]->is_a_list = true;
        member(given[0], "rect")->is_a_rect = member(item(given[1]), "rect")->is_a_rect = true;
        return name == "spritecollide" ? given[1] : item(given[1]);
    }
    if (name == "isinstance" && given.size() == 2) {
        given[0]->is_of_many_kinds = true;
        if (solidity_of(given[1]->name) > 2) given[0]->owner = given[1]->name;
    }
    if (name == "collide_rect") {
        for (Thing* sprite : given) member(sprite, "rect")->is_a_rect = true;
    }
    const bool is_a_rects =
        is_among(name,
                 " colliderect collidepoint collidelist collidelistall move_ip inflate "
                 "clamp_ip clip ");
    if (on == nullptr || !is_a_rects) return nullptr;
    on->is_a_rect = true;
    if (name.ends_with("_ip")) note_a_write(*on);
    if (given.size() == 1 && name.starts_with("collidelist")) {
        given[0]->is_a_list = item(given[0])->is_a_rect = true;
    } else if (given.size() == 1 && is_among(name, " colliderect clip clamp_ip ")) {
        given[0]->is_a_rect = true;
    }
    return made(Origin::local);
}

bool ThingMaker::is_assigned(std::size_t after) const {
    // It may be the first of several, as in `self.x, self.y = x, y`.
    const bool has_lists =
        !support_for(outline_.language).grammar.has_patterns && !types_.are_declared();
    while (has_lists && tokens_[after] == "," && tokens_.at(after + 1).is_word() &&
           !tokens_.starts_a_line(after + 1)) {
        after += 2;
        while (tokens_[after] == ".") after += 2;
    }
    return tokens_.is_any(after, " = += -= *= /= ++ -- ");
}

Thing* ThingMaker::built_in_call(Thing* on, std::string_view name,
                                 const std::vector<Thing*>& given) {
    if (types_.are_declared()) {
        if (on != nullptr && name.starts_with("get") && given.empty())
            return member(on, plain_name(name.substr(3)));
        if (on == nullptr || !has_a_word(name, " add sub set move translate offset "))
            return made(Origin::local);
        for (Thing* part : on->members) note_a_write(*part);
        return made(Origin::local);
    }
    if (Thing* value = pygame_call(on, name, given)) return value;
    // What it constructs is its own.
    if (is_among(name, " Rect FRect Vector2 Vector ")) return made(Origin::local);
    if (on == nullptr && !given.empty() &&
        is_among(name, " ipairs pairs enumerate list sorted reversed all len ")) {
        given[0]->is_a_list = true;
        return name == "len" ? made(Origin::local) : given[0];
    }
    if (on == nullptr) return nullptr;
    const Role role = role_of_name(on->name);
    const bool is_geometry = on->is_a_rect || role.is(Role::Kind::place) ||
                             role.is(Role::Kind::velocity) || role.is(Role::Kind::force) ||
                             has_a_word(on->name, " rect ");
    if (!is_geometry) return nullptr;
    on->has_methods = true;
    if (is_among(name, " add sub set update ")) note_a_write(*on);
    return made(Origin::local);
}

void ThingMaker::note_use(Thing& thing, Stretch path) {
    const bool is_by_its_own_name = path.end > path.begin + 1 || thing.is_a_root() ||
                                    tokens_[path.begin - 1] == "*" ||
                                    (types_.are_declared() && thing.name == tokens_[path.begin]);
    if (is_by_its_own_name && is_assigned(path.end)) note_a_write(thing);
    if (tokens_[path.end] != "=") trace_.touches.push_back({&thing, false});
    const auto is_beside = [&](std::string_view signs) {
        return tokens_.is_any(path.begin - 1, signs) || tokens_.is_any(path.end, signs);
    };
    const bool follows_a_place = tokens_[path.begin - 1] == "+" &&
                                 names_a_place(tokens_, path.begin - 2) &&
                                 tokens_[path.begin - 3] != "*";
    thing.is_an_offset = thing.is_an_offset || follows_a_place;
    thing.is_a_factor = thing.is_a_factor || is_beside(" * *= ");
    thing.is_a_number = thing.is_a_number || is_beside(" + - * / % < <= > >= += -= *= /= ");
    thing.is_a_list = thing.is_a_list || tokens_[path.begin - 1] == "#";
    thing.is_searched =
        thing.is_searched || (tokens_[path.begin - 1] == "in" && tokens_[path.begin - 2] == ")");
    if (tokens_[path.end] == "+" && thing.added == 0 && tokens_[path.end + 2] != ".")
        thing.added = constants_.number_at(path.end + 1).value_or(0);
    if (tokens_.is_any(path.end, " == === != !== ~= > >= in ")) {
        thing.is_exceeded = thing.is_exceeded || tokens_[path.end] == ">";
        note_literal(thing, path.end + (tokens_.is_any(path.end + 1, " ( [ { ") ? 2 : 1));
    }
}

void ThingMaker::note_literal(Thing& thing, std::size_t at) {
    if (tokens_[at] == "L" && tokens_.at(at + 1).kind == Token::Kind::text) ++at;
    const std::size_t first = at;
    while (tokens_.at(at).is_word() && tokens_.is_any(at + 1, " . :: ")) at += 2;
    const Token& token = tokens_.at(at);
    const std::optional<double> number = constants_.number_at(at);
    std::string code = number            ? exact_text(*number)
                       : token.is_word() ? constants_.literal(token.text)
                                         : "";
    // Such as `Tile.Wall`.
    const bool is_of_an_enum = at == first + 2 || (at == first && types_.are_declared());
    if (code.empty() && is_of_an_enum && token.is_word() && tokens_[first][0] <= 'Z' &&
        token.text[0] <= 'Z')
        code = tokens_.joined({first, at + 1});
    if (!token.inside_quotes().empty())
        code = types_.are_declared() ? std::string(token.text) : json_quoted(token.inside_quotes());
    if (!code.empty() && std::ranges::count(thing.literals, code) == 0)
        thing.literals.push_back(std::move(code));
}

}  // namespace graze::code::world
