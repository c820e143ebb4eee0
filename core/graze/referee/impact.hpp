#pragma once

#include "graze/geometry/shapes.hpp"

namespace graze {

struct Impact {
    double time = 0;  ///< The fraction of the step, 0 to 1, right to 1e-9.
    Vec normal;       ///< A unit vector from a towards b.
    Vec point;        ///< On b.
};

/// The first contact while a moves by `motion` and b stands still. Whether there is one is
/// exact, grazing contact included. Shapes that already meet do so at time 0.
std::optional<Impact> first_impact(const Shape& a, const Shape& b, Vec motion);

/// The same for a point that goes from one end of `ray` to the other. There is a hit exactly when
/// the segment meets b, even if a double cannot hold the difference of its ends.
std::optional<Impact> first_hit(const SegmentD& ray, const Shape& b);

}  // namespace graze
