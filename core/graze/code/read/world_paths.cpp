#include <algorithm>
#include <optional>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/code/read/world_tracer.hpp"
#include "graze/text/format.hpp"

namespace graze::code::world {
namespace {

/// Whether none of them is a body or a list, as far as is known yet.
bool are_plain(const std::vector<Thing*>& given) {
    return std::ranges::none_of(given, [](const Thing* thing) {
        const bool is_a_point = role_of_name(thing->name).is(Role::Kind::place);
        return !is_a_point && (!thing->is_a_leaf() || thing->origin == Thing::Origin::receiver ||
                               role_of_name(thing->name).is(Role::Kind::box));
    });
}

}  // namespace

Tracer::Reached Tracer::typed_name(std::size_t at, Scope& scope) {
    const std::size_t start = at;
    std::string owner = scope.self != nullptr ? scope.self->owner : scope.owner;
    if (scope.self != nullptr && (types_.of_a_field(scope.self->declared, tokens_[at]).is_known() ||
                                  !callees_.accessors(*scope.self, tokens_[at]).empty()))
        return {field(scope.self, at), at + 1};
    while (is_a_member_sign(at + 1) && tokens_[at + 1] != "->" &&
           !types_.of_an_outer(tokens_[at], owner).is_known()) {
        owner = tokens_[at];
        at += 2;
    }
    if (tokens_[at + 1] == "(") return call(nullptr, at, start, scope);
    const Declared outer = types_.of_an_outer(tokens_[at], owner);
    return {outer.is_known() ? typed(global(tokens_[at], at), outer) : made(Origin::local), at + 1};
}

Tracer::Reached Tracer::path(std::size_t at, Scope& scope) {
    const std::string_view name = tokens_[at];
    const auto known = scope.names.find(name);
    Reached reached{nullptr, at + 1};
    if (known != scope.names.end()) {
        reached.thing = known->second;
    } else if (name == "(") {
        reached = {walk(tokens_.inside(at), scope), tokens_.after(at)};
    } else if (is_among(name, " this super ") || (name == "base" && types_.are_declared())) {
        reached = {scope.self != nullptr ? scope.self : made(Origin::local),
                   tokens_[at + 1] == "(" ? tokens_.after(at + 1) : at + 1};
    } else if (types_.are_declared()) {
        reached = typed_name(at, scope);
    } else if (tokens_[at + 1] == "(") {
        reached = call(nullptr, at, at, scope);
    } else {
        const bool is_built_in = is_among(
            name,
            " Math math Object Array Number JSON console table string random true false null "
            "undefined nil None True False Infinity ");
        reached.thing = is_built_in ? made(Origin::local) : global(name, at);
    }
    while (true) {
        const Reached next = access(reached, at, scope);
        if (next.end == reached.end) return reached;
        reached = next;
    }
}

Tracer::Reached Tracer::access(Reached from, std::size_t start, Scope& scope) {
    const bool may_be_absent = tokens_[from.end] == "?." && tokens_[from.end + 1] == "[";
    const std::size_t at = from.end + (may_be_absent ? 1 : 0);
    if (tokens_[at] == "[" && !tokens_.starts_a_line(at))
        return {index(from.thing, tokens_.inside(at), scope), tokens_.after(at)};
    if (!is_a_member_sign(at) || !tokens_.at(at + 1).is_word()) return from;
    if (tokens_[at + 2] == "(") return call(from.thing, at + 1, start, scope);
    if (tokens_[at + 1] == "length") {
        from.thing->is_a_list = true;
        return {made(Origin::local), at + 2};
    }
    return {field(from.thing, at + 1), at + 2};
}

Thing* Tracer::field(Thing* on, std::size_t name) {
    if (const auto alias = aliases_.find({on, tokens_[name]}); alias != aliases_.end())
        return alias->second;
    const std::vector<Function> accessors = callees_.accessors(*on, tokens_[name]);
    Thing* value = accessors.empty() ? member(on, tokens_[name]) : nullptr;
    // A `rect` may be of the project's own class.
    if (value != nullptr && value->owner.empty() && !types_.are_declared() &&
        role_of_name(value->name).is(Role::Kind::box))
        value->owner = callees_.class_made_for(*value);
    const bool is_set = tokens_.is_any(name + 1, " = += -= ");
    for (const Function& accessor : accessors) {
        if (accessor.parameters.empty() || is_set) value = follow(accessor, on, {});
    }
    if (value != nullptr && is_set && types_.are_declared()) note_a_write(*value);
    return value != nullptr ? value : made(Origin::local);
}

Thing* Tracer::keyed(Thing* thing, Stretch key) {
    const Token& token = tokens_.at(key.begin);
    const std::string code = tokens_.joined(key);
    Thing* part = member(thing, token.kind == Token::Kind::text ? token.inside_quotes() : code);
    part->key = code;
    return part;
}

bool Tracer::is_a_key_code(const Thing& thing, Stretch key) const {
    const std::string_view last = tokens_[key.end - 1];
    const bool holds_keys =
        has_a_word(thing.name, " key keys keyboard pressed ") ||
        (thing.origin == Origin::result && has_a_word(thing.parent->name, " pressed keys "));
    return key.end <= key.begin + 3 &&
           (last.starts_with("K_") || (holds_keys && role_of_key(last).is(Role::Kind::key)));
}

Thing* Tracer::index(Thing* thing, Stretch inside, Scope& scope) {
    if (types_.are_declared()) {
        for (const Stretch part : tokens_.split_at_commas(inside)) {
            walk(part, scope);
            thing->indexes.push_back(part);
            thing = item(thing);
        }
        return thing;
    }
    const Token& first = tokens_.at(inside.begin);
    const bool is_one = inside.end == inside.begin + 1;
    const bool is_numbered = is_one && first.kind == Token::Kind::number;
    if ((is_one && first.kind == Token::Kind::text) || is_a_key_code(*thing, inside))
        return keyed(thing, inside);
    if (is_numbered && first.text.size() == 1 && !thing->is_a_list && thing->item == nullptr) {
        const auto number = static_cast<std::size_t>(first.text[0] - '0');
        return numbered(thing, number - min(number, first_index()));
    }
    if (tokens_[inside.begin] == ":") return thing;
    walk(inside, scope);
    // As in `this[axis] += step`.
    if (thing->member("x") != nullptr || role_of_name(thing->name).is(Role::Kind::place) ||
        role_of_name(thing->name).is(Role::Kind::velocity)) {
        for (Thing* part : thing->members) {
            if (is_among(part->name, " x y 0 1 ") && is_assigned(inside.end + 1))
                note_a_write(*part);
        }
        return made(Origin::local);
    }
    if (!is_numbered) thing->indexes.push_back(inside);
    return item(thing);
}

std::vector<Thing*> Tracer::arguments(std::size_t opening, Scope& scope) {
    if (const Reached loop = comprehension(opening, scope); loop.thing != nullptr)
        return {loop.thing};
    std::vector<Thing*> given;
    for (const Stretch part : tokens_.split_at_commas(tokens_.inside(opening)))
        given.push_back(walk(part, scope));
    return given;
}

std::vector<Thing*> Tracer::arguments_for(const Function& function, std::size_t opening,
                                          Scope& scope) {
    const std::vector<Variable>& parameters = function.parameters;
    const bool is_one_object =
        tokens_[opening + 1] == "{" && !parameters.empty() && parameters[0].is_keyword_only;
    std::vector<Thing*> given;
    for (Stretch part :
         tokens_.split_at_commas(tokens_.inside(opening + (is_one_object ? 1 : 0)))) {
        const bool is_labelled = tokens_[part.begin + 1] == (is_one_object ? ":" : "=");
        const auto named = std::ranges::find(parameters, tokens_[part.begin], &Variable::name);
        const bool is_by_name = (is_labelled || is_one_object) && named != parameters.end();
        const auto place =
            is_by_name ? static_cast<std::size_t>(named - parameters.begin()) : given.size();
        while (given.size() <= place) given.push_back(made(Origin::local));
        part.begin += is_labelled ? 2 : 0;
        given[place] = walk(part, scope);
    }
    return given;
}

Thing* Tracer::list_method(Thing* list, std::size_t name, Scope& scope) {
    const std::string_view method = tokens_[name];
    if (method == "get" && tokens_.at(name + 2).kind == Token::Kind::text)
        return keyed(list, {name + 2, name + 3});
    if (list->declared.is_a_list() ||
        (list->origin == Origin::local && list->item != nullptr && types_.are_declared())) {
        if (is_among(method, " get at ElementAt "))
            return index(list, tokens_.inside(name + 1), scope);
        if (is_among(method, " begin cbegin ")) return item(list);
    }
    // These tell a dictionary from a list.
    if (is_among(method, " values items ") &&
        support_for(outline_.language).grammar.has_whole_numbers)
        unfollowed(list, name, 0);
    if (is_among(method,
                 " ToArray ToList sprites values items slice concat flat getChildren toArray ")) {
        list->is_a_group |= method == "sprites";
        const std::vector<Thing*> given = arguments(name + 1, scope);
        return list->origin == Origin::local && !given.empty() ? given[0] : list;
    }
    if (is_among(method, " append push insert push_back ") ||
        (is_among(method, " add Add ") && list->origin == Origin::local)) {
        const std::vector<Thing*> given = arguments(name + 1, scope);
        if (given.size() == 2 && method == "insert") list = given[0];
        list->is_a_list = true;
        trace_.touches.push_back({list, true});
        if (list->origin == Origin::local && !given.empty()) list->item = given.back();
        return made(Origin::local);
    }
    if (!is_among(method, " forEach some every filter find findIndex map ")) return nullptr;
    list->is_a_list = true;
    std::size_t first = name + 2;
    while (tokens_.is_any(first, " function ( ")) ++first;
    if (tokens_[first] == "{") bind_parts({first, tokens_.after(first)}, item(list), scope);
    if (tokens_.at(first).is_word()) scope.names[std::string(tokens_[first])] = item(list);
    arguments(name + 1, scope);
    if (method == "filter") return list;
    return method == "find" ? item(list) : made(Origin::local);
}

Thing* Tracer::component(Thing* entity, std::size_t name) {
    const auto& grammar = support_for(outline_.language).grammar;
    if (entity == nullptr || types_.are_declared() || grammar.has_whole_numbers ||
        tokens_[name + 3] != ")" ||
        (tokens_[name] != "get" && !has_a_word(tokens_[name], " component ")) ||
        has_a_word(tokens_[name], " has add remove "))
        return nullptr;
    const Token& key = tokens_.at(name + 2);
    const bool is_a_class = grammar.has_patterns && key.is_word() && key.text.size() > 1 &&
                            key.text[0] <= 'Z' && key.text[1] >= 'a';
    if (!is_a_class && key.inside_quotes().empty()) return nullptr;
    unfollowed(entity, name, 1)->fetches_parts = true;
    return member(entity, is_a_class ? key.text : key.inside_quotes());
}

Tracer::Reached Tracer::call(Thing* on, std::size_t name_at, std::size_t start, Scope& scope) {
    const std::string_view name = tokens_[name_at];
    const std::size_t end = tokens_.after(name_at + 1);
    if (Thing* part = component(on, name_at)) return {part, end};
    const Function* function = types_.are_declared()
                                   ? callees_.find_typed(on, scope.self, name_at, active_)
                                   : callees_.find(on, name, active_);
    if (on == nullptr && types_.are_declared() && start == name_at &&
        (function == nullptr || function->receiver))
        on = scope.self;
    if (on != nullptr && function == nullptr) {
        if (Thing* value = list_method(on, name_at, scope)) return {value, end};
    }
    const bool is_a_statement = stands_alone({start, end});
    const std::vector<Thing*> given = function != nullptr
                                          ? arguments_for(*function, name_at + 1, scope)
                                          : arguments(name_at + 1, scope);
    const bool is_a_lookup = !is_a_statement && names_a_lookup(name) && are_plain(given);
    const bool is_silenced = function != nullptr && is_a_statement && are_plain(given) &&
                             callees_.is_beside_the_point(*function, !follows_lookups_);
    // Compiled code can be silenced only by leaving the statement out.
    const bool is_followed = types_.are_declared()
                                 ? !is_silenced || start >= outline_.own_tokens
                                 : !is_silenced && (follows_lookups_ || !is_a_lookup);
    if (function != nullptr && is_followed) return {follow_a_call(*function, on, given), end};
    if (is_silenced) silenced_ = start;
    // What Graze cannot see may change whatever it is handed.
    for (const Thing* thing : given) {
        if (function == nullptr && !thing->is_a_leaf()) trace_.touches.push_back({thing, true});
    }
    if (Thing* value = built_in_call(on, name, given)) return {value, end};
    Thing* callee = unfollowed(on, name_at, given.size());
    callee->is_silenced = is_silenced;
    if (is_a_statement) return {made(Origin::local), end};
    if (callee->result == nullptr) callee->result = made(Origin::result, "", callee);
    return {callee->result, end};
}

bool Tracer::stands_alone(Stretch call) const {
    return (tokens_.starts_a_line(call.begin) ||
            tokens_.is_any(call.begin - 1, " ; { } then else ")) &&
           !tokens_.is_any(call.begin - 1, " && || and or ( , = ") &&
           (tokens_.starts_a_line(call.end) || tokens_.is_any(call.end, " ; } end "));
}

Thing* Tracer::unfollowed(Thing* on, std::size_t name, std::size_t argument_count) {
    Thing* callee = on != nullptr ? member(on, tokens_[name]) : global(tokens_[name], name);
    callee->is_called = true;
    callee->is_called_on_itself = tokens_[name - 1] == ":" && on != nullptr;
    callee->argument_count = argument_count;
    callee->indexes.push_back(tokens_.inside(name + 1));
    return callee;
}

Thing* Tracer::follow_a_call(const Function& function, Thing* on, std::vector<Thing*> given) {
    if (on != nullptr && on->owner.empty()) on->owner = function.owner;
    const bool extends_it = on != nullptr && types_.are_declared() && !function.receiver;
    if (extends_it) given.insert(given.begin(), on);
    return follow(function, on, given);
}

}  // namespace graze::code::world
