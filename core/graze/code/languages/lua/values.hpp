#pragma once

#include "graze/questions/reply.hpp"

struct lua_State;

/// Results coming out of Lua.
namespace graze::code {

/// Returns its type. It is read raw, since a strict script forbids globals that it does not know.
int push_own_global(lua_State* state, const char* name);

/// The value at a place on the stack. It is read raw, so no script code runs and nothing can fail.
Returned returned_at(lua_State* state, int index, int depth = 0);

}  // namespace graze::code
