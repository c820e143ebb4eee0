#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::bounce {

// clang-format off
template <class T>
Bounce<T> flip_y(Circle<T> ball, Box<T> wall, Vec2<T> velocity, auto& tracer) {
    const Vec2<T> nearest =
        clamp_each(ball.center, wall.min, wall.max);   SHOW(nearest);
    const T distance = length(ball.center - nearest);  SHOW_AS(distance, sketch::segment(nearest, ball.center));
    if (distance >= ball.radius) return ANSWER(Bounce<T>{velocity});
    return ANSWER(Bounce<T>{{velocity.x, -velocity.y}});
}
// clang-format on

inline Algorithm describe_flip_y() {
    Description about{
        .id = "bounce/flip-y",
        .name = "Flip y on any hit",
        .status = Status::flawed,
        .origin = origin::field,
        .summary = "Reverses the vertical speed whenever the ball overlaps the box.",
        .faults = {{"A ball that hits an end of the box keeps going into it.",
                    {CircleD{{-4, 9}, 6}, BoxD{{0, 0}, {60, 20}}, Vec{4, -1}}},
                   {"A ball that is already on its way out is turned back in, and sticks.",
                    {CircleD{{30, -2}, 6}, BoxD{{0, 0}, {60, 20}}, Vec{2, -2}}}},
        .repair = "bounce/reflect",
        .habits = {.head_on = {{.before = 1, .after = 1}}},
    };
    return built_in_bounce<Circle, Box>(CALL(flip_y), std::move(about));
}

}  // namespace graze::bounce
