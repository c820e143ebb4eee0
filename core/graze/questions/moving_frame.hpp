#pragma once

#include <optional>
#include <vector>

#include "graze/geometry/solid.hpp"
#include "graze/referee/solids/obstacle.hpp"

namespace graze {

/// Whether a solid that moves comes near enough to bear on a mover's frame.
bool is_among_moving_solids(const Pair& pair, double skin);

/// A mover's frame once the solids have moved, and the push that the referee's body gets from them.
struct MovingFrame {
    /// With `is_generous`, a one-way piece is solid too if the body is within its skin of the solid
    /// side, before the piece moves or after.
    MovingFrame(const Pair& pair, Vec move, double skin, bool is_generous = false);

    std::vector<Piece> pieces;        ///< That are solid in this frame, before they move.
    Shape still;                      ///< The same pieces afterwards.
    std::vector<Obstacle> obstacles;  ///< One for each of those.
    bool begins_inside = false;
    std::optional<Vec> push;   ///< Empty if the body is crushed.
    std::vector<Vec> carries;  ///< The motions of the pieces that the body could touch.

    /// How much farther than its own motion a body may go, by being pushed and carried.
    double allowance() const;
    /// Where the body slides to among them, from a place that may be a last bit inside.
    Vec slid(Vec from, Vec way) const;

private:
    Shape body_;
};

}  // namespace graze
