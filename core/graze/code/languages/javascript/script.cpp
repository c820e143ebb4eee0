#include "graze/code/languages/javascript/script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "graze/code/languages/javascript/syntax.hpp"
#include "graze/code/read/game_words.hpp"
#include "graze/geometry/vec2.hpp"
#include "graze/text/format.hpp"

namespace graze::code::js {
namespace {

class ScopeReader {
public:
    explicit ScopeReader(Script& script) : script_(script), tokens_(script.tokens) {}

    void read_statements(std::size_t scope, int depth) {
        const Stretch body = script_.scopes[scope].body;
        const std::size_t first = script_.statements.size();
        for (std::size_t at = body.begin; at < body.end;)
            at = max(read_statement({at, body.end}, scope), at + 1);
        const std::size_t end = script_.statements.size();
        for (std::size_t holder = first; holder < end; ++holder)
            find_scopes(script_.statements[holder].code, scope, holder, depth);
    }

private:
    std::size_t read_statement(Stretch rest, std::size_t scope) {
        std::size_t at = scope == 0 ? read_module_clause(script_, rest.begin) : rest.begin;
        if (at != rest.begin || tokens_[at] == ";") return at;
        const bool is_exported = tokens_[at] == "export";
        const bool is_default = is_exported && tokens_[at + 1] == "default";
        at += is_default ? 2U : is_exported ? 1U : 0U;
        const bool is_an_object = is_default && tokens_[at] == "{";
        const Stretch whole{at, is_an_object ? end_of_expression(tokens_, {at, rest.end})
                                             : end_of_statement(tokens_, {at, rest.end})};
        for (Statement& statement : statements_in(whole, is_default)) {
            statement.scope = scope;
            statement.whole = whole;
            for (const std::string& name : statement.declares) {
                if (is_exported) script_.exports[is_default ? "default" : name] = name;
            }
            script_.add(std::move(statement));
        }
        if (is_exported) script_.module_words.push_back({rest.begin, at});
        return whole.end;
    }

    std::vector<Statement> statements_in(Stretch code, bool is_default) const {
        using Kind = Statement::Kind;
        const std::size_t at = code.begin;
        const auto valued = [code](const std::string& name) {
            return Statement{.kind = Kind::variable,
                             .code = code,
                             .declares = {name},
                             .lead = fmt::format("var {} = ", name)};
        };
        if (const auto function = function_at(tokens_, at); function && !function->name.empty()) {
            return {
                {.kind = Kind::function, .code = code, .declares = {std::string(function->name)}}};
        }
        if (tokens_[at] == "class" && is_a_name(tokens_, at + 1))
            return {valued(std::string(tokens_[at + 1]))};
        if (is_default) return {valued(default_export)};
        if (!tokens_.is_any(at, " var let const ")) return {{.code = code}};
        std::vector<Statement> all;
        for (const Stretch part :
             tokens_.split_at_commas({at + 1, code.end - (tokens_[code.end - 1] == ";" ? 1 : 0)})) {
            all.push_back({.kind = Kind::variable, .code = part, .lead = "var "});
            add_bound_names(tokens_, part, all.back().declares);
        }
        return all;
    }

    /// It is called at once, or is handed to `define` or to a function that is.
    bool is_a_wrapper(const FunctionLiteral& function) const {
        std::size_t past = function.whole.end;
        const std::size_t opening = tokens_[past] == ")" ? tokens_.partner(past) : tokens_.size();
        if (opening < past && tokens_.is_any(opening - 1, " define ) } ")) return true;
        if (opening + 1 == function.whole.begin) ++past;
        return tokens_[past] == "(" ||
               (tokens_[past] == "." && tokens_.is_any(past + 1, " call apply "));
    }

    void find_scopes(Stretch code, std::size_t parent, std::size_t holder, int depth) {
        const bool is_declared = script_.statements[holder].kind == Statement::Kind::function;
        for (std::size_t at = code.begin; at < code.end && depth < deepest_nesting;) {
            const std::optional<FunctionLiteral> literal = function_at(tokens_, at);
            const std::optional<FunctionLiteral> function =
                literal ? literal : method_at(tokens_, at);
            Scope scope{.kind = Scope::Kind::block, .parent = parent, .holder = holder};
            if (function) {
                const bool has_braces = tokens_[function->body.begin] == "{";
                scope.kind = literal && has_braces && !is_declared && is_a_wrapper(*function)
                                 ? Scope::Kind::wrapper
                                 : Scope::Kind::function;
                scope.whole = {function->parameters.begin, min(function->whole.end, code.end)};
                scope.body = has_braces ? tokens_.inside(function->body.begin)
                                        : Stretch{function->body.begin, scope.whole.end};
                for (const Stretch part : tokens_.split_at_commas(function->parameters))
                    add_bound_names(tokens_, part, scope.parameters);
            } else if (is_a_block(at, holder)) {
                scope.whole = {at, min(tokens_.after(at), code.end)};
                scope.body = tokens_.inside(at);
            } else {
                ++at;
                continue;
            }
            at = max(scope.whole.end, at + 1);
            read_statements(open(std::move(scope)), depth + 1);
        }
    }

    bool is_a_block(std::size_t at, std::size_t holder) const {
        const Statement& statement = script_.statements[holder];
        return tokens_[at] == "{" && statement.kind == Statement::Kind::effect &&
               (at == statement.code.begin ||
                tokens_.is_any(at - 1, " ) else do try catch finally "));
    }

    std::size_t open(Scope scope) {
        for (std::size_t at = scope.whole.begin; at < scope.whole.end; ++at)
            script_.scope_of_token[at] = script_.scopes.size();
        for (const std::string& name : scope.parameters) scope.names[name];
        script_.scopes.push_back(std::move(scope));
        return script_.scopes.size() - 1;
    }

