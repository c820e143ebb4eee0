#pragma once

#include "graze/code/read/argument.hpp"
#include "graze/questions/reply.hpp"

struct lua_State;

/// Shapes going into Lua, and results coming out.
namespace graze::code {

/// Lua may raise an error, which runs no destructor, so this keeps nothing that needs one.
void push_argument(lua_State* state, const Argument& argument, const double* row);

/// Makes the table at a place on the stack, and all that it holds, report what is asked of it in
/// vain. engine.hpp says what the reports mean.
void watch_table(lua_State* state, int index);
/// Pushes the first report since the last time, or "".
void push_report(lua_State* state);

/// Returns its type. It is read raw, since a strict script forbids globals that it does not know.
int push_own_global(lua_State* state, const char* name);

/// The value at a place on the stack. It is read raw, so no script code runs and nothing can fail.
Returned returned_at(lua_State* state, int index, int depth = 0);

}  // namespace graze::code
