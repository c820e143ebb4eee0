#pragma once

#include "graze/code/languages/support.hpp"

/// Lua runs inside Graze, so it has no driver.
namespace graze::code {

writing::Spelling lua_spelling();
void read_lua(Outline& outline);
/// As choose_function(). Lua also has `collide(a, b)`, which may be made in any way at all, and may
/// be written for a scene's own keys.
Choice choose_in_lua(const Program& program, const Expectation& expected);
std::unique_ptr<Engine> lua_engine(std::shared_ptr<const Entry> entry);

}  // namespace graze::code
