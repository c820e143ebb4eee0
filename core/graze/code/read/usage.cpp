// Follows paths such as `a.body.pos.x` through a function's text, its locals and its helpers.
#include <algorithm>
#include <map>
#include <optional>
#include <string_view>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/listed_shape.hpp"
#include "graze/code/read/outline.hpp"
#include "graze/code/read/outline_index.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

constexpr int deepest_pattern = 3;
constexpr std::size_t longest_path = 5;
constexpr std::size_t most_parts = 48;
constexpr std::string_view signs = " + - * / < > <= >= ^ % += -= ** // ";

/// A variable, or a member of one.
struct UsedPath {
    Variable* root = nullptr;
    std::vector<std::string> members;

    bool operator==(const UsedPath&) const = default;
};

/// Null if there is no room for it.
Variable* part_made(Variable& variable, const std::string& name) {
    const auto found = std::ranges::find(variable.parts, name, &Variable::name);
    if (found != variable.parts.end()) return &*found;
    if (variable.parts.size() == most_parts) return nullptr;
    variable.members.insert(name);
    return &variable.parts.emplace_back(Variable{name});
}

Variable& end_of(const UsedPath& path) {
    Variable* variable = path.root;
    for (const std::string& member : path.members) {
        if (Variable* part = part_made(*variable, member)) variable = part;
    }
    return *variable;
}

void merge_usage(Variable& variable, const Variable& other, std::size_t depth) {
    if (variable.items.empty()) variable.items = other.items;
    variable.numbered = max(variable.numbered, other.numbered);
    variable.numbered_points = max(variable.numbered_points, other.numbered_points);
    for (const auto flag :
         {&Variable::is_listed, &Variable::is_flat, &Variable::is_a_grid, &Variable::is_looked_up,
          &Variable::holds_numbers, &Variable::is_calculated_with, &Variable::is_changed,
          &Variable::is_tested})
        variable.*flag = variable.*flag || other.*flag;
    if (depth >= longest_path) return;
    for (const std::string& member : other.members) part_made(variable, member);
    for (const Variable& theirs : other.parts) {
        Variable* part = part_made(variable, theirs.name);
        if (part == nullptr) continue;
        part->is_called = part->is_called || theirs.is_called;
        part->takes_arguments = part->takes_arguments || theirs.takes_arguments;
        merge_usage(*part, theirs, depth + 1);
    }
}

/// A path is given to a helper, so what that does with it counts too.
struct Handover {
    UsedPath path;
    std::size_t helper = 0;
    std::optional<std::size_t> position;  ///< Empty for its receiver.

    bool operator==(const Handover&) const = default;

    void take_usage(const Outline& outline) const {
        const Function& function = outline.functions[helper];
        const Variable given =
            position ? function.parameters[*position] : function.receiver.value();
        merge_usage(end_of(path), given, path.members.size());
    }
};

class BodyStudy {
public:
    BodyStudy(const Outline& outline, const Function& function)
        : outline_(outline),
          index_(index_of(outline)),
          function_(function),
          tokens_(outline.tokens),
          grammar_(support_for(outline.language).grammar),
          is_typed_(facts_of(outline.language).is_compiled) {}

    void follow(Variable& variable) {
        if (!variable.name.empty()) return paths_[variable.name].push_back({&variable});
        for (const std::string& member : std::set(variable.members)) {
            part_made(variable, member);
            paths_[member].push_back({&variable, {member}});
        }
    }

    /// In a compiled method, its members need no `this`.
    void follow_receiver(Variable& receiver) {
        follow(receiver);
        if (!is_typed_) return;
        receiver_ = &receiver;
        if (const auto found = index_.fields.find(function_.owner); found != index_.fields.end())
            fields_ = &found->second;
    }

    /// `list[i]`, `it of list`, `it in ipairs(list)` and `list.some(it => …)` stand for the item.
    void follow_items(std::string_view list, Variable& item) {
        for (std::size_t at = function_.body.begin; at < function_.body.end; ++at) {
            if (tokens_[at] != list || is_a_member(tokens_, at)) continue;
            const std::size_t word =
                at - (tokens_.is_any(at - 2, " ipairs pairs enumerate ") ? 3 : 1);
            if (tokens_[at + 1] == "[") {
                walk({&item}, at, tokens_.after(at + 1));
            } else if (tokens_.is_any(at + 2, " some forEach ")) {
                add_alias(tokens_[at + (tokens_[at + 4] == "(" ? 5 : 4)], {&item});
            } else if (tokens_.is_any(word, " of in ")) {
                add_alias(tokens_[word - 1], {&item});
            }
        }
    }

