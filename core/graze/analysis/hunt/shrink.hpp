#pragma once

#include <functional>

#include "graze/geometry/shapes.hpp"
#include "graze/support/job.hpp"

namespace graze {

/// Lower is easier to read: small whole numbers, shapes with some size, and a gap or overlap
/// large enough to see.
double reading_cost(const Pair& pair);

/// The cheapest pair found on which `still_wrong` holds, starting from one where it does.
/// `budget` limits the calls to it.
Job<Pair> shrink(Pair pair, std::function<bool(const Pair&)> still_wrong, int budget = 4000);

}  // namespace graze
