// Follows paths such as `self.level.tiles` through a function, its variables and its helpers.
#include "graze/code/read/world_trace.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/code/read/world_callees.hpp"
#include "graze/code/read/world_things.hpp"
#include "graze/text/format.hpp"

namespace graze::code::world {
namespace {

/// A path, and the place after it.
struct Reached {
    Thing* thing = nullptr;
    std::size_t end = 0;
};

struct Scope {
    std::map<std::string, Thing*, std::less<>> names;
    Thing* self = nullptr;
    Thing* returned = nullptr;
    std::string owner = {};  ///< The class whose code this is.
};

/// Whether none of them is a body or a list, as far as is known yet.
bool are_plain(const std::vector<Thing*>& given) {
    return std::ranges::none_of(given, [](const Thing* thing) {
        const bool is_a_point = role_of_name(thing->name).is(Role::Kind::place);
        return !is_a_point && (!thing->is_a_leaf() || thing->origin == Thing::Origin::receiver ||
                               role_of_name(thing->name).is(Role::Kind::box));
    });
}

class Tracer : ThingMaker {
public:
    Tracer(Trace& trace, const Outline& outline, const Constants& constants, bool follows_lookups)
        : ThingMaker(trace, outline, constants),
          callees_(outline, constants),
          follows_lookups_(follows_lookups) {}

