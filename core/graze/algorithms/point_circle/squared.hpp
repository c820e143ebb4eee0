#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::point_circle {

// clang-format off
template <class T>
bool squared(Point<T> point, Circle<T> circle, auto& tracer) {
    const Vec2<T> offset = point.at - circle.center;  SHOW_AS(offset, sketch::arrow(circle.center, offset));
    const T distance2 = dot(offset, offset);          SHOW(distance2);
    const T radius2 = circle.radius * circle.radius;  SHOW(radius2);
    return ANSWER(distance2 <= radius2);
}
// clang-format on

inline Algorithm describe_squared() {
    Description about{
        .id = "point-circle/squared",
        .name = "Squared distance",
        .summary = "Compares the squared distance from the centre with the squared radius.",
    };
    return built_in<Point, Circle>(CALL(squared), std::move(about));
}

}  // namespace graze::point_circle
