#pragma once

#include "graze/geometry/vec2.hpp"

/// Signs (-1, 0 or 1) that are exact for any finite doubles.
namespace graze::exact {

/// One of these is the sign of cross(b - a, d - c) when the filter cannot tell.
int close_cross_sign(Vec a, Vec b, Vec c, Vec d);

/// A cross product of two differences, in doubles, with a proven bound on its error.
struct CrossEstimate {
    double value;
    double error;

    CrossEstimate(Vec u, Vec v)
        : value(cross(u, v)), error((abs(u.x * v.y) + abs(u.y * v.x)) * 0x1.1p-51 + 0x1p-1000) {}

    bool certain() const { return abs(value) > error; }
};

/// The sign of cross(b - a, d - c).
inline int cross_sign(Vec a, Vec b, Vec c, Vec d) {
    const CrossEstimate estimate(b - a, d - c);
    if (estimate.certain()) return estimate.value > 0 ? 1 : -1;
    return close_cross_sign(a, b, c, d);
}

/// The sign of dot(b - a, d - c).
inline int dot_sign(Vec a, Vec b, Vec c, Vec d) {
    return cross_sign(a, b, quarter_turn(c), quarter_turn(d));
}

/// Positive when a, b, c turn the way that takes +x to +y.
inline int orientation(Vec a, Vec b, Vec c) {
    return cross_sign(a, b, a, c);
}

/// The sum of two radii, kept apart because adding them would round.
struct Reach {
    double first = 0;
    double second = 0;

    bool is_zero() const { return first == 0 && second == 0; }
};

/// The sign of |p - q| - reach.
int compare_distance(Vec p, Vec q, Reach reach);

/// The same for p's distance from the line through two different points.
int compare_line_distance(Vec p, Vec from, Vec to, Reach reach);

}  // namespace graze::exact
