#pragma once

#include <string_view>

#include "graze/geometry/shapes.hpp"

namespace graze {

bool has_zero_size(const Shape& shape);

/// A game seldom makes a shape of zero size, or puts two on one centre. If the pair is such an
/// edge case, this says which, to follow "when". Otherwise it is empty.
std::string_view edge_case_in(const Pair& pair);

}  // namespace graze
