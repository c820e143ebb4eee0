#pragma once

#include <optional>

#include "graze/questions/gauge.hpp"
#include "graze/trace/finding.hpp"

/// The tests of a direction that several questions share. Each fails on NaN.
namespace graze {

/// Whether `outward` is a unit vector along which b's border faces a, once a has made the move.
/// At a corner, and where several ways out are equally short, each of them fits.
inline bool normal_fits(Vec outward, const Gauge& gauge, Vec move = {}) {
    constexpr double leeway = 1e-3;
    if (!(abs(length_squared(outward) - 1) <= 2 * leeway)) return false;
    const Region::Nearest nearest = gauge.nearest(move);
    return length_squared(outward - nearest.outward) <= leeway * leeway ||
           gauge.way_out(outward / length(outward), move) <= gauge.tolerance() - nearest.gap;
}

/// Whether none of the four sides has a shorter way out.
inline bool side_fits(Side side, const Gauge& gauge, Vec move = {}) {
    double shortest = HUGE_VAL;
    for (const Side other : all_sides)
        shortest = min(shortest, gauge.way_out(gauge.way_through(other), move));
    return gauge.way_out(gauge.way_through(side), move) <= shortest + gauge.tolerance();
}

/// The side that is right for b's outward normal after the move, if the pair has a box.
inline std::optional<Side> exact_side(const Pair& pair, Vec outward) {
    if (box_with_sides(pair) == nullptr) return std::nullopt;
    return side_facing(type_of(pair.b) == ShapeType::box ? outward : -outward);
}

}  // namespace graze
