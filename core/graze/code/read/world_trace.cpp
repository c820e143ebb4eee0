#include "graze/code/read/world_trace.hpp"

#include <algorithm>
#include <optional>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/code/read/world_tracer.hpp"
#include "graze/text/format.hpp"

namespace graze::code::world {

void Tracer::start(const Function& function) {
    if (function.receiver && trace_.receiver == nullptr) {
        trace_.receiver = made(Origin::receiver, function.owner);
        trace_.receiver->owner = function.owner;
        if (types_.are_declared()) typed(trace_.receiver, {function.receiver->type});
    }
    std::vector<Thing*> given;
    given.reserve(function.parameters.size());
    for (const Variable& parameter : function.parameters) {
        given.push_back(typed(named(trace_.parameters, Origin::parameter, parameter.name),
                              types_.of_a_parameter(function, parameter)));
    }
    const bool is_in_a_table =
        !function.receiver && !function.owner.empty() && !types_.are_declared();
    follow(function, is_in_a_table ? global(function.owner, 0) : trace_.receiver, given);
}

Thing* Tracer::follow(const Function& function, Thing* self, const std::vector<Thing*>& given) {
    constexpr std::size_t most_tokens = 20'000;
    if (depth_ > 60 || trace_.length > most_tokens ||
        std::ranges::count(active_, function.body.begin) > 0)
        return made(Origin::local);
    Scope scope{.self = self, .owner = function.owner};
    for (const std::string& name : callees_.locals_of(function))
        scope.names[name] = made(Origin::local);
    for (std::size_t i = 0; i < function.parameters.size(); ++i) {
        scope.names[function.parameters[i].name] =
            i < given.size() ? given[i] : made(Origin::local);
    }
    if (function.receiver && self != nullptr) scope.names[function.receiver->name] = self;
    if (!trace_.covers(function)) {
        trace_.bodies.push_back(function.body);
        for (std::size_t at = function.body.begin; at < function.body.end; ++at)
            trace_.words.emplace(tokens_[at]);
    }
    trace_.length += function.body.end - function.body.begin;
    active_.push_back(function.body.begin);
    const bool is_an_arrow = types_.are_declared() && tokens_[function.body.begin] == "=>";
    Thing* only =
        walk(is_an_arrow ? Stretch{function.body.begin + 1, function.body.end - 1} : function.body,
             scope);
    active_.pop_back();
    return scope.returned != nullptr ? scope.returned : only;
}

Thing* Tracer::walk(Stretch stretch, Scope& scope) {
    Thing* whole = nullptr;
    if (++depth_ > 90) stretch = {};
    for (std::size_t at = stretch.begin; at < stretch.end;) {
        const Reached reached = statement_or_step(at, scope);
        if (at == stretch.begin && reached.end >= stretch.end) whole = reached.thing;
        at = max(reached.end, at + 1);
    }
    --depth_;
    return whole != nullptr ? whole : made(Origin::local);
}

Tracer::Reached Tracer::statement_or_step(std::size_t at, Scope& scope) {
    std::optional<SimpleStatement> text;
    if (at < outline_.own_tokens) text = simple_statement_at(tokens_, at, outline_.language);
    if (!text) return step(at, scope);
    const std::size_t first = trace_.touches.size();
    Reached reached = step(at, scope);
    const bool is_silenced = silenced_ == at;
    while (reached.end < text->all.end)
        reached = {nullptr, max(step(reached.end, scope).end, reached.end + 1)};
    trace_.statements.push_back({*text, {first, trace_.touches.size()}, is_silenced});
    return reached;
}

bool Tracer::is_declared_at(std::size_t at) const {
    if (!types_.are_declared()) return false;
    if (tokens_.at(at - 1).is_word()) {
        return !tokens_.is_any(at - 1, " return else case in out ref new is as do instanceof ") &&
               tokens_.at(at).is_word();
    }
    const bool follows_a_type = tokens_.is_any(at - 1, " > ] ") ||
                                (tokens_.is_any(at - 1, " * & ") && tokens_.at(at - 2).is_word() &&
                                 tokens_[at - 2] != "else");
    return follows_a_type && tokens_[at + 1] == "=";
}

std::size_t Tracer::past_a_prefix(std::size_t at) const {
    if (tokens_[at] == "[" && tokens_[at + 1] == "...") return at + 2;
    if (!types_.are_declared()) return at;
    const bool is_a_cast = tokens_[at] == "(" && tokens_.partner(at) <= at + 3 &&
                           tokens_.at(tokens_.after(at)).is_word() && !tokens_.at(at - 1).is_word();
    return is_a_cast ? tokens_.after(at) : at + (tokens_.is_any(at, " & * ref out ") ? 1 : 0);
}

Tracer::Reached Tracer::step(std::size_t at, Scope& scope) {
    if (tokens_.is_any(at, " for foreach ")) return {nullptr, bind_a_loop(at, scope)};
    if (tokens_[at] == "return") return returning(at, scope);
    if (tokens_[at] == "switch" && tokens_[at + 1] == "(") {
        note_cases(*walk(tokens_.inside(at + 1), scope), tokens_.inside(tokens_.after(at + 1)));
        return {nullptr, tokens_.after(at + 1)};
    }
    if (const std::size_t end = unpack(at, scope)) return {nullptr, end};
    if (past_a_prefix(at) > at && tokens_[at + 2] != "=") return expression(at, scope);
    if (tokens_[at] == "(" && tokens_[at + 1] == "*") return expression(at, scope);
    if (tokens_.is_any(at, " [ ( ")) return comprehension(at, scope);
    if (!starts_a_path(at)) return {nullptr, at + 1};
    if (is_declared_at(at)) scope.names[std::string(tokens_[at])] = made(Origin::local);
    const bool is_an_outer = types_.are_declared() &&
                             (!scope.names.contains(tokens_[at]) || tokens_[at - 1] == "*") &&
                             !is_declared_at(at);
    if (tokens_[at + 1] == "=" && !is_an_outer) return {nullptr, assign(at, scope)};
    return expression(at, scope);
}

bool Tracer::is_a_member_sign(std::size_t at) const {
    return tokens_.is_any(at, support_for(outline_.language).grammar.member_signs) ||
           (types_.are_declared() && tokens_.is_any(at, " -> :: "));
}

bool Tracer::starts_a_path(std::size_t at) const {
    const bool is_a_key =
        tokens_[at + 1] == ":" && tokens_.is_any(at - 1, " { , ") && !is_a_member_sign(at + 1);
    const bool is_spread = tokens_[at - 1] == "...";
    return tokens_.at(at).is_word() && (is_spread || !is_a_member_sign(at - 1)) && !is_a_key &&
           (tokens_.is_any(at, " this super self ") || !is_keyword(tokens_[at], outline_.language));
}

Tracer::Reached Tracer::expression(std::size_t at, Scope& scope) {
    if (tokens_[at] == "[" && tokens_[at + 1] == "...") return joined_lists(at, scope);
    if (tokens_[at] == "[") return comprehension(at, scope);
    const std::size_t first = at;
    at = past_a_prefix(at);
    const bool is_pointed_to = tokens_[at] == "(" && tokens_[at + 1] == "*";
    if (!is_pointed_to && !starts_a_path(at)) return {nullptr, max(at, first)};
    const Reached reached = path(at, scope);
    note_use(*reached.thing, {at, reached.end});
    return reached;
}

Tracer::Reached Tracer::joined_lists(std::size_t opening, Scope& scope) {
    Thing* best = nullptr;
    for (const Stretch part : tokens_.split_at_commas(tokens_.inside(opening))) {
        Thing* list = walk({part.begin + (tokens_[part.begin] == "..." ? 1 : 0), part.end}, scope);
        if (tokens_[part.begin] != "...") continue;
        list->is_a_list = true;
        if (best == nullptr || solidity_of(list->name) > solidity_of(best->name)) best = list;
    }
    return {best, tokens_.after(opening)};
}

Tracer::Reached Tracer::literal_object(std::size_t opening, Scope& scope) {
    Thing* whole = made(Origin::local);
    for (const Stretch part : tokens_.split_at_commas(tokens_.inside(opening))) {
        const bool is_labelled = tokens_.is_any(part.begin + 1, " : = ");
        aliases_[{whole, tokens_[part.begin]}] =
            walk({part.begin + (is_labelled ? 2 : 0), part.end}, scope);
    }
    return {whole, tokens_.after(opening)};
}

bool Tracer::ends_a_value(std::size_t at) const {
    return tokens_.is_any(at, " ; , ) } end or || && and ") || tokens_.starts_a_line(at);
}

Tracer::Reached Tracer::returning(std::size_t at, Scope& scope) {
    const Reached value =
        tokens_[at + 1] == "{" ? literal_object(at + 1, scope) : expression(at + 1, scope);
    const bool is_better = scope.returned == nullptr ||
                           (scope.returned->origin == Origin::local &&
                            !tokens_.is_any(at + 1, " undefined null nil None false False "));
    if (value.thing != nullptr && is_better && ends_a_value(value.end))
        scope.returned = value.thing;
    // As in `return isOutside ? WALL : tiles[x][y]`.
    const std::size_t colon =
        types_.are_declared() ? tokens_.find({value.end, tokens_.size()}, " : ; ") : at;
    if (tokens_[colon] == ":") {
        const std::size_t mark = min(tokens_.find({value.end, colon}, " ? "), colon - 1);
        walk({value.end, mark}, scope);
        scope.returned = walk({mark + 1, colon}, scope);
        return returning(colon, scope);
    }
    // As in `return true, wall`.
    if (tokens_[value.end] == "," && !tokens_.starts_a_line(value.end + 1))
        return returning(value.end, scope);
    return {nullptr, value.end};
}

Tracer::Reached Tracer::comprehension(std::size_t at, Scope& scope) {
    const Stretch inside = tokens_.inside(at);
    const std::size_t loop = tokens_.find(inside, " for ");
    if (loop >= inside.end || inside.end >= tokens_.size() || tokens_.starts_a_line(at))
        return {nullptr, at + 1};
    walk({loop, inside.end}, scope);
    Thing* list = made(Origin::local);
    list->is_a_list = true;
    list->item = walk({inside.begin, loop}, scope);
    return {list, inside.end + 1};
}

std::vector<std::string> Tracer::names_in(Stretch stretch) const {
    std::vector<std::string> names;
    for (std::size_t at = stretch.begin; at < stretch.end; ++at) {
        if (starts_a_path(at)) names.emplace_back(tokens_[at]);
    }
    return names;
}

void Tracer::bind_parts(Stretch pattern, Thing* whole, Scope& scope) {
    const bool is_by_name = tokens_.find(pattern, " { ") < pattern.end;
    std::size_t index = 0;
    for (const std::string& name : names_in(pattern))
        scope.names[name] = is_by_name ? member(whole, name) : numbered(whole, index++);
}

std::size_t Tracer::first_index() const {
    return support_for(outline_.language).grammar.first_index;
}

Thing* Tracer::numbered(Thing* whole, std::size_t index) {
    Thing* part = member(whole, std::to_string(index));
    part->key = std::to_string(index + first_index());
    return part;
}

std::size_t Tracer::unpack(std::size_t at, Scope& scope) {
    const bool is_a_pattern =
        tokens_.is_any(at, " { [ ") && tokens_.is_any(at - 1, " const let var ");
    const bool is_a_pair = tokens_[at + 1] == "," && tokens_.at(at).is_word() &&
                           (tokens_.starts_a_line(at) || tokens_[at - 1] == "local");
    const std::size_t sign = is_a_pattern ? tokens_.after(at) : at + 3;
    if ((!is_a_pattern && !is_a_pair) || tokens_[sign] != "=" || types_.are_declared()) return 0;
    const Reached value = expression(sign + 1, scope);
    if (value.thing == nullptr || tokens_[value.end] == "," || !ends_a_value(value.end))
        return value.end;
    if (is_a_pair && tokens_[value.end - 1] == ")") {
        scope.names[std::string(tokens_[at + 2])] = value.thing;
    } else {
        bind_parts({at, sign}, value.thing, scope);
    }
    return value.end;
}

std::size_t Tracer::bind_a_link(std::size_t at, Scope& scope) {
    const Stretch head = tokens_.inside(at + 1);
    const std::size_t sign = tokens_.find(head, " = ");
    if (tokens_[head.end - 2] != "->" || tokens_[head.end - 3] != tokens_[sign - 1]) return at + 2;
    Thing* list = expression(sign + 1, scope).thing;
    if (list == nullptr) return at + 2;
    list->link = tokens_[head.end - 1];
    scope.names[std::string(tokens_[sign - 1])] = item(list);
    return head.end + 1;
}

std::size_t Tracer::bind_a_typed_loop(std::size_t at, Scope& scope) {
    const std::size_t word = tokens_.find(tokens_.inside(at + 1), " : in ; ");
    if (!tokens_.is_any(word, " : in ")) return bind_a_link(at, scope);
    const Reached list = expression(word + 1, scope);
    scope.names[std::string(tokens_[word - 1])] =
        list.thing != nullptr ? item(list.thing) : made(Origin::local);
    return max(list.end, word + 1);
}

std::size_t Tracer::bind_a_loop(std::size_t at, Scope& scope) {
    if (types_.are_declared()) return bind_a_typed_loop(at, scope);
    const std::size_t first = at + (tokens_[at + 1] == "(" && tokens_[at + 3] != "," ? 2 : 1);
    const std::size_t word = tokens_.find({first, first + 9}, " in of = ; ");
    const std::vector<std::string> names = names_in({first, min(word, tokens_.size())});
    if (!tokens_.is_any(word, " in of ") || names.empty()) return at + 1;
    for (const std::string& name : names) scope.names[name] = made(Origin::local);
    const Reached list = expression(word + 1, scope);
    const bool gives_keys = tokens_[word] == "in" && first == at + 2;
    if (list.thing == nullptr || gives_keys) return max(list.end, word + 1);
    list.thing->is_a_list = true;
    if (names.size() == 1 || tokens_.is_any(word + 1, " ipairs pairs enumerate ") ||
        tokens_[list.end - 3] == "items") {
        scope.names[names.back()] = item(list.thing);
    } else {
        bind_parts({first, word}, item(list.thing), scope);
    }
    return list.end;
}

std::size_t Tracer::assign(std::size_t at, Scope& scope) {
    const std::string name(tokens_[at]);
    const bool is_a_label =
        tokens_.is_any(at - 1, " { ( , ") && !support_for(outline_.language).grammar.has_patterns;
    const Reached value = expression(at + 2, scope);
    if (is_a_label) return value.end;
    // As in `Wall* wall = walls + i`.
    if (value.thing != nullptr && tokens_[at - 1] == "*" && tokens_[value.end] == "+") {
        scope.names[name] = item(value.thing);
        return value.end;
    }
    const auto known = scope.names.find(name);
    const bool sets_a_global = known == scope.names.end() &&
                               !support_for(outline_.language).grammar.has_whole_numbers &&
                               tokens_[at - 1] != "," && constants_.is_set_at_the_top(name);
    if (sets_a_global) global(name, at);
    const auto outer = std::ranges::find(trace_.globals, name, &Thing::name);
    Thing* old = known != scope.names.end()      ? known->second
                 : outer != trace_.globals.end() ? *outer
                                                 : nullptr;
    if (old != nullptr && old->is_a_root() && old->name == name) {
        note_a_write(*old);
    } else if (value.thing != nullptr &&
               (ends_a_value(value.end) || value.thing->is_a_group || value.thing->is_a_list)) {
        scope.names[name] = value.thing;
    } else if (old == nullptr || old->is_a_number) {
        scope.names[name] = made(Origin::local);
    }
    return value.end;
}

const Thing* Thing::member(std::string_view wanted) const {
    const auto found = std::ranges::find(members, wanted, &Thing::name);
    return found != members.end() ? *found : nullptr;
}

bool Thing::is_within(const Thing& outer) const {
    return this == &outer || (parent != nullptr && parent->is_within(outer));
}

const Thing* Trace::parameter(std::string_view name) const {
    const auto found = std::ranges::find(parameters, name, &Thing::name);
    return found != parameters.end() ? *found : nullptr;
}

bool Trace::covers(const Function& function) const {
    return std::ranges::count(bodies, function.body.begin, &Stretch::begin) > 0;
}

void add_to_trace(Trace& trace, const Outline& outline, const Constants& constants,
                  const Function& function, bool follows_lookups) {
    Tracer(trace, outline, constants, follows_lookups).start(function);
}

}  // namespace graze::code::world
