#pragma once

#include "graze/geometry/shapes.hpp"

namespace graze {

/// Convex polygons that exactly cover a closed outline, using only its own points and at most
/// 1,024 each. Empty if the outline crosses or touches itself.
std::vector<PolygonD> convex_pieces(std::vector<Vec> outline);

}  // namespace graze
