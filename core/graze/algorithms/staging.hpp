#pragma once

#include "graze/geometry/fields.hpp"

namespace graze {

/// The world that a user's mover was written for. Lengths are in its own units, and zero is any.
struct Staging {
    /// With a `tile`, a frame fits in this many columns and rows, counted from 0.
    static constexpr int cells = 24;

    double tile = 0;  ///< It takes only whole tiles, of this size.
    Vec size;         ///< Of its body. With no y, x is the width of a bouncing ball.
    Vec speed;        ///< The longest motion in a frame, along each axis.
    Vec step;         ///< A motion along that axis is this long, or is none.
    bool moves_along_one_axis = false;
    bool is_on_a_screen = false;  ///< It may have edges, so frames stay just inside 0, 0.

    bool operator==(const Staging&) const = default;
    bool is_set() const { return *this != Staging{}; }

    /// Whether all that the body could meet is of a kind that the mover takes.
    bool suits(const Pair& frame) const;
    /// The nearest frame that its game could have, in the level's units. Its numbers will be
    /// multiples of `grid` in the mover's.
    Pair nearest(const Pair& frame, double grid, bool rounds_motion) const;
    /// In the mover's units, as multiples of `grain`, so that what touches still does.
    Pair as_its_own(const Pair& frame, double grain) const;
    /// The level's lengths for one of the mover's.
    Vec unit_in(const Shape& terrain) const;
};

}  // namespace graze
