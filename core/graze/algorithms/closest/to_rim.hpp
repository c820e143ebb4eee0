#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::closest {

// clang-format off
/// From a point of a to the nearest point of a circle.
template <class T>
Closest<T> to_rim(Vec2<T> point, Circle<T> circle, auto& tracer) {
    const Vec2<T> away = point - circle.center;
    const T to_center = length(away);         SHOW_AS(to_center, sketch::segment(point, circle.center));
    const T gap = to_center - circle.radius;  SHOW(gap);
    // A point in the circle belongs to both shapes.
    if (gap <= 0) return RESULT(closest_pair(point, point, T(0)));
    const Vec2<T> on_rim =
        circle.center + away * (circle.radius / to_center);  SHOW(on_rim);
    return closest_pair(point, on_rim, gap);
}
// clang-format on

}  // namespace graze::closest
