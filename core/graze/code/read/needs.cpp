#include "graze/code/read/needs.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/getters.hpp"
#include "graze/code/read/outline_index.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

/// As in `(x1, y1), (x2, y2) = ends`.
bool is_in_nested_targets(const Tokens& tokens, std::size_t at) {
    const auto is_of_a_pattern = [&tokens](std::size_t i) {
        return tokens.is_any(i, " ( ) , ") || (tokens.at(i).is_word() && tokens[i + 1] != "(");
    };
    std::size_t first = at;
    while (first > 0 && !tokens.starts_a_line(first) && is_of_a_pattern(first - 1)) --first;
    if (tokens[first] != "(" || !tokens.starts_a_line(first)) return false;
    while (is_of_a_pattern(at)) ++at;
    return tokens[at] == "=" && tokens.at(at).line == tokens.at(first).line;
}

bool introduces_a_local(const Tokens& tokens, std::size_t at) {
    // In `name: Type = value`, the type is none.
    const auto is_annotated = [&tokens](std::size_t name) {
        return tokens[name + 1] == ":" && tokens.at(name + 2).is_word() &&
               !tokens.starts_a_line(name + 2) && tokens.is_any(name + 3, " = [ ") &&
               tokens[name] != "else" &&
               (tokens.starts_a_line(name) || tokens.is_any(name - 1, " let const var "));
    };
    if (is_annotated(at) || is_annotated(at - 2)) return is_annotated(at);
    const std::size_t past = past_targets(tokens, at);
    // As in `Vec a;`.
    const bool follows_its_type =
        tokens[past] == ";" && tokens.at(at - 1).is_word() && tokens.is_any(at - 2, " ; { } ") &&
        !tokens.is_any(at - 1, " return else throw delete yield await extern global ");
    return follows_its_type || is_in_nested_targets(tokens, at) ||
           tokens.is_any(past, " = in of => ") ||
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

bool is_of_a_library(const Tokens& tokens, std::size_t at) {
    return is_a_member(tokens, at) && tokens.is_any(at - 2, " Math math console pygame np std ");
}

std::vector<const Function*> with_helpers(const Outline& outline, const Function& function) {
    const Tokens& tokens = outline.tokens;
    const OutlineIndex& index = index_of(outline);
    std::vector<const Function*> used{&function};
    std::set<std::size_t> bodies{function.body.begin};
    for (std::size_t next = 0; next < used.size(); ++next) {
        const Stretch body = used[next]->body;
        for (std::size_t at = body.begin; at < body.end; ++at) {
            if (!tokens.at(at).is_word()) continue;
            for (const std::size_t place : index.functions_named(tokens[at])) {
                const Function& helper = outline.functions[place];
                const bool may_be_a_property =
                    helper.receiver && helper.parameters.empty() &&
                    (is_a_member(tokens, at) || helper.owner == used[next]->owner);
                if ((tokens[at + 1] == "(" || may_be_a_property) && !is_of_a_library(tokens, at) &&
                    bodies.insert(helper.body.begin).second)
                    used.push_back(&helper);
            }
        }
    }
    return used;
}

void add_member_names(std::set<std::string>& names, const Outline& outline, Stretch stretch) {
    const Tokens& tokens = outline.tokens;
    const bool has_patterns = support_for(outline.language).grammar.has_patterns;
    const bool has_bare_fields = facts_of(outline.language).is_compiled;
    for (std::size_t at = stretch.begin; at < stretch.end; ++at) {
        const Token& token = tokens.at(at);
        const bool is_of_an_object = is_a_member(tokens, at) || tokens[at - 1] == ":";
        if (token.is_word() && tokens[at + 1] == "(" && is_of_an_object &&
            !is_of_a_library(tokens, at))
            names.insert(std::string(token.text) + "()");
        if (token.is_word() && tokens[at + 1] != "(" &&
            (has_bare_fields || is_a_member(tokens, at)) && !is_of_a_library(tokens, at))
            names.emplace(token.text);
        if (token.text == "collide_rect" || token.text == "collide_circle")
            names.insert({"rect", "radius"});
        if (!token.inside_quotes().empty() && tokens.is_any(at - 1, " [ ( { , "))
            names.emplace(token.inside_quotes());
        if (!has_patterns || token.text != "{" || !tokens.is_any(at - 1, " const let var ( , : "))
            continue;
        for (const Stretch part : tokens.split_at_commas(tokens.inside(at)))
            names.emplace(tokens[part.begin]);
    }
}

/// `name(…)`, `name.call(…)`, `Name.CONSTANT` and `name: …` read no value of the game's.
bool is_read_as_a_value(const Tokens& tokens, std::size_t at) {
    if (tokens.is_any(at + 1, " ( :: ") || tokens[at - 1] == "new") return false;
    if (tokens[at + 1] == ":" && tokens.is_any(at - 1, " { , ")) return false;
    // Nor does `Name.Inner.call(…)`.
    if (tokens[at][0] <= 'Z' && tokens[at + 1] == "." && tokens[at + 3] == "." &&
        tokens[at + 5] == "(")
        return false;
    return !tokens.is_any(at + 1, " . : ") ||
           (tokens[at + 3] != "(" && !is_named_as_a_constant(tokens[at + 2]));
}

/// In Lua a class is a table, which its own code names to make or to check an object.
bool is_a_metatable(const Outline& outline, const Function& user, std::size_t at) {
    return index_of(outline).methods.contains(outline.tokens[at]) &&
           !outline.tokens.is_any(at + 1, " . : [ ") &&
           (calls(outline, user, "setmetatable") || calls(outline, user, "getmetatable"));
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
    const auto& declared = index_of(outline).globals;
    const auto is_anothers = [&needs](std::size_t body) {
        return std::ranges::none_of(
            needs.functions, [body](const Function* own) { return own->body.begin == body; });
    };
    const auto global_at = [&](const std::string& word, std::size_t at) {
        const auto found = declared.find(word);
        if (found == declared.end() || found->second.scope.empty()) return found;
        const Stretch scope = found->second.scope;
        const bool is_in_scope = at >= scope.begin && at < scope.end && is_anothers(scope.begin);
        return is_in_scope ? found : declared.end();
    };
    for (const Function* user : needs.functions) {
        if (user != &function && is_a_given_getter(outline, *user)) continue;
        const std::set<std::string> locals = locals_of(tokens, *user);
        needs.locals.insert(locals.begin(), locals.end());
        for (std::size_t at = user->body.begin; at < user->body.end; ++at) {
            const std::string word(tokens[at]);
            if (needs.constant.empty() && is_a_constant_of_its_own(tokens.at(at)))
                needs.constant = word;
            if (!tokens.at(at).is_word()) continue;
            (is_a_member(tokens, at) ? needs.members : needs.words).insert(word);
            const auto found = global_at(word, at);
            // A name in capitals may be a macro, or come from another file.
            const bool is_outer = is_named_as_a_constant(word) ||
                                  (found != declared.end() && !is_a_member(tokens, at));
            if (!is_outer || locals.contains(word) || !is_read_as_a_value(tokens, at) ||
                is_a_metatable(outline, *user, at) ||
                std::ranges::count(needs.outer, word, &Needs::Outer::name) > 0)
                continue;
            const bool is_state = found != declared.end() &&
                                  (found->second.starts_empty ||
                                   std::ranges::any_of(found->second.setters, is_anothers));
            needs.outer.push_back({word, user, is_state});
        }
    }
    return needs;
}

std::set<std::string> member_names(const Outline& outline) {
    std::set<std::string> names;
    add_member_names(names, outline, {0, outline.own_tokens});
    return names;
}

std::set<std::string> member_names(const Outline& outline, const Function& function) {
    constexpr std::size_t most_helpers = 60;
    // One that is made as its file runs may read anything.
    if (function.body.empty()) return member_names(outline);
    std::vector<const Function*> used = with_helpers(outline, function);
    used.resize(min(used.size(), most_helpers));
    std::set<std::string> names;
    for (const Function* user : used) {
        if (user != &function && is_a_given_getter(outline, *user)) continue;
        add_member_names(names, outline, user->body);
        for (const Variable& parameter : user->parameters)
            names.insert(parameter.members.begin(), parameter.members.end());
    }
    return names;
}

std::vector<std::string> free_names(const Outline& outline, const Function& function) {
    const Tokens& tokens = outline.tokens;
    std::vector<std::string> names;
    for (const Function* user : with_helpers(outline, function)) {
        if (user->is_elsewhere) continue;
        const std::set<std::string> locals = locals_of(tokens, *user);
        for (std::size_t at = user->body.begin; at < user->body.end; ++at) {
            const std::string word(tokens[at]);
            const bool is_a_key = tokens[at + 1] == ":" && tokens.is_any(at - 1, " { , ");
            if (tokens.at(at).is_word() && !is_a_member(tokens, at) && !is_a_key &&
                !tokens.is_any(at + 1, " ( :: ") && !locals.contains(word) &&
                std::ranges::count(names, word) == 0 && !is_keyword(word, outline.language))
                names.push_back(word);
        }
    }
    return names;
}

bool calls(const Outline& outline, const Function& function, std::string_view name) {
    for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
        if (outline.tokens[at] == name && outline.tokens[at + 1] == "(") return true;
    }
    return false;
}

bool measures_a_distance(const Outline& outline, const Needs& needs) {
    const Tokens& tokens = outline.tokens;
    const auto says_so = [](std::string_view name) {
        return std::ranges::any_of(words_in(name), [](const std::string& word) {
            return is_among(word,
                            " sqrt sqrtf hypot hypotf pow powf sq dist distance length len "
                            "magnitude mag norm dot circle circles ");
        });
    };
    return std::ranges::any_of(needs.functions, [&](const Function* user) {
        for (std::size_t at = user->body.begin; at < user->body.end; ++at) {
            const bool is_a_square =
                tokens[at] == "*" && (tokens[at - 1] == tokens[at + 1] ||
                                      (tokens[at - 1] == ")" && tokens[at + 1] == "(") ||
                                      (tokens[at - 2] == "." && tokens[at - 1] == tokens[at + 3]));
            if (is_a_square || tokens.is_any(at, " ** ^ ") || says_so(tokens[at])) return true;
        }
        return says_so(user->name);
    });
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
