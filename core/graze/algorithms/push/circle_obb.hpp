#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/point_obb/frame.hpp"
#include "graze/algorithms/push/circle_box.hpp"

namespace graze::push {

// clang-format off
template <class T>
Vec2<T> circle_obb(Circle<T> circle, Obb<T> box, auto& tracer) {
    // Solve it where the box is upright, and turn the push back.
    const Circle<T> seen{
        .center = point_obb::in_frame_of(box, circle.center, tracer),
        .radius = circle.radius};
    const Box<T> upright{.min = -box.half, .max = box.half};
    Silent quietly;
    const Vec2<T> local = circle_box(seen, upright, quietly);  SHOW_AS(local, sketch::arrow(box.center + seen.center, local));
    return ANSWER(turned(local, direction_at(box.angle)));
}
// clang-format on

inline Algorithm describe_circle_obb() {
    Description about{
        .id = "push/circle-obb",
        .name = "In the box's frame",
        .summary =
            "Turns the picture until the box is upright, pushes the circle out of that, and turns "
            "the push back.",
        .question = &questions::push(),
    };
    return built_in<Circle, Obb>(CALL(circle_obb), std::move(about));
}

}  // namespace graze::push