    std::vector<Handover> run() {
        for (std::size_t at = function_.body.begin; at < function_.body.end; ++at) {
            if (!tokens_.at(at).is_word() || is_a_member(tokens_, at)) continue;
            if (const auto known = paths_.find(tokens_[at]); known != paths_.end()) {
                for (const UsedPath& path : std::vector(known->second)) walk(path, at, at + 1);
            } else if (is_a_bare_member(at)) {
                UsedPath path{receiver_};
                const std::size_t past = step_to(path, tokens_[at], at + 1);
                walk(path, at, past);
            }
        }
        return std::move(handovers_);
    }

private:
    bool is_a_bare_member(std::size_t at) const {
        return receiver_ != nullptr && (index_.has_method(function_.owner, tokens_[at]) ||
                                        (fields_ != nullptr && fields_->contains(tokens_[at])));
    }

    void hand_over(Handover handover) {
        if (std::ranges::count(handovers_, handover) == 0)
            handovers_.push_back(std::move(handover));
    }

    /// Those of its own class if it has any, and otherwise the first few with that name.
    std::vector<std::size_t> helpers_named(std::string_view name, std::string_view owner) const {
        constexpr std::size_t most = 4;
        const bool is_its_own = index_.has_method(owner, name);
        std::vector<std::size_t> helpers;
        for (const std::size_t place : index_.functions_named(name)) {
            if (helpers.size() < most &&
                (!is_its_own || is_a_kind_of(outline_, owner, outline_.functions[place].owner)))
                helpers.push_back(place);
        }
        return helpers;
    }

    /// Adds a member to a path, and returns the place after it and any call of it.
    std::size_t step_to(UsedPath& path, std::string_view member, std::size_t past) {
        const bool is_a_call = tokens_[past] == "(";
        const std::string owner = path.members.empty() ? path.root->type.base : "";
        for (const std::size_t place : helpers_named(member, owner)) {
            const Function& method = outline_.functions[place];
            if (method.receiver && (is_a_call || (!owner.empty() && method.parameters.empty()))) {
                hand_over({path, place});
            } else if (tokens_[past - 2] == ":" && !method.parameters.empty()) {
                hand_over({path, place, 0});
            }
        }
        path.members.emplace_back(member);
        if (!is_a_call) return past;
        Variable& method = end_of(path);
        method.is_called = true;
        method.takes_arguments = method.takes_arguments || tokens_[past + 1] != ")";
        return tokens_.after(past);
    }

    bool starts_a_statement(std::size_t at) const {
        return tokens_.is_any(at - 1, " ; { } ) then else do ") ||
               (tokens_.starts_a_line(at) && !tokens_.is_any(at - 1, signs) &&
                !tokens_.is_any(at - 1, " ( [ , = && || and or return "));
    }

    /// Goes along `.b`, `["b"]`, `.get("b")` and `.getB()`.
    void walk(UsedPath path, std::size_t start, std::size_t past) {
        while (path.members.size() < longest_path) {
            const bool is_a_dot =
                tokens_.is_any(past, grammar_.member_signs) || tokens_[past] == "->";
            const std::string_view key = tokens_.at(past + (is_a_dot ? 3 : 1)).inside_quotes();
            if (!key.empty() && (is_a_dot ? tokens_[past + 1] == "get" : tokens_[past] == "[")) {
                past = step_to(path, key, tokens_.after(past + (is_a_dot ? 2 : 0)));
                continue;
            }
            if (!is_a_dot || !tokens_.at(past + 1).is_word()) break;
            const bool takes_arguments = tokens_[past + 2] == "(" && tokens_[past + 3] != ")";
            note_member(end_of(path), start, past + 1, takes_arguments);
            past = step_to(path, tokens_[past + 1], past + 2);
            if (takes_arguments) return;
        }
        Variable& variable = end_of(path);
        const bool is_a_local = past == start + 1 && !is_typed_;
        const std::size_t sign = tokens_[past] == "[" ? tokens_.after(past) : past;
        if (tokens_.is_any(sign, " = += -= *= /= ++ -- ") && (!is_a_local || sign != past))
            variable.is_changed = true;
        variable.is_flat = variable.is_flat || is_counted_in_twos(start, past);
        if (tokens_[past] == "[") return note_item(variable, start, past);
        if (!note_unpacking(path, start, past)) note_whole(path, start, past);
    }

