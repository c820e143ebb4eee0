#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graze/code/read/lexer.hpp"

namespace graze::code {

struct LuaStatement {
    Stretch all;
    std::optional<std::size_t> parent;  ///< The statement that it is in.
    std::vector<Stretch> targets = {};  ///< What it declares, defines or assigns to.
    Stretch values = {};                ///< What it assigns or returns.
    bool is_local = false;
    bool is_in_a_function = false;
};

/// Where each statement and function of a Lua text is. Any text can be read, however broken.
struct LuaSyntax {
    struct Body {
        Stretch all;  ///< From the word `function`.
        std::size_t statement = 0;
    };

    explicit LuaSyntax(const Tokens& its_tokens);

    /// Whether it is `function f`, or `f = function`.
    bool defines_a_function(const LuaStatement& statement) const;
    /// Whether it stands directly in `love.load`, where games set up what would else be at the top,
    /// or gives a variable a module or a number in another function that starts a game.
    bool is_in_set_up(const LuaStatement& statement) const;
    /// A name for the class of what a `return` in a function gives: `Button_object` in `Button`.
    std::string made_class_of(const LuaStatement& statement) const;
    /// As in `function self.hits(other)`, where `self` is a local of the function that makes it.
    bool is_a_closure_of_an_object(const LuaStatement& statement) const;
    /// The first word of a target, but `x` for `_G.x`, and all of `math.clamp`.
    std::string root_of(Stretch target) const;
    /// The statements at the top that declare each local.
    std::multimap<std::string, const LuaStatement*> top_locals() const;
    /// The statements at the top or in `love.load` that give each global its value.
    std::multimap<std::string, const LuaStatement*> globals() const;

    const Tokens& tokens;
    std::vector<LuaStatement> statements;  ///< In the order in which they start.
    std::vector<Body> functions;
};

/// Whether a name stands here alone, and is no keyword, member or key.
bool is_a_lua_variable(const Tokens& tokens, std::size_t at);
/// "a.b", for `a.b` or `a:b`.
std::string lua_member_at(const Tokens& tokens, std::size_t at);

}  // namespace graze::code
