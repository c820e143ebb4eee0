#pragma once

#include <string>

#include "graze/algorithms/algorithm.hpp"

namespace graze {

/// Asks a bounce function about a few plain contacts between these shapes, to learn what it does on
/// purpose: its restitution, the ratio of its masses, and whether it steers. The rest of its habits
/// stay as they are. A user's code may throw NotYet.
BounceHabits fit_bounce(const Variant& variant, PairTypes types);

/// Such as "b is a wall. Its restitution is 0.8."
std::string habits_text(const BounceHabits& habits);

}  // namespace graze