    void note_member(Variable& variable, std::size_t start, std::size_t name,
                     bool takes_arguments) const {
        variable.is_listed =
            variable.is_listed || tokens_.is_any(name, " forEach map some every concat slice ");
        variable.is_changed = variable.is_changed || (takes_arguments && starts_a_statement(start));
        variable.is_flat = variable.is_flat || (tokens_[name] == "length" &&
                                                tokens_.joined({name + 3, name + 5}) == "+=2");
    }

    /// `for i = 1, #it, 2` or `range(0, len(it), 2)`.
    bool is_counted_in_twos(std::size_t start, std::size_t past) const {
        if (tokens_[start - 2] == "len") return tokens_.joined({past, past + 4}) == "),2)";
        past += tokens_[past] == "-" ? 2U : 0U;
        return tokens_[start - 1] == "#" && tokens_.joined({past, past + 3}) == ",2do";
    }

    void note_item(Variable& variable, std::size_t start, std::size_t opening) const {
        const Token& index = tokens_.at(opening + 1);
        const std::size_t past = tokens_.after(opening);
        const bool has_parts = tokens_.is_any(past, " . [ ");
        if (index.kind == Token::Kind::number && index.text.size() == 1 && past == opening + 3) {
            std::size_t& count = has_parts ? variable.numbered_points : variable.numbered;
            count = max(count,
                        static_cast<std::size_t>(index.text[0] - '0') + 1 - grammar_.first_index);
            return;
        }
        variable.is_indexed = true;
        variable.is_looked_up = variable.is_looked_up || past > opening + 5;
        variable.is_a_grid =
            variable.is_a_grid || (tokens_[past] == "[" && tokens_.at(past + 1).is_word());
        variable.holds_numbers =
            variable.holds_numbers ||
            (!has_parts && (tokens_.is_any(start - 1, signs) || tokens_.is_any(past, signs)));
    }

    void add_alias(std::string_view name, const UsedPath& path) {
        std::vector<UsedPath>& known = paths_[std::string(name)];
        const auto has_its_root = [&path](const UsedPath& other) {
            return other.root == path.root;
        };
        if (std::ranges::none_of(known, has_its_root)) known.push_back(path);
    }

    /// `x, y = it`, `[x, y] = it`, `{x, y} = it`, `x, y = unpack(it)` or `other = it`.
    bool note_unpacking(const UsedPath& path, std::size_t start, std::size_t past) {
        const bool is_call = tokens_[start - 1] == "(" && tokens_[start - 2] == "unpack";
        const std::size_t sign = is_call ? start - (tokens_[start - 3] == "." ? 5 : 3) : start - 1;
        const bool is_all = is_call || tokens_[past] == ";" ||
                            (tokens_.starts_a_line(past) && !tokens_.is_any(past, signs)) ||
                            (tokens_[past] == "," && (grammar_.has_patterns || is_typed_));
        if (tokens_[sign] != "=" || !is_all || sign == 0) return false;
        const auto start_of = [this](std::size_t last) {
            return tokens_.is_any(last, " ) ] } ") ? min(tokens_.partner(last), last) : last;
        };
        std::size_t first = start_of(sign - 1);
        while (first >= 2 && tokens_[first - 1] == "," && !grammar_.has_patterns && !is_typed_)
            first = start_of(first - 2);
        if (is_a_member(tokens_, first) ||
            (tokens_[first] == "[" && tokens_.at(first - 1).is_word() &&
             !tokens_.is_any(first - 1, " const let var ") && !tokens_.starts_a_line(first)))
            return true;
        Variable pattern;
        for (const Stretch part : tokens_.split_at_commas({first, sign}))
            pattern.items.push_back(untyped_variable(tokens_, part));
        const Variable& whole = pattern.items.size() == 1 ? pattern.items.front() : pattern;
        merge_usage(end_of(path), whole, path.members.size());
        if (!whole.name.empty()) add_alias(whole.name, path);
        for (const std::string& member : whole.members) {
            UsedPath inner = path;
            inner.members.push_back(member);
            add_alias(member, inner);
        }
        return true;
    }

