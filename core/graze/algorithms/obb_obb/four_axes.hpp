#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::obb_obb {

// clang-format off
/// Half the length of a box's shadow. `across` is its own x axis.
template <class T>
T half_shadow(Obb<T> box, Vec2<T> across, Vec2<T> axis) {
    return box.half.x * abs(dot(across, axis)) +
           box.half.y * abs(cross(across, axis));
}

/// Whether either of a's two axes shows a gap.
template <class T>
bool parts(Obb<T> a, Vec2<T> across_a, Obb<T> b, Vec2<T> across_b, auto& tracer) {
    const Vec2<T> offset = b.center - a.center;
    const Vec2<T> x_axis = across_a;                                SHOW_AS(x_axis, sketch::direction(a.center, x_axis), sketch::line(a.center, x_axis));
    const T reach_x = a.half.x + half_shadow(b, across_b, x_axis);  SHOW_AS(reach_x, sketch::shadow({-reach_x, reach_x}, x_axis, a.center));
    if (abs(dot(offset, x_axis)) > reach_x) return RESULT(true);
    const Vec2<T> y_axis = quarter_turn(across_a);                  SHOW_AS(y_axis, sketch::direction(a.center, y_axis), sketch::line(a.center, y_axis));
    const T reach_y = a.half.y + half_shadow(b, across_b, y_axis);  SHOW_AS(reach_y, sketch::shadow({-reach_y, reach_y}, y_axis, a.center));
    return abs(dot(offset, y_axis)) > reach_y;
}

template <class T>
bool four_axes(Obb<T> a, Obb<T> b, auto& tracer) {
    const Vec2<T> across_a = direction_at(a.angle);
    const Vec2<T> across_b = direction_at(b.angle);
    const bool gap_along_a = parts(a, across_a, b, across_b, tracer);  SHOW(gap_along_a);
    if (gap_along_a) return ANSWER(false);
    const bool gap_along_b = parts(b, across_b, a, across_a, tracer);  SHOW(gap_along_b);
    return ANSWER(!gap_along_b);
}
// clang-format on

inline Algorithm describe_four_axes() {
    Description about{
        .id = "obb-obb/four-axes",
        .name = "Four axes",
        .summary =
            "Each box has two axes. On each of the four, the centres must be no farther apart than "
            "the two half shadows together.",
    };
    return built_in<Obb, Obb>(CALL(four_axes), std::move(about));
}

}  // namespace graze::obb_obb
