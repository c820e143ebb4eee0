#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::ray {

// clang-format off
template <class T>
Hit<T> circle_far_root(Segment<T> ray, Circle<T> circle, auto& tracer) {
    const Vec2<T> along = ray.to - ray.from;                   SHOW_AS(along, sketch::line(ray.from, along));
    const Vec2<T> offset = ray.from - circle.center;           SHOW_AS(offset, sketch::arrow(circle.center, offset));
    const T a = dot(along, along);                             SHOW(a);
    const T b = 2 * dot(offset, along);                        SHOW(b);
    const T c = dot(offset, offset) - squared(circle.radius);  SHOW(c);
    const T discriminant = b * b - 4 * a * c;                  SHOW(discriminant);
    if (a == 0 || discriminant < 0) return ANSWER(no_hit<T>());
    const T t = (-b + sqrt(discriminant)) / (2 * a);           SHOW_AS(t, sketch::point(ray.from + along * t));
    if (t < 0 || t > 1) return ANSWER(no_hit<T>());
    return ANSWER(Hit<T>{.t = t, .normal = unit(offset + along * t)});
}
// clang-format on

inline Algorithm describe_circle_far_root() {
    Description about{
        .id = "ray/circle-far-root",
        .name = "The other root",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "Solves the quadratic for where the ray is on the rim, and takes the root with the "
            "plus sign.",
        .faults = {{"That root is where the ray leaves the circle. The yes or no is often right, "
                    "so the fault shows only in where things land.",
                    {SegmentD{{0, 20}, {260, 60}}, CircleD{{140, 60}, 50}}}},
        .repair = "ray/circle",
        .question = &questions::ray(),
    };
    return built_in<Segment, Circle>(CALL(circle_far_root), std::move(about));
}

}  // namespace graze::ray
