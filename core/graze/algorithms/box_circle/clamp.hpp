#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::box_circle {

// clang-format off
template <class T>
bool clamp(Box<T> box, Circle<T> circle, auto& tracer) {
    const Vec2<T> center = circle.center;
    const Vec2<T> nearest =
        clamp_each(center, box.min, box.max);              SHOW(nearest);
    const T distance2 = length_squared(center - nearest);  SHOW_AS(distance2, sketch::segment(nearest, center));
    const T radius2 = circle.radius * circle.radius;       SHOW(radius2);
    return ANSWER(distance2 <= radius2);
}
// clang-format on

inline Algorithm describe_clamp() {
    Description about{
        .id = "box-circle/clamp",
        .name = "Clamp",
        .summary =
            "Clamping the centre to the box gives the box's nearest point. A hit when that lies "
            "within the radius.",
    };
    return built_in<Box, Circle>(CALL(clamp), std::move(about));
}

}  // namespace graze::box_circle