    Script& script_;
    const Tokens& tokens_;
};

void find_commonjs(Script& script, Stretch all) {
    const Tokens& tokens = script.tokens;
    bool is_used = false;
    bool is_asked_about = false;
    for (std::size_t at = all.begin; at < all.end; ++at) {
        if (!tokens.at(at).is_word() || !tokens.is_any(at, " require define module exports ") ||
            !is_a_name(tokens, at))
            continue;
        for (std::string& source : required_at(tokens, at))
            script.sources.insert(std::move(source));
        is_asked_about = is_asked_about || tokens[at - 1] == "typeof";
        is_used =
            is_used || (tokens.is_any(at + 1, " ( . ") &&
                        script.home_of(tokens[at], script.scope_of_token[at]) == Script::nowhere);
    }
    script.is_a_module =
        !script.module_words.empty() || !script.sources.empty() || (is_used && !is_asked_about);
}

/// What the code does with `name.a[b].c`, which starts here.
std::optional<Touch::Kind> touch_at(const Tokens& tokens, std::size_t at, bool is_handed_over) {
    std::size_t past = end_of_path(tokens, at);
    while (tokens[past] == "[") past = end_of_path(tokens, tokens.partner(past));
    const std::size_t sign = past + (tokens.is_any(past, " || | & % ") ? 1 : 0);
    if (tokens.is_any(sign, " = += -= *= /= ++ -- ") || tokens.joined({past, past + 3}) == "?\?=")
        return Touch::Kind::assigns;
    if (tokens[past] == "(")
        return past > at + 1 ? Touch::Kind::calls_a_method : Touch::Kind::calls;
    if (is_handed_over || tokens[past - 1] == "prototype") return Touch::Kind::hands_over;
    return std::nullopt;
}

}  // namespace

Script::Script(const Tokens& its_tokens, Stretch all)
    : tokens(its_tokens), scopes{{.whole = all, .body = all}}, scope_of_token(tokens.size() + 1) {
    ScopeReader(*this).read_statements(0, 0);
    find_commonjs(*this, all);
    find_definitions(*this);
}

std::size_t Script::add(Statement statement) {
    Scope& scope = scopes[statement.scope];
    scope.statements.push_back(statements.size());
    for (const std::string& name : statement.declares)
        scope.names[name].push_back(statements.size());
    statements.push_back(std::move(statement));
    return statements.size() - 1;
}

std::size_t Script::home_of(std::string_view name, std::size_t scope) const {
    for (; !scopes[scope].names.contains(name); scope = scopes[scope].parent) {
        if (scope == 0) return nowhere;
    }
    return scope;
}

bool Script::starts_empty(std::string_view name, std::size_t scope) const {
    const std::size_t home = home_of(name, scope);
    if (home == nowhere) return true;
    const std::vector<std::size_t>& declarations = scopes[home].names.find(name)->second;
    const auto has_no_value = [this](std::size_t at) {
        const Stretch code = statements[at].code;
        return code.end == code.begin + 1 || tokens.is_any(code.begin + 2, " null undefined ");
    };
    return !declarations.empty() && std::ranges::all_of(declarations, has_no_value);
}

bool Script::runs_with(const Statement& statement, std::size_t token) const {
    std::size_t scope = scope_of_token[token];
    while (scope != statement.scope && scopes[scope].kind == Scope::Kind::block)
        scope = scopes[scope].parent;
    return scope == statement.scope;
}

bool Script::is_in_set_up(const Statement& statement) const {
    const Scope& scope = scopes[statement.scope];
    if (scope.kind != Scope::Kind::function) return false;
    // As in `init(`, `onload = function (` and `"load", function (`.
    for (std::size_t back = 2; back <= 4; ++back) {
        const Token& name = tokens.at(scope.whole.begin - back);
        if (sets_a_game_up(name.is_word() ? name.text : name.inside_quotes())) return true;
    }
    return false;
}

std::vector<Touch> Script::touches_of(const Statement& statement) const {
    std::vector<Touch> touches;
    const Stretch code = statement.code;
    if (statement.whole.empty() || statement.kind == Statement::Kind::function ||
        tokens[code.begin] == "class")
        return touches;
    const bool has_own_this = scopes[statement.scope].kind == Scope::Kind::function;
    std::set<std::size_t> handed_over;
    for (std::size_t at = code.begin; at < code.end; ++at) {
        if (!runs_with(statement, at)) continue;
        if (adds_to_its_arguments(tokens, at)) {
            for (std::size_t given = at + 1; given < tokens.partner(at);
                 given = tokens.after(given))
                handed_over.insert(given);
        }
        if (!is_a_name(tokens, at) && (tokens[at] != "this" || has_own_this)) continue;
        const std::optional<Touch::Kind> kind = touch_at(tokens, at, handed_over.contains(at));
        if (!kind) continue;
        const auto member_after = [this](std::size_t place) {
            return std::string(tokens[place + 1] == "."   ? tokens[place + 2]
                               : tokens[place + 1] == "[" ? tokens.at(place + 2).inside_quotes()
                                                          : "");
        };
        touches.push_back({*kind, std::string(tokens[at]), member_after(at)});
        // A wrapper's `exports` is the window, where there are no modules.
        const bool may_be_global =
            stands_for_the_globals(tokens[at]) || (tokens[at] == "exports" && statement.scope != 0);
        if (may_be_global && !member_after(at).empty())
            touches.push_back({*kind, member_after(at), member_after(at + 2), true});
    }
    return touches;
}

bool stands_for_the_globals(std::string_view name) {
    return is_among(name, " window self globalThis global root this ");
}

}  // namespace graze::code::js
