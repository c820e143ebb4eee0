#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/closest/to_rim.hpp"

namespace graze::closest {

// clang-format off
template <class T>
Closest<T> box_circle(Box<T> box, Circle<T> circle, auto& tracer) {
    const Vec2<T> nearest =
        clamp_each(circle.center, box.min, box.max);  SHOW(nearest);
    return ANSWER(to_rim(nearest, circle, tracer));
}
// clang-format on

inline Algorithm describe_box_circle() {
    Description about{
        .id = "closest/box-circle",
        .name = "Clamp, less the radius",
        .summary =
            "Clamping the centre to the box gives the box's nearest point. It measures from there "
            "to the rim.",
        .question = &questions::closest(),
    };
    return built_in<Box, Circle>(CALL(box_circle), std::move(about));
}

}  // namespace graze::closest
