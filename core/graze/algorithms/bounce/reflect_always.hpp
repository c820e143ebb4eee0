#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::bounce {

// clang-format off
template <class T>
Bounce<T> reflect_always(Circle<T> ball, Box<T> wall, Vec2<T> velocity, auto& tracer) {
    const Vec2<T> nearest =
        clamp_each(ball.center, wall.min, wall.max);  SHOW(nearest);
    const Vec2<T> away = ball.center - nearest;       SHOW_AS(away, sketch::arrow(nearest, away));
    const T distance = length(away);                  SHOW(distance);
    if (distance >= ball.radius || distance == 0) return ANSWER(Bounce<T>{velocity});
    const Vec2<T> normal = away / distance;           SHOW_AS(normal, sketch::arrow(nearest, normal * ball.radius));
    const T parting = dot(velocity, normal);          SHOW(parting);
    return ANSWER(Bounce<T>{velocity - normal * (2 * parting)});
}
// clang-format on

inline Algorithm describe_reflect_always() {
    Description about{
        .id = "bounce/reflect-always",
        .name = "Reflect on any hit",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "Mirrors the velocity in the normal at the box's nearest point, whenever the ball "
            "overlaps the box.",
        .faults = {{"A ball that needs two steps to get out is turned back in, and sticks.",
                    {CircleD{{30, -4}, 10}, BoxD{{0, 0}, {100, 20}}, Vec{4, -3}}}},
        .repair = "bounce/reflect",
        .habits = {.head_on = {{.before = 1, .after = 1}}},
    };
    return built_in_bounce<Circle, Box>(CALL(reflect_always), std::move(about));
}

}  // namespace graze::bounce
