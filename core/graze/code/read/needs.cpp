#include "graze/code/read/needs.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "graze/text/format.hpp"

namespace graze::code {
namespace {

bool is_a_member(const Tokens& tokens, std::size_t at) {
    return tokens.is_any(at - 1, " . ?. -> :: ");
}

bool is_in_capitals(std::string_view word) {
    return word.size() > 2 &&
           std::ranges::none_of(word, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

/// The place after `name`, `name, other` or `name}`, where an `=` would make them targets.
std::size_t past_targets(const Tokens& tokens, std::size_t at) {
    ++at;
    while (tokens[at] == "," && tokens.at(at + 1).is_word()) at += 2;
    return tokens.is_any(at, " ] } ") ? at + 1 : at;
}

bool introduces_a_local(const Tokens& tokens, std::size_t at) {
    const std::size_t past = past_targets(tokens, at);
    return tokens.is_any(past, " = in of => ") ||
           (tokens[past] == ")" && tokens[past + 1] == "=>") ||
           tokens.is_any(at - 1, " let const var local for lambda function def float double int ");
}

void add_names(std::set<std::string>& names, const Variable& variable) {
    names.insert(variable.name);
    if (variable.name.empty()) names.insert(variable.members.begin(), variable.members.end());
    for (const Variable& item : variable.items) add_names(names, item);
}

std::set<std::string> locals_of(const Tokens& tokens, const Function& function) {
    std::set<std::string> locals;
    for (const Variable& parameter : function.parameters) add_names(locals, parameter);
    if (function.receiver) locals.insert(function.receiver->name);
    for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
        if (tokens.at(at).is_word() && !is_a_member(tokens, at) && introduces_a_local(tokens, at))
            locals.emplace(tokens[at]);
    }
    return locals;
}

std::vector<const Function*> with_helpers(const Outline& outline, const Function& function) {
    std::multimap<std::string_view, const Function*> unused;
    for (const Function& other : outline.functions) {
        if (other.body.begin != function.body.begin) unused.emplace(other.name, &other);
    }
    std::vector<const Function*> used{&function};
    for (std::size_t next = 0; next < used.size(); ++next) {
        const Stretch body = used[next]->body;
        for (std::size_t at = body.begin; at < body.end; ++at) {
            if (outline.tokens[at + 1] != "(") continue;
            const auto [first, last] = unused.equal_range(outline.tokens[at]);
            for (auto helper = first; helper != last; ++helper) used.push_back(helper->second);
            unused.erase(first, last);
        }
    }
    return used;
}

/// The names that are declared outside every function, and whether each is state.
std::map<std::string_view, bool> outer_names(const Outline& outline) {
    const Tokens& tokens = outline.tokens;
    std::vector<bool> is_in_a_function(tokens.size());
    for (const Function& function : outline.functions) {
        for (std::size_t at = function.body.begin; at < function.body.end; ++at)
            is_in_a_function[at] = true;
    }
    std::map<std::string_view, bool> names;
    for (std::size_t at = 0; at < tokens.size();
         at = tokens[at] == "(" ? tokens.after(at) : at + 1) {
        if (is_in_a_function[at] || !tokens.at(at).is_word() || is_a_member(tokens, at)) continue;
        const std::size_t past = past_targets(tokens, at);
        if (tokens[past] == "=") {
            names[tokens[at]] = tokens.is_any(past + 1, " null None nil nullptr undefined ") ||
                                is_among(tokens.joined({past + 1, past + 3}), " [] {} ");
        } else if (tokens.is_any(at - 1, " let var local ") ||
                   (tokens[past] == ";" && tokens.at(at - 1).is_word())) {
            for (std::size_t name = at; name < past; name += 2) names.emplace(tokens[name], true);
        }
    }
    return names;
}

/// Whether a function that is not among `ours` sets it, or one of its members.
bool is_set_elsewhere(const Outline& outline, std::string_view name,
                      const std::vector<const Function*>& ours) {
    const Tokens& tokens = outline.tokens;
    const auto sets_it = [&](const Function& other) {
        const auto is_ours = [&other](const Function* own) {
            return own->body.begin == other.body.begin;
        };
        for (std::size_t at = other.body.begin; at < other.body.end; ++at) {
            if (tokens[at] != name || is_a_member(tokens, at) ||
                tokens.is_any(at - 1, " let const var local float double int "))
                continue;
            if (tokens.is_any(tokens[at + 1] == "." ? at + 3 : at + 1, " = += -= *= /= ++ -- "))
                return std::ranges::none_of(ours, is_ours);
        }
        return false;
    };
    return std::ranges::any_of(outline.functions, sets_it);
}

/// `name(…)`, `name.call(…)`, `Name.CONSTANT` and `name: …` read no value of the game's.
bool is_read_as_a_value(const Tokens& tokens, std::size_t at) {
    if (tokens.is_any(at + 1, " ( :: ") || tokens[at - 1] == "new") return false;
    if (tokens[at + 1] == ":" && tokens.is_any(at - 1, " { , ")) return false;
    return !tokens.is_any(at + 1, " . : ") ||
           (tokens[at + 3] != "(" && !is_in_capitals(tokens[at + 2]));
}

bool is_a_constant_of_its_own(const Token& token) {
    if (token.kind != Token::Kind::number) return false;
    const std::optional<double> value =
        parse_number(token.text.substr(0, token.text.find_last_not_of("fFdD") + 1));
    const bool is_of_a_formula = value == 0.5 || value == 1.0 || value == 2.0 || value == 3.0 ||
                                 value == 4.0 || value == 90.0 || value == 180.0 || value == 360.0;
    // Tolerances and infinities lie outside this range.
    return value >= 0.05 && value < 5000.0 && !is_of_a_formula;
}

}  // namespace

Needs needs_of(const Outline& outline, const Function& function) {
    const Tokens& tokens = outline.tokens;
    Needs needs{with_helpers(outline, function)};
    const std::map<std::string_view, bool> declared = outer_names(outline);
    for (const Function* user : needs.functions) {
        const std::set<std::string> locals = locals_of(tokens, *user);
        needs.locals.insert(locals.begin(), locals.end());
        for (std::size_t at = user->body.begin; at < user->body.end; ++at) {
            const std::string word(tokens[at]);
            if (needs.constant.empty() && is_a_constant_of_its_own(tokens.at(at)))
                needs.constant = word;
            if (!tokens.at(at).is_word()) continue;
            (is_a_member(tokens, at) ? needs.members : needs.words).insert(word);
            const auto found = declared.find(word);
            // A name in capitals may be a macro, or come from another file.
            const bool is_outer =
                is_in_capitals(word) || (found != declared.end() && !is_a_member(tokens, at));
            if (!is_outer || locals.contains(word) || !is_read_as_a_value(tokens, at) ||
                std::ranges::count(needs.outer, word, &Needs::Outer::name) > 0)
                continue;
            const bool is_state =
                found != declared.end() &&
                (found->second || is_set_elsewhere(outline, word, needs.functions));
            needs.outer.push_back({word, user, is_state});
        }
    }
    return needs;
}

bool calls(const Outline& outline, const Function& function, std::string_view name) {
    for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
        if (outline.tokens[at] == name && outline.tokens[at + 1] == "(") return true;
    }
    return false;
}

bool reads_an_argument(const Outline& outline, const Function& function) {
    // One that is made as its file runs has no text to look at.
    if (function.body.empty()) return true;
    std::set<std::string> names{"...", "arguments"};
    for (const Variable& parameter : function.parameters) add_names(names, parameter);
    if (function.receiver) names.insert(function.receiver->name);
    const bool has_bare_fields = function.receiver && facts_of(outline.language).is_compiled;
    for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
        const Token& token = outline.tokens.at(at);
        if (names.contains(std::string(token.text)) ||
            (has_bare_fields && token.is_word() && !is_keyword(token.text, outline.language)))
            return true;
    }
    return false;
}

}  // namespace graze::code
