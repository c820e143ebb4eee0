#pragma once

#include "graze/questions/sampling/generate.hpp"

namespace graze {

/// A pair as a game's frame makes it: clear of each other or a little way in, with a's centre
/// outside b, and approaching or parting. If they approach, they were clear a step ago. Two circles
/// or two boxes both move.
Pair random_bounce(Random& random, PairTypes types, Placement placement);

}  // namespace graze
