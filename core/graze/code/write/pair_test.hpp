#pragma once

#include <string>
#include <vector>

#include "graze/code/read/language.hpp"
#include "graze/questions/question.hpp"

namespace graze {

std::vector<code::Language> languages_with_pair_tests();

/// The pair and its exact answer, as an assertion about a function: `collide` for overlap, and
/// otherwise one named after the question. Overlap says nothing of a motion, so a pair that moves
/// gets a test of its sweep. `touching` says whether `collide` should count touching as a hit.
std::string pair_test(const Pair& pair, code::Language language, bool touching = true,
                      const Question& asked = questions::overlap());

}  // namespace graze
