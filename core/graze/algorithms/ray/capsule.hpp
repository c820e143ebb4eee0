#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/ray/box_slabs.hpp"
#include "graze/algorithms/ray/circle.hpp"

namespace graze::ray {

// clang-format off
template <class T>
Hit<T> cast_at_capsule(Vec2<T> from, Vec2<T> along, Capsule<T> capsule, auto& tracer) {
    // Seen along its spine, the flat part is a plain box.
    const T radius = capsule.radius;
    const T spine = length(capsule.to - capsule.from);
    const Vec2<T> axis = unit(capsule.to - capsule.from);             SHOW_AS(axis, sketch::direction(capsule.from, axis));
    const Vec2<T> start{dot(axis, from - capsule.from),
                        cross(axis, from - capsule.from)};            SHOW_AS(start, sketch::point(from));
    const Vec2<T> heading{dot(axis, along), cross(axis, along)};      SHOW_AS(heading, sketch::arrow(from, along));
    const Box<T> flat{.min = {0, -radius}, .max = {spine, radius}};
    Silent quietly;
    T t = cast_at_box(start, heading, flat, quietly).t;               SHOW(t);
    const Circle<T> first{.center = capsule.from, .radius = radius};  SHOW(first);
    t = min(t, cast_at_circle(from, along, first, tracer).t);
    const Circle<T> last{.center = capsule.to, .radius = radius};     SHOW(last);
    t = min(t, cast_at_circle(from, along, last, tracer).t);
    if (t > 1) return ANSWER(no_hit<T>());
    // The normal points away from the spine's nearest point.
    const Vec2<T> there = start + heading * t;
    const T past_end = there.x - clamped(there.x, T(0), spine);       SHOW(past_end);
    const Vec2<T> away = past_end == 0
        ? Vec2<T>{0, sign(start.y)} : unit(Vec2<T>{past_end, there.y});
    return ANSWER(Hit<T>{.t = t, .normal = turned(away, axis)});
}

template <class T>
Hit<T> ray_capsule(Segment<T> ray, Capsule<T> capsule, auto& tracer) {
    const Vec2<T> along = ray.to - ray.from;  SHOW_AS(along, sketch::arrow(ray.from, along));
    return ANSWER(cast_at_capsule(ray.from, along, capsule, tracer));
}
// clang-format on

inline Algorithm describe_capsule() {
    Description about{
        .id = "ray/capsule",
        .name = "A box and two circles",
        .summary =
            "A capsule is a turned box with a circle at each end. It casts at all three, and keeps "
            "the earliest hit.",
        .question = &questions::ray(),
    };
    return built_in<Segment, Capsule>(CALL(ray_capsule), std::move(about));
}

}  // namespace graze::ray