    void note_whole(const UsedPath& path, std::size_t start, std::size_t past) {
        Variable& variable = end_of(path);
        const bool is_in_a_sum = tokens_.is_any(start - 1, signs) || tokens_.is_any(past, signs);
        variable.is_calculated_with = variable.is_calculated_with || is_in_a_sum;
        variable.is_tested =
            variable.is_tested ||
            (!is_in_a_sum &&
             (tokens_.is_any(start - 1, " if not ! typeof ") || tokens_[start - 2] == "if" ||
              tokens_.is_any(past, " && || and or then ? ?? !== != ~= is ")));
        variable.is_listed =
            variable.is_listed || tokens_.is_any(start - 1, " of in # ") ||
            (tokens_[start - 1] == "(" && (tokens_.is_any(start - 2, " ipairs enumerate zip ") ||
                                           (tokens_[start - 2] == "len" && tokens_[past] == ")")));
        const bool is_alone = tokens_.is_any(past, " ) , ; ") || tokens_.starts_a_line(past);
        if (is_alone || tokens_.is_any(past, " ] } ")) note_a_loop_over_shapes(path, start);
        if (tokens_[start - 1] == "&" || tokens_.is_any(start - 1, " * ref ")) --start;
        if (is_alone && tokens_.is_any(start - 1, " ( , = ")) note_place_in_a_list(path, start);
    }

    /// In `for p, q in [(a, b), (b, a)]` and `[a, b].map(p => …)`, the loop's names stand for it.
    void note_a_loop_over_shapes(const UsedPath& path, std::size_t start) {
        constexpr std::size_t longest = 12;
        if (!tokens_.is_any(start - 1, " ( [ { , ")) return;
        const std::size_t closing = start + (tokens_[start + 1] == "," ? 3 : 1);
        if (tokens_[closing] == "]" && tokens_.is_any(closing + 2, " map forEach some every ")) {
            const std::size_t name = closing + (tokens_[closing + 4] == "(" ? 5 : 4);
            return add_alias(tokens_[name], path);
        }
        std::size_t at = start - 1;
        while (at + longest > start && at > 0 && !tokens_.is_any(at, " in of ") &&
               (tokens_.is_any(at, " ( ) [ { , ipairs ") || paths_.contains(tokens_[at])))
            --at;
        const bool is_written_out =
            tokens_.is_any(at + 1, " ( [ ") || tokens_[at + 2] == "{" || tokens_[at + 3] == "{";
        if (!tokens_.is_any(at, " in of ") || !is_written_out) return;
        for (; tokens_.at(at - 1).is_word() && tokens_.is_any(at, " in of , "); at -= 2)
            add_alias(tokens_[at - 1], path);
    }

    /// Among a call's arguments, or the values of `p, q = a.pos, b.pos`.
    void note_place_in_a_list(const UsedPath& path, std::size_t start) {
        std::size_t opening = start - 1;
        std::size_t position = 0;
        for (; opening < tokens_.size() && !tokens_.is_any(opening, " ( [ { = "); --opening) {
            if (tokens_[opening] == ",") ++position;
            if (tokens_.is_any(opening, " ) ] } "))
                opening = min(tokens_.partner(opening), opening);
            if (start - opening > 200) return;
        }
        if (tokens_[opening] == "=") {
            std::size_t first = opening - 1;
            while (tokens_[first - 1] == "," && tokens_.at(first - 2).is_word()) first -= 2;
            if (first + 1 < opening && first + 2 * position < opening &&
                !is_a_member(tokens_, first))
                add_alias(tokens_[first + 2 * position], path);
            return;
        }
        if (tokens_[opening] != "(" || tokens_.is_any(opening - 3, " Math math np ")) return;
        const bool is_its_own =
            !is_a_member(tokens_, opening - 1) || tokens_.is_any(opening - 3, " this self ");
        // `Circle.contains(it)` says nothing of what `Rectangle.contains` reads.
        const std::string_view owner = is_its_own ? function_.owner : tokens_[opening - 3];
        for (const std::size_t place : helpers_named(tokens_[opening - 1], owner)) {
            const Function& helper = outline_.functions[place];
            const std::size_t own =
                position + (tokens_[opening - 2] == ":" && !helper.receiver ? 1 : 0);
            if (own < helper.parameters.size()) hand_over({path, place, own});
        }
    }

