#pragma once

#include "graze/questions/reply.hpp"

struct lua_State;

/// Shapes going into Lua, and results coming out.
namespace graze::script {

void push_point(lua_State* state, Vec point);
/// A table with `type` and the shape's fields. Lua may raise an error, which runs no destructor, so
/// the caller owns the widened shape.
void push_shape(lua_State* state, AnyShape& shape);

/// The value at a place on the stack. It is read raw, so no script code runs and nothing can fail.
Returned returned_at(lua_State* state, int index, int depth = 0);

}  // namespace graze::script
