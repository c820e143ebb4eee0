#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::swept {

// clang-format off
/// The first fraction of `motion` at which a moving point is in the circle.
template <class T>
std::optional<T> enter_circle(Vec2<T> from, Vec2<T> motion,
                              Circle<T> target, auto& tracer) {
    const std::optional<T> never;
    const T radius = target.radius;
    const Vec2<T> offset = target.center - from;                   SHOW(target);
    const bool inside = dot(offset, offset) <= radius * radius;    SHOW(inside);
    if (inside) return ANSWER(std::optional<T>(0));
    const bool closing = dot(offset, motion) > 0;                  SHOW(closing);
    if (!closing) return ANSWER(never);
    const T speed = length(motion);
    const T height = cross(motion, offset) / speed;                SHOW_AS(height, sketch::segment(target.center, target.center - quarter_turn(motion) * (height / speed)));
    const T discriminant = (radius - height) * (radius + height);  SHOW(discriminant);
    if (discriminant < 0) return ANSWER(never);
    const T travel =
        dot(offset, motion) / speed - sqrt(discriminant);          SHOW_AS(travel, sketch::arrow(from, motion * (travel / speed)));
    if (travel > speed) return ANSWER(never);
    return ANSWER(std::optional(max(travel / speed, T(0))));
}

template <class T>
std::optional<T> quadratic(Circle<T> a, Circle<T> b,
                           Step<T> step, auto& tracer) {
    const Circle<T> both{b.center, a.radius + b.radius};           SHOW(both.radius);
    return ANSWER(enter_circle(a.center, step.motion, both, tracer));
}
// clang-format on

inline Algorithm describe_quadratic() {
    Description about{
        .id = "swept/quadratic",
        .name = "Swept quadratic",
        .summary = "Casts the moving centre at a circle of both radii, and takes the smaller root.",
    };
    return built_in_swept<Circle, Circle>(CALL(quadratic), std::move(about));
}

}  // namespace graze::swept
