#pragma once

#include "graze/code/run/choosing.hpp"
#include "graze/code/run/fitting.hpp"

namespace graze::script {

/// As choose_function(). Lua also has `collide(a, b)`, which may be made in any way at all, and may
/// be written for a scene's own keys.
Choice choose_in_lua(const std::shared_ptr<const Program>& program, const Expectation& expected);

}  // namespace graze::script
