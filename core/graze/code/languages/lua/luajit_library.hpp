#pragma once

#include "graze/code/languages/lua/luajit_source.hpp"

struct lua_State;

namespace graze::code {

/// Makes a sandbox's library answer as LuaJIT 2.1's interpreter does, and adds what the result of
/// with_luajit_operators needs. It may raise a Lua error.
void open_luajit_library(lua_State* state, LuaDialect dialect);

}  // namespace graze::code
