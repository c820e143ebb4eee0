#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::bounce {

// clang-format off
template <class T>
Bounce<T> least_overlap(Box<T> ball, Box<T> wall, Vec2<T> velocity, auto& tracer) {
    const T in_x = min(ball.max.x - wall.min.x, wall.max.x - ball.min.x);  SHOW(in_x);
    const T in_y = min(ball.max.y - wall.min.y, wall.max.y - ball.min.y);  SHOW(in_y);
    if (in_x <= 0 || in_y <= 0) return ANSWER(Bounce<T>{velocity});
    if (in_x < in_y) return ANSWER(Bounce<T>{{-velocity.x, velocity.y}});
    return ANSWER(Bounce<T>{{velocity.x, -velocity.y}});
}
// clang-format on

inline Algorithm describe_least_overlap() {
    Description about{
        .id = "bounce/least-overlap",
        .name = "Flip the least overlap",
        .status = Status::flawed,
        .origin = origin::field,
        .summary = "Reverses the velocity on the axis where the two boxes overlap less.",
        .faults = {{"A ball that is already leaving on that axis is turned back in, and sticks.",
                    {BoxD{{20, -10}, {36, 6}}, BoxD{{0, 0}, {100, 20}}, Vec{4, -3}}}},
        .repair = "bounce/box-reflect",
        .habits = {.head_on = {{.before = 1, .after = 1}}},
    };
    return built_in_bounce<Box, Box>(CALL(least_overlap), std::move(about));
}

}  // namespace graze::bounce
