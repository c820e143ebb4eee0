#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::push {

// clang-format off
template <class T>
Vec2<T> circle_box_clamp(Circle<T> circle, Box<T> box, auto& tracer) {
    const Vec2<T> center = circle.center;
    const Vec2<T> nearest =
        clamp_each(center, box.min, box.max);  SHOW(nearest);
    const Vec2<T> away = center - nearest;     SHOW_AS(away, sketch::arrow(nearest, away));
    const T distance = length(away);           SHOW(distance);
    const T depth = circle.radius - distance;  SHOW(depth);
    if (depth <= 0) return ANSWER(Vec2<T>{0, 0});
    // The usual guard against dividing by zero.
    if (distance == 0) return ANSWER(Vec2<T>{0, -depth});
    return ANSWER(away / distance * depth);
}
// clang-format on

inline Algorithm describe_circle_box_clamp() {
    Description about{
        .id = "push/circle-box-clamp",
        .name = "Clamp only",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "Pushes the circle away from the box's nearest point, and upwards if that point is the "
            "centre itself.",
        .faults = {{"Once the centre is inside the box, clamping gives the centre back. There is "
                    "no direction, and the depth never grows past the radius.",
                    {CircleD{{120, 24}, 30}, BoxD{{0, 0}, {240, 120}}}}},
        .repair = "push/circle-box",
        .question = &questions::push(),
    };
    return built_in<Circle, Box>(CALL(circle_box_clamp), std::move(about));
}

}  // namespace graze::push
