#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::circle_circle {

// clang-format off
template <class T>
Finding<T> square_root(Circle<T> a, Circle<T> b, auto& tracer) {
    const Vec2<T> offset = b.center - a.center;    SHOW_AS(offset, sketch::arrow(a.center, offset));
    const T distance = sqrt(dot(offset, offset));  SHOW(distance);
    const T reach = a.radius + b.radius;           SHOW_AS(reach, sketch::disc(a.center, reach));
    const bool hit = distance <= reach;            SHOW_HIT(hit);
    const T gap = distance - reach;                SHOW(gap);
    if (!hit) return ANSWER(Finding<T>{.distance = gap});
    return ANSWER(Finding<T>{.hit = true, .depth = -gap});
}
// clang-format on

inline Algorithm describe_square_root() {
    Description about{
        .id = "circle-circle/square-root",
        .name = "Square root",
        .summary =
            "Compares the distance between the centres with the sum of the radii. The square root "
            "buys the gap or the depth.",
    };
    return built_in<Circle, Circle>(CALL(square_root), std::move(about));
}

}  // namespace graze::circle_circle
