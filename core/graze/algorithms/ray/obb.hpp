#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/point_obb/frame.hpp"
#include "graze/algorithms/ray/box_slabs.hpp"

namespace graze::ray {

// clang-format off
template <class T>
Hit<T> ray_obb(Segment<T> ray, Obb<T> box, auto& tracer) {
    // Cast where the box is upright, and turn the normal back.
    const Vec2<T> from = point_obb::in_frame_of(box, ray.from, tracer);
    const Vec2<T> to = point_obb::in_frame_of(box, ray.to, tracer);
    const Box<T> upright{.min = -box.half, .max = box.half};
    Silent quietly;
    Hit<T> hit = cast_at_box(from, to - from, upright, quietly);  SHOW_AS(hit.t, sketch::arrow(box.center + from, to - from));
    hit.normal = turned(hit.normal, direction_at(box.angle));
    return ANSWER(hit);
}
// clang-format on

inline Algorithm describe_obb() {
    Description about{
        .id = "ray/obb",
        .name = "Slabs in the box's frame",
        .summary =
            "Turns the picture until the box is upright, casts with slabs, and turns the normal "
            "back.",
        .question = &questions::ray(),
    };
    return built_in<Segment, Obb>(CALL(ray_obb), std::move(about));
}

}  // namespace graze::ray
