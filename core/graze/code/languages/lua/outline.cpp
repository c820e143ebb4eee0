#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "graze/code/languages/lua/lua.hpp"
#include "graze/code/languages/lua/statements.hpp"

namespace graze::code {
namespace {

/// Of the variable or the module that a statement's value goes to.
std::string lua_path_of(const Tokens& tokens, const LuaStatement& statement) {
    if (tokens[statement.all.begin] == "return") return statement.parent ? "" : "graze_module";
    if (statement.targets.size() != 1) return "";
    const Stretch target = statement.targets.front();
    const std::size_t key = tokens.find(target, " [ ");
    const std::string_view name = tokens.at(key + 1).inside_quotes();
    if (key + 3 == target.end && Tokens(name, Language::lua).at(0).is_word() &&
        Tokens(name, Language::lua).size() == 1)
        return fmt::format("{}.{}", tokens.joined({target.begin, key}), name);
    return tokens.find(target, " [ ( ") < target.end ? "" : tokens.joined(target);
}

/// Such as `M.hit` or `Ball:hit`. Empty for a function that nothing names, such as a callback.
std::string lua_path_of(const LuaSyntax& syntax, const LuaSyntax::Body& body) {
    const Tokens& tokens = syntax.tokens;
    const LuaStatement& statement = syntax.statements[body.statement];
    const std::size_t keyword = body.all.begin;
    std::string path = lua_path_of(tokens, statement);
    if (tokens[keyword + 1] != "(" || keyword == statement.values.begin) return path;
    if (tokens[keyword - 1] != "=" || statement.values.empty()) return "";
    // What `return` gives inside a function has no name. Its other functions stand alone.
    if (path.empty() && tokens.is_any(keyword + 2, " self this "))
        path = syntax.made_class_of(statement);
    const auto add_key_of = [&](std::size_t value) {
        path += path.empty() ? "" : ".";
        path += tokens[value - 2];
    };
    bool is_outermost = true;
    for (std::size_t at = statement.values.begin; at < keyword;) {
        const bool holds_it = tokens.after(at) > keyword;
        if (holds_it && tokens[at] == "{" && !std::exchange(is_outermost, false)) {
            if (tokens[at - 1] != "=" || !tokens.at(at - 2).is_word()) return "";
            add_key_of(at);
        }
        at = holds_it ? at + 1 : tokens.after(at);
    }
    if (!tokens.at(keyword - 2).is_word()) return "";
    add_key_of(keyword);
    return path;
}

std::optional<Function> lua_function_at(const LuaSyntax& syntax, const LuaSyntax::Body& body) {
    const Tokens& tokens = syntax.tokens;
    const LuaStatement& statement = syntax.statements[body.statement];
    const std::size_t opening = tokens.find(body.all, " ( ");
    const std::string path = lua_path_of(syntax, body);
    // A brace there is JavaScript's.
    if (path.empty() || opening == body.all.end || tokens[tokens.after(opening)] == "{")
        return std::nullopt;
    const std::size_t sign = path.find_last_of(".:");
    Function function{.name = path == "graze_module" ? "collide" : path.substr(sign + 1),
                      .owner = sign == std::string::npos ? "" : path.substr(0, sign),
                      .path = path,
                      .is_exported = !statement.is_local && !statement.is_in_a_function,
                      .line = tokens.at(body.all.begin).line,
                      .body = {min(tokens.after(opening), body.all.end), body.all.end}};
    for (const Stretch part : tokens.split_at_commas(tokens.inside(opening))) {
        if (tokens.at(part.begin).is_word())
            function.parameters.push_back(untyped_variable(tokens, part));
    }
    if (function.owner.empty()) return function;
    function.path[sign] = '.';
    const bool takes_self = path[sign] == '.' && tokens.is_any(opening + 1, " self this ");
    if (takes_self) function.parameters.erase(function.parameters.begin());
    if (takes_self || path[sign] == ':') {
        function.receiver = {std::string(takes_self ? tokens[opening + 1] : "self"),
                             {function.owner, function.owner}};
    } else if (syntax.is_a_closure_of_an_object(statement)) {
        function.owner.clear();
        function.path = function.name;
    } else if (function.owner.starts_with("graze_module")) {
        function.owner.erase(0, std::string_view("graze_module.").size());
    }
    return function;
}

}  // namespace

void read_lua(Outline& outline) {
    const LuaSyntax syntax(outline.tokens);
    std::set<std::string> later;
    std::size_t next_method = outline.tokens.size();  // Where it ends.
    for (auto body = syntax.functions.rbegin(); body != syntax.functions.rend(); ++body) {
        std::optional<Function> function = lua_function_at(syntax, *body);
        if (!function) continue;
        // One that makes an object with methods is that object's class, and no test.
        if (function->owner.empty() && !function->receiver && next_method < body->all.end) continue;
        const LuaStatement& statement = syntax.statements[body->statement];
        if ((function->receiver && statement.is_in_a_function) ||
            syntax.is_a_closure_of_an_object(statement))
            next_method = body->all.end;
        // Of two with one name, only the second is left once the file has run.
        const bool is_at_the_top = !statement.parent && body->all.begin < outline.own_tokens;
        if (!is_at_the_top || later.insert(function->path).second)
            outline.functions.push_back(std::move(*function));
    }
    std::ranges::reverse(outline.functions);
}

}  // namespace graze::code
