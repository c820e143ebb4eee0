#include <optional>
#include <string>
#include <utility>

#include "graze/code/languages/lua/lua.hpp"

namespace graze::code {
namespace {

/// The place after the `end` of the block that a keyword opens, or nothing if it has none.
std::optional<std::size_t> past_block(const Tokens& tokens, std::size_t keyword) {
    int open = 0;
    for (std::size_t at = keyword; at < tokens.size(); ++at) {
        if (tokens.is_any(at, " function if do repeat ")) ++open;
        if (tokens.is_any(at, " end until ") && --open == 0) return at + 1;
    }
    return std::nullopt;
}

/// The name, such as `M.hit`, that a function is declared with or assigned to.
Stretch name_of_function(const Tokens& tokens, std::size_t keyword, std::size_t opening) {
    if (opening > keyword + 1) return {keyword + 1, opening};
    if (tokens[keyword - 1] != "=" || !tokens.at(keyword - 2).is_word()) return {};
    Stretch name{keyword - 2, keyword - 1};
    while (tokens[name.begin - 1] == "." && tokens.at(name.begin - 2).is_word()) name.begin -= 2;
    return name;
}

/// `table` is the constructor that it stands in, if any.
void add_lua_function(Outline& outline, Stretch all, std::optional<std::size_t> table) {
    const Tokens& tokens = outline.tokens;
    const std::size_t opening = tokens.find(all, " ( ");
    const Stretch name = name_of_function(tokens, all.begin, opening);
    if (opening == all.end || (name.empty() && tokens[all.begin - 1] != "return")) return;
    Function function{.name = std::string(name.empty() ? "collide" : tokens[name.end - 1]),
                      .path = tokens.joined(name),
                      .is_exported = tokens[min(name.begin, all.begin) - 1] != "local",
                      .line = tokens.at(all.begin).line,
                      .body = {tokens.after(opening), all.end}};
    if (name.end > name.begin + 1) function.owner = tokens.joined({name.begin, name.end - 2});
    if (table) {
        function.owner = tokens[*table - 1] == "=" ? tokens[*table - 2] : "";
        function.path = function.owner.empty() ? "" : function.owner + '.' + function.name;
    }
    if (!name.empty() && tokens[name.end - 2] == ":") {
        function.receiver = {"self", {function.owner, function.owner}};
        function.path = function.owner + '.' + function.name;
    }
    for (const Stretch part : tokens.split_at_commas(tokens.inside(opening))) {
        if (tokens.at(part.begin).is_word())
            function.parameters.push_back(untyped_variable(tokens, part));
    }
    outline.functions.push_back(std::move(function));
}

}  // namespace

void read_lua(Outline& outline) {
    const Tokens& tokens = outline.tokens;
    std::optional<std::size_t> table;
    for (std::size_t at = 0; at < tokens.size();) {
        if (table && at > tokens.partner(*table)) table.reset();
        if (tokens[at] == "{" && !table) table = at;
        if (!tokens.is_any(at, " function if do repeat ")) {
            ++at;
            continue;
        }
        const std::optional<std::size_t> past = past_block(tokens, at);
        // Lua's own message about the missing `end` is the useful one, so the function still
        // counts.
        const bool is_braced = tokens[tokens.after(tokens.find({at, tokens.size()}, " ( "))] == "{";
        if (tokens[at] == "function" && !is_braced)
            add_lua_function(outline, {at, past.value_or(tokens.size())}, table);
        at = past.value_or(tokens.size());
    }
}

}  // namespace graze::code
