#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::ray {

// clang-format off
template <class T>
Hit<T> cast_at_circle(Vec2<T> from, Vec2<T> along, Circle<T> circle, auto& tracer) {
    const T radius = circle.radius;
    const Vec2<T> offset = circle.center - from;                      SHOW_AS(offset, sketch::arrow(from, offset));
    const bool inside = dot(offset, offset) <= radius * radius;       SHOW(inside);
    if (inside) return ANSWER(Hit<T>{.t = 0, .normal = unit(-offset)});
    const bool closing = dot(offset, along) > 0;                      SHOW(closing);
    if (!closing) return ANSWER(no_hit<T>());
    // The line passes the centre at this distance.
    const T reach = length(along);
    const T height = cross(along, offset) / reach;                    SHOW_AS(height, sketch::arrow(circle.center, quarter_turn(along) * (-height / reach)));
    // Pythagoras gives half of the chord that it cuts.
    const T half_chord2 = (radius - height) * (radius + height);      SHOW(half_chord2);
    if (half_chord2 < 0) return ANSWER(no_hit<T>());
    const T travel = dot(offset, along) / reach - sqrt(half_chord2);  SHOW_AS(travel, sketch::arrow(from, along * (travel / reach)));
    if (travel > reach) return ANSWER(no_hit<T>());
    const T t = max(travel / reach, T(0));
    return ANSWER(Hit<T>{.t = t, .normal = unit(along * t - offset)});
}

template <class T>
Hit<T> ray_circle(Segment<T> ray, Circle<T> circle, auto& tracer) {
    const Vec2<T> along = ray.to - ray.from;  SHOW_AS(along, sketch::line(ray.from, along));
    return ANSWER(cast_at_circle(ray.from, along, circle, tracer));
}
// clang-format on

inline Algorithm describe_circle() {
    Description about{
        .id = "ray/circle",
        .name = "Half a chord back",
        .summary =
            "Finds where the ray passes nearest to the centre, and steps back from there by half "
            "of the chord that it cuts.",
        .question = &questions::ray(),
    };
    return built_in<Segment, Circle>(CALL(ray_circle), std::move(about));
}

}  // namespace graze::ray
