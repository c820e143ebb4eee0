#pragma once

#include <optional>
#include <span>
#include <vector>

#include "graze/geometry/solid.hpp"

namespace graze {

double top_speed_of(std::span<const Piece> pieces);
/// The longest motion of the pieces that pass within `reach` of the body in this frame. If it is
/// zero, the frame is like any among still solids.
double speed_of_solids_near(const Shape& body, double reach, const Shape& terrain);

/// The pieces that a body could meet by a move of this length, even if it is pushed and carried
/// first. They have yet to move.
std::vector<Piece> pieces_about(const Shape& body, double reach, const Shape& terrain);

/// Where its motion takes it. It keeps that motion.
Piece after_its_move(Piece piece);

/// The pieces after their moves, as one solid with no motion and no one-way side.
Shape held_still(std::span<const Piece> pieces);

/// The shortest push that leaves a convex body clear of the pieces after their moves, and takes it
/// through none of them. Empty if the body is crushed: no push is as short as the motion of the
/// pieces that run into it, plus `slack`.
std::optional<Vec> push_from(std::span<const Piece> pieces, const Shape& body, double slack = 0);

}  // namespace graze
