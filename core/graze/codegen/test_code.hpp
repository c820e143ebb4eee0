#pragma once

#include <string>

#include "graze/geometry/shapes.hpp"

namespace graze {

enum class Language : std::uint8_t { cpp, lua, python };

/// The pair and its exact answer, as an assertion about a function `collide(a, b)`. `touching`
/// says whether that function should count touching as a hit.
std::string test_code(const Pair& pair, Language language, bool touching = true);

}  // namespace graze
