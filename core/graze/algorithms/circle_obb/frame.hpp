#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/point_obb/frame.hpp"

namespace graze::circle_obb {

// clang-format off
/// Clamps a centre that is already in the box's frame.
template <class T>
bool reaches(Vec2<T> local, T radius, Obb<T> box, auto& tracer) {
    const Vec2<T> nearest = clamp_each(local, -box.half, box.half);  SHOW_AS(nearest, sketch::point(box.center + nearest));
    const T distance2 = length_squared(local - nearest);             SHOW_AS(distance2, sketch::disc(box.center + local, radius));
    return ANSWER(distance2 <= radius * radius);
}

template <class T>
bool frame(Circle<T> circle, Obb<T> box, auto& tracer) {
    const Vec2<T> local =
        point_obb::in_frame_of(box, circle.center, tracer);
    return ANSWER(reaches(local, circle.radius, box, tracer));
}
// clang-format on

inline Algorithm describe_frame() {
    Description about{
        .id = "circle-obb/frame",
        .name = "Clamp in the box's frame",
        .summary =
            "Rotates both shapes until the box is upright. Then clamping decides, as for any box.",
    };
    return built_in<Circle, Obb>(CALL(frame), std::move(about));
}

}  // namespace graze::circle_obb
