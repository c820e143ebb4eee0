#pragma once

#include "graze/geometry/convex.hpp"

namespace graze {

/// The exact convex hull, with no repeated or collinear point. It starts at the point of least
/// x (then y) and turns from +x to +y.
Convex<double> hull_of(std::vector<Vec> points, double radius = 0);
/// It refuses a solid.
Convex<double> hull_of(const Shape& shape);

/// The index of a vertex at which the outline is concave, doubles back or crosses itself. A dent
/// no deeper than the rounding of the coordinates is not one: those points were meant to be
/// collinear, and the referee uses their hull.
std::optional<std::size_t> concave_vertex(std::span<const Vec> outline);

/// Everything that the shape covers while it moves. Its points are rounded to doubles.
Convex<double> swept_hull(const Shape& shape, Vec motion);

/// The Minkowski difference a - b, rounded to doubles. It holds the origin when they meet.
Convex<double> minkowski_difference(const Convex<double>& a, const Convex<double>& b);

}  // namespace graze
