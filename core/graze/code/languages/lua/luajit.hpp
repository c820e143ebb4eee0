#pragma once

#include <cstdint>
#include <string>

#include "graze/code/read/lexer.hpp"

struct lua_State;

namespace graze::code {

/// Which Lua a file was written for. Most games run on LuaJIT, so that is assumed of a file that
/// could be for either.
enum class LuaDialect : std::uint8_t { lua54, either, luajit };

LuaDialect dialect_of(const Tokens& tokens);

/// The same lines, changed so that Lua 5.4 computes what LuaJIT does: every number is a float, and
/// `%` and `..` go through luajit_library.cpp.
std::string with_luajit_operators(std::string_view source, const Tokens& tokens);

/// Makes a sandbox's library answer as LuaJIT 2.1's interpreter does, and adds what the result of
/// with_luajit_operators needs. It may raise a Lua error.
void open_luajit_library(lua_State* state, LuaDialect dialect);

}  // namespace graze::code