    void start(const Function& function) {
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

private:
    Thing* follow(const Function& function, Thing* self, const std::vector<Thing*>& given) {
        constexpr std::size_t most_tokens = 20'000;
        if (depth_ > 60 || trace_.length > most_tokens ||
            std::ranges::count(active_, function.body.begin) > 0)
            return made(Origin::local);
        Scope scope{.self = self, .owner = function.owner};
        for (const std::string& name : callees_.locals_of(function))
            scope.names[name] = made(Origin::local);
        for (std::size_t i = 0; i < function.parameters.size(); ++i)
            scope.names[function.parameters[i].name] =
                i < given.size() ? given[i] : made(Origin::local);
        if (function.receiver && self != nullptr) scope.names[function.receiver->name] = self;
        if (!trace_.covers(function)) {
            trace_.bodies.push_back(function.body);
            for (std::size_t at = function.body.begin; at < function.body.end; ++at)
                trace_.words.emplace(tokens_[at]);
        }
        trace_.length += function.body.end - function.body.begin;
        active_.push_back(function.body.begin);
        const bool is_an_arrow = types_.are_declared() && tokens_[function.body.begin] == "=>";
        Thing* only = walk(
            is_an_arrow ? Stretch{function.body.begin + 1, function.body.end - 1} : function.body,
            scope);
        active_.pop_back();
        return scope.returned != nullptr ? scope.returned : only;
    }

    /// Returns what the stretch stands for, if it is one path.
    Thing* walk(Stretch stretch, Scope& scope) {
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

    Reached statement_or_step(std::size_t at, Scope& scope) {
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

    /// As in `Rect* wall`, where `at` is the name.
    bool is_declared_at(std::size_t at) const {
        if (!types_.are_declared()) return false;
        if (tokens_.at(at - 1).is_word())
            return !tokens_.is_any(at - 1,
                                   " return else case in out ref new is as do instanceof ") &&
                   tokens_.at(at).is_word();
        const bool follows_a_type = tokens_.is_any(at - 1, " > ] ") ||
                                    (tokens_.is_any(at - 1, " * & ") &&
                                     tokens_.at(at - 2).is_word() && tokens_[at - 2] != "else");
        return follows_a_type && tokens_[at + 1] == "=";
    }

    /// Past what leaves a thing the same: a cast, its address, or a spread in a new list.
    std::size_t past_a_prefix(std::size_t at) const {
        if (tokens_[at] == "[" && tokens_[at + 1] == "...") return at + 2;
        if (!types_.are_declared()) return at;
        const bool is_a_cast = tokens_[at] == "(" && tokens_.partner(at) <= at + 3 &&
                               tokens_.at(tokens_.after(at)).is_word() &&
                               !tokens_.at(at - 1).is_word();
        return is_a_cast ? tokens_.after(at) : at + (tokens_.is_any(at, " & * ref out ") ? 1 : 0);
    }

    Reached step(std::size_t at, Scope& scope) {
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

    bool is_a_member_sign(std::size_t at) const {
        return tokens_.is_any(at, support_for(outline_.language).grammar.member_signs) ||
               (types_.are_declared() && tokens_.is_any(at, " -> :: "));
    }

    bool starts_a_path(std::size_t at) const {
        const bool is_a_key =
            tokens_[at + 1] == ":" && tokens_.is_any(at - 1, " { , ") && !is_a_member_sign(at + 1);
        const bool is_spread = tokens_[at - 1] == "...";
        return tokens_.at(at).is_word() && (is_spread || !is_a_member_sign(at - 1)) && !is_a_key &&
               (tokens_.is_any(at, " this super self ") ||
                !is_keyword(tokens_[at], outline_.language));
    }

    Reached expression(std::size_t at, Scope& scope) {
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

    /// As in `[...walls, ...doors]`, which is taken for the likeliest of them.
    Reached joined_lists(std::size_t opening, Scope& scope) {
        Thing* best = nullptr;
        for (const Stretch part : tokens_.split_at_commas(tokens_.inside(opening))) {
            Thing* list =
                walk({part.begin + (tokens_[part.begin] == "..." ? 1 : 0), part.end}, scope);
            if (tokens_[part.begin] != "...") continue;
            list->is_a_list = true;
            if (best == nullptr || solidity_of(list->name) > solidity_of(best->name)) best = list;
        }
        return {best, tokens_.after(opening)};
    }

    /// As in `{tile, x: left}`, whose members are things that are known already.
    Reached literal_object(std::size_t opening, Scope& scope) {
        Thing* whole = made(Origin::local);
        for (const Stretch part : tokens_.split_at_commas(tokens_.inside(opening))) {
            const bool is_labelled = tokens_.is_any(part.begin + 1, " : = ");
            aliases_[{whole, tokens_[part.begin]}] =
                walk({part.begin + (is_labelled ? 2 : 0), part.end}, scope);
        }
        return {whole, tokens_.after(opening)};
    }

    bool ends_a_value(std::size_t at) const {
        return tokens_.is_any(at, " ; , ) } end or || && and ") || tokens_.starts_a_line(at);
    }

    Reached returning(std::size_t at, Scope& scope) {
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

    /// Its loops come last, and name what comes first.
    Reached comprehension(std::size_t at, Scope& scope) {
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

    std::vector<std::string> names_in(Stretch stretch) const {
        std::vector<std::string> names;
        for (std::size_t at = stretch.begin; at < stretch.end; ++at) {
            if (starts_a_path(at)) names.emplace_back(tokens_[at]);
        }
        return names;
    }

    void bind_parts(Stretch pattern, Thing* whole, Scope& scope) {
        const bool is_by_name = tokens_.find(pattern, " { ") < pattern.end;
        std::size_t index = 0;
        for (const std::string& name : names_in(pattern))
            scope.names[name] = is_by_name ? member(whole, name) : numbered(whole, index++);
    }

    std::size_t first_index() const { return support_for(outline_.language).grammar.first_index; }

    Thing* numbered(Thing* whole, std::size_t index) {
        Thing* part = member(whole, std::to_string(index));
        part->key = std::to_string(index + first_index());
        return part;
    }

    /// As in `const {x, y} = this` or `dx, dy = motion`. Zero if there is none here.
    std::size_t unpack(std::size_t at, Scope& scope) {
        const bool is_a_pattern =
            tokens_.is_any(at, " { [ ") && tokens_.is_any(at - 1, " const let var ");
        const bool is_a_pair = tokens_[at + 1] == "," && tokens_.at(at).is_word() &&
                               (tokens_.starts_a_line(at) || tokens_[at - 1] == "local");
        const std::size_t sign = is_a_pattern ? tokens_.after(at) : at + 3;
        if ((!is_a_pattern && !is_a_pair) || tokens_[sign] != "=" || types_.are_declared())
            return 0;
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

    /// As in `for (wall = walls; wall; wall = wall->next)`.
    std::size_t bind_a_link(std::size_t at, Scope& scope) {
        const Stretch head = tokens_.inside(at + 1);
        const std::size_t sign = tokens_.find(head, " = ");
        if (tokens_[head.end - 2] != "->" || tokens_[head.end - 3] != tokens_[sign - 1])
            return at + 2;
        Thing* list = expression(sign + 1, scope).thing;
        if (list == nullptr) return at + 2;
        list->link = tokens_[head.end - 1];
        scope.names[std::string(tokens_[sign - 1])] = item(list);
        return head.end + 1;
    }

    /// As in `for (Wall wall : walls)`.
    std::size_t bind_a_typed_loop(std::size_t at, Scope& scope) {
        const std::size_t word = tokens_.find(tokens_.inside(at + 1), " : in ; ");
        if (!tokens_.is_any(word, " : in ")) return bind_a_link(at, scope);
        const Reached list = expression(word + 1, scope);
        scope.names[std::string(tokens_[word - 1])] =
            list.thing != nullptr ? item(list.thing) : made(Origin::local);
        return max(list.end, word + 1);
    }

    std::size_t bind_a_loop(std::size_t at, Scope& scope) {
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

    std::size_t assign(std::size_t at, Scope& scope) {
        const std::string name(tokens_[at]);
        const bool is_a_label = tokens_.is_any(at - 1, " { ( , ") &&
                                !support_for(outline_.language).grammar.has_patterns;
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

    /// Where types are declared, a bare name may be a field's, a static member's or a class's.
    Reached typed_name(std::size_t at, Scope& scope) {
        const std::size_t start = at;
        std::string owner = scope.self != nullptr ? scope.self->owner : scope.owner;
        if (scope.self != nullptr &&
            (types_.of_a_field(scope.self->declared, tokens_[at]).is_known() ||
             !callees_.accessors(*scope.self, tokens_[at]).empty()))
            return {field(scope.self, at), at + 1};
        while (is_a_member_sign(at + 1) && tokens_[at + 1] != "->" &&
               !types_.of_an_outer(tokens_[at], owner).is_known()) {
            owner = tokens_[at];
            at += 2;
        }
        if (tokens_[at + 1] == "(") return call(nullptr, at, start, scope);
        const Declared outer = types_.of_an_outer(tokens_[at], owner);
        return {outer.is_known() ? typed(global(tokens_[at], at), outer) : made(Origin::local),
                at + 1};
    }

    Reached path(std::size_t at, Scope& scope) {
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

    Reached access(Reached from, std::size_t start, Scope& scope) {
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

    /// It may be a property.
    Thing* field(Thing* on, std::size_t name) {
        if (const auto alias = aliases_.find({on, tokens_[name]}); alias != aliases_.end())
            return alias->second;
        const std::vector<Function> accessors = callees_.accessors(*on, tokens_[name]);
        Thing* value = accessors.empty() ? member(on, tokens_[name]) : nullptr;
        const bool is_set = tokens_.is_any(name + 1, " = += -= ");
        for (const Function& accessor : accessors) {
            if (accessor.parameters.empty() || is_set) value = follow(accessor, on, {});
        }
        if (value != nullptr && is_set && types_.are_declared()) note_a_write(*value);
        return value != nullptr ? value : made(Origin::local);
    }

    Thing* keyed(Thing* thing, Stretch key) {
        const Token& token = tokens_.at(key.begin);
        const std::string code = tokens_.joined(key);
        Thing* part = member(thing, token.kind == Token::Kind::text ? token.inside_quotes() : code);
        part->key = code;
        return part;
    }

    bool is_a_key_code(const Thing& thing, Stretch key) const {
        const std::string_view last = tokens_[key.end - 1];
        const bool holds_keys =
            has_a_word(thing.name, " key keys keyboard pressed ") ||
            (thing.origin == Origin::result && has_a_word(thing.parent->name, " pressed keys "));
        return key.end <= key.begin + 3 &&
               (last.starts_with("K_") || (holds_keys && role_of_key(last).is(Role::Kind::key)));
    }

    Thing* index(Thing* thing, Stretch inside, Scope& scope) {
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

    std::vector<Thing*> arguments(std::size_t opening, Scope& scope) {
        if (const Reached loop = comprehension(opening, scope); loop.thing != nullptr)
            return {loop.thing};
        std::vector<Thing*> given;
        for (const Stretch part : tokens_.split_at_commas(tokens_.inside(opening)))
            given.push_back(walk(part, scope));
        return given;
    }

    /// In the order of its parameters, though some may be given by name.
    std::vector<Thing*> arguments_for(const Function& function, std::size_t opening, Scope& scope) {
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

    /// As in `walls.some((wall) => …)`. Null if it is no method of a list.
    Thing* list_method(Thing* list, std::size_t name, Scope& scope) {
        const std::string_view method = tokens_[name];
        if (list->declared.is_a_list() ||
            (list->origin == Origin::local && list->item != nullptr && types_.are_declared())) {
            if (is_among(method, " get at ElementAt "))
                return index(list, tokens_.inside(name + 1), scope);
            if (is_among(method, " begin cbegin ")) return item(list);
        }
        if (is_among(
                method,
                " ToArray ToList sprites values items slice concat flat getChildren toArray ")) {
            list->is_a_group = list->is_a_group || method == "sprites";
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
        return method == "filter" ? list : method == "find" ? item(list) : made(Origin::local);
    }

    Reached call(Thing* on, std::size_t name_at, std::size_t start, Scope& scope) {
        const std::string_view name = tokens_[name_at];
        const std::size_t end = tokens_.after(name_at + 1);
        const Function* function = types_.are_declared()
                                       ? callees_.find_typed(on, scope.self, name_at, active_)
                                       : callees_.find(on, name, active_);
        if (on == nullptr && types_.are_declared() && start == name_at &&
            (function == nullptr || function->receiver))
            on = scope.self;
        if (on != nullptr && function == nullptr) {
            if (Thing* value = list_method(on, name_at, scope)) return {value, end};
            if (name == "get" && tokens_.at(name_at + 2).kind == Token::Kind::text)
                return {keyed(on, {name_at + 2, name_at + 3}), end};
        }
        const bool is_a_statement =
            (tokens_.starts_a_line(start) || tokens_.is_any(start - 1, " ; { } then else ")) &&
            !tokens_.is_any(start - 1, " && || and or ( , = ") &&
            (tokens_.starts_a_line(end) || tokens_.is_any(end, " ; } end "));
        std::vector<Thing*> given = function != nullptr
                                        ? arguments_for(*function, name_at + 1, scope)
                                        : arguments(name_at + 1, scope);
        const bool is_a_lookup = !is_a_statement && names_a_lookup(name) && are_plain(given);
        const bool is_silenced = function != nullptr && is_a_statement && are_plain(given) &&
                                 callees_.is_beside_the_point(*function, !follows_lookups_);
        // Compiled code can be silenced only by leaving the statement out.
        const bool is_followed = types_.are_declared()
                                     ? !is_silenced || start >= outline_.own_tokens
                                     : !is_silenced && (follows_lookups_ || !is_a_lookup);
        if (function != nullptr && is_followed) {
            if (on != nullptr && on->owner.empty()) on->owner = function->owner;
            const bool extends_it = on != nullptr && types_.are_declared() && !function->receiver;
            if (extends_it) given.insert(given.begin(), on);
            return {follow(*function, on, given), end};
        }
        if (is_silenced) silenced_ = start;
        // What Graze cannot see may change whatever it is handed.
        for (const Thing* thing : given) {
            if (function == nullptr && !thing->is_a_leaf()) trace_.touches.push_back({thing, true});
        }
        if (Thing* value = built_in_call(on, name, given)) return {value, end};
        Thing* callee = on != nullptr ? member(on, name) : global(name, name_at);
        callee->is_called = true;
        callee->is_silenced = is_silenced;
        callee->is_called_on_itself = tokens_[name_at - 1] == ":" && on != nullptr;
        callee->argument_count = given.size();
        callee->indexes.push_back(tokens_.inside(name_at + 1));
        if (is_a_statement) return {made(Origin::local), end};
        if (callee->result == nullptr) callee->result = made(Origin::result, "", callee);
        return {callee->result, end};
    }

    Callees callees_;
    bool follows_lookups_;
    std::vector<std::size_t> active_;  ///< Where the bodies start that are being followed.
    std::map<std::pair<const Thing*, std::string_view>, Thing*> aliases_;
    std::size_t silenced_ = 0;  ///< Where the last such call starts.
    int depth_ = 0;
};

}  // namespace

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
