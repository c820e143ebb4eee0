#pragma once

#include <cstdint>
#include <string>

#include "graze/questions/question.hpp"

namespace graze {

enum class Language : std::uint8_t { cpp, lua, python };

/// The pair and its exact answer, as an assertion about a function: `collide` for overlap, and
/// otherwise one named after the question. Overlap says nothing of a motion, so a pair that moves
/// gets a test of its sweep. `touching` says whether `collide` should count touching as a hit.
std::string test_code(const Pair& pair, Language language, bool touching = true,
                      const Question& asked = questions::overlap());

}  // namespace graze