    const Outline& outline_;
    const OutlineIndex& index_;
    const Function& function_;
    const Tokens& tokens_;
    const Grammar& grammar_;
    bool is_typed_;
    Variable* receiver_ = nullptr;
    const OutlineIndex::Names* fields_ = nullptr;  ///< Of its receiver.
    /// What each name in the function may stand for.
    std::map<std::string, std::vector<UsedPath>, std::less<>> paths_;
    std::vector<Handover> handovers_;
};

/// `origin[axis] - 1` is of a vector, and `corners[i]` of a list.
void conclude_usage(Variable& variable) {
    if (variable.holds_numbers) variable.numbered = max<std::size_t>(variable.numbered, 2);
    variable.is_listed = variable.is_listed || (variable.is_indexed && !variable.holds_numbers) ||
                         variable.numbered_points > 2 || variable.is_flat;
    for (Variable& part : variable.parts) conclude_usage(part);
}

/// As `dx = dx or self.x - other.x` says, which is how some languages give a default.
bool falls_back_on_a_member(const Tokens& tokens, const Function& function,
                            const std::string& name) {
    for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
        if (tokens[at] == name && tokens[at + 1] == "=" && tokens[at + 2] == name &&
            tokens.is_any(at + 3, " or || ?? ") && tokens[at + 5] == ".")
            return true;
    }
    return false;
}

/// Studies its helpers first, down to a depth that no real test has.
void study_function(Outline& outline, std::size_t place, std::vector<bool>& is_begun, int depth) {
    constexpr int deepest_call = 12;
    if (is_begun[place] || depth > deepest_call) return;
    is_begun[place] = true;
    Function& function = outline.functions[place];
    BodyStudy study(outline, function);
    for (Variable& parameter : function.parameters) {
        parameter.has_default |= falls_back_on_a_member(outline.tokens, function, parameter.name);
        study.follow(parameter);
    }
    if (function.receiver) study.follow_receiver(*function.receiver);
    for (const Handover& handover : study.run()) {
        study_function(outline, handover.helper, is_begun, depth + 1);
        handover.take_usage(outline);
    }
    std::ranges::for_each(function.parameters, conclude_usage);
    if (function.receiver) conclude_usage(*function.receiver);
}

}  // namespace

Variable untyped_variable(const Tokens& tokens, Stretch stretch, int depth) {
    Variable variable{.has_default = tokens.find(stretch, " = ") < stretch.end};
    if (tokens.at(stretch.begin).is_word()) variable.name = tokens[stretch.begin];
    if (!tokens.is_any(stretch.begin, " ( [ { ") || depth == deepest_pattern) return variable;
    for (const Stretch part : tokens.split_at_commas(tokens.inside(stretch.begin))) {
        if (tokens[stretch.begin] == "{") {
            variable.members.emplace(tokens[part.begin]);
        } else {
            variable.items.push_back(untyped_variable(tokens, part, depth + 1));
        }
    }
    return variable;
}

void study_usage(Outline& outline) {
    std::vector<bool> is_begun(outline.functions.size());
    for (std::size_t place = 0; place < outline.functions.size(); ++place) {
        const Function& function = outline.functions[place];
        // Any object may turn out to have a getter or a property.
        if (!function.is_elsewhere || (function.receiver && function.parameters.empty()))
            study_function(outline, place, is_begun, 0);
    }
}

std::optional<Variable> study_items(const Outline& outline, const Function& function,
                                    const Variable& list, bool follows_helpers) {
    Variable item{list.name + "[i]"};
    BodyStudy study(outline, function);
    study.follow_items(list.name, item);
    for (const Handover& handover : study.run()) {
        if (!follows_helpers) return std::nullopt;
        handover.take_usage(outline);
    }
    conclude_usage(item);
    return item;
}

void study_names(const Outline& outline, const Function& function,
                 std::vector<Variable>& variables) {
    for (const Function* user : needs_of(outline, function).functions) {
        if (user->is_elsewhere) continue;
        BodyStudy study(outline, *user);
        for (Variable& variable : variables) {
            if (std::ranges::count(user->parameters, variable.name, &Variable::name) == 0)
                study.follow(variable);
        }
        for (const Handover& handover : study.run()) handover.take_usage(outline);
    }
    std::ranges::for_each(variables, conclude_usage);
}

}  // namespace graze::code
