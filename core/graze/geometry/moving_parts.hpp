#pragma once

#include <vector>

#include "graze/geometry/solid.hpp"

namespace graze {

// A compound's parts may have motions. A part inside a part has the two added together.

bool has_moving_parts(const Shape& shape);
/// The pieces that have a motion, and whose paths may meet the area. They have yet to move.
std::vector<Piece> moving_pieces_near(const Shape& shape, const BoxD& area);
/// The shape once each part has made its motion `frames` times. Each motion is then multiplied by
/// `pace`.
Shape advanced(const Shape& shape, double frames, double pace = 1);

/// The pair as a mover meets it: a has its own motion, and b's is in its pieces. If only b moves, a
/// is more likely a wall that was listed first, so the motion stays relative.
Pair as_a_movers_frame(const Pair& pair);

}  // namespace graze
