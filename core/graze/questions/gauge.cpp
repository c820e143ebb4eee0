#include "graze/questions/gauge.hpp"

#include <array>
#include <variant>

#include "graze/referee/hull.hpp"

namespace graze {

const BoxD* box_with_sides(const Pair& pair) {
    return std::get_if<BoxD>(type_of(pair.b) == ShapeType::box ? &pair.b : &pair.a);
}

double tolerance_within(const BoxD& all, Precision precision) {
    const Vec largest = max_each(-all.min, all.max);
    const double size = greater(size_of(all).x, size_of(all).y);
    const double magnitude = greater(largest.x, largest.y);
    // The last terms are the lengths whose squares underflow.
    return precision == Precision::float32 ? 1e-5 * size + 2e-6 * magnitude + 1e-18
                                           : 1e-9 * size + 1e-14 * magnitude + 1e-150;
}

Gauge::Gauge(const Pair& pair, Precision precision)
    : a_(hull_of(convex_or_bounds(pair.a))),
      b_(hull_of(convex_or_bounds(pair.b))),
      meeting_(minkowski_difference(hull_of(convex_or_bounds(pair.b)),
                                    hull_of(convex_or_bounds(pair.a)))),
      bounds_a_(bounds_of(pair.a)),
      bounds_b_(bounds_of(pair.b)),
      precision_(precision),
      lines_only_(types_of(pair).lines_only()),
      side_is_of_a_(type_of(pair.a) == ShapeType::box && type_of(pair.b) != ShapeType::box) {
    place({}, pair.motion.value_or(Vec{}));
}

void Gauge::place(Vec shift, Vec motion) {
    shift_ = shift;
    motion_ = motion;
    const BoxD start{bounds_a_.min + shift, bounds_a_.max + shift};
    const BoxD all = joined(joined(start, bounds_b_), {start.min + motion, start.max + motion});
    const Vec largest = max_each(-all.min, all.max);
    magnitude_ = greater(largest.x, largest.y);
    tolerance_ = tolerance_within(all, precision_);
}

Vec Gauge::way_through(Side side) const {
    constexpr std::array<Vec, 4> outwards{{{0, -1}, {0, 1}, {1, 0}, {-1, 0}}};
    const Vec normal = outwards.at(static_cast<std::size_t>(side));
    return side_is_of_a_ ? -normal : normal;
}

}  // namespace graze
