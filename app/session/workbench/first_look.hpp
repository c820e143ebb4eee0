#pragma once

#include "graze/analysis/hunt/hunt.hpp"

namespace graze {

/// Shapes of a game's size, for an algorithm that takes only certain types.
Pair plain_pair_for(const Algorithm& algorithm);

/// Finds a pair on which to show a user's new function: none if it is wrong on `in_view` already;
/// else plain shapes of a game's size, well inside a part of their map where it is wrong; else
/// whatever a short hunt finds. Only that hunt's result has a count of cases tried.
Job<HuntResult> first_look(Variant variant, Pair in_view);

}  // namespace graze
