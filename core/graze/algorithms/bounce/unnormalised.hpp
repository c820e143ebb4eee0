#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::bounce {

// clang-format off
template <class T>
Bounce<T> unnormalised(Circle<T> ball, Box<T> wall, Vec2<T> velocity, auto& tracer) {
    const Vec2<T> nearest =
        clamp_each(ball.center, wall.min, wall.max);  SHOW(nearest);
    const Vec2<T> normal = ball.center - nearest;     SHOW_AS(normal, sketch::arrow(nearest, normal));
    const T distance = length(normal);                SHOW(distance);
    if (distance >= ball.radius) return ANSWER(Bounce<T>{velocity});
    const T parting = dot(velocity, normal);          SHOW(parting);
    if (parting >= 0) return ANSWER(Bounce<T>{velocity});
    return ANSWER(Bounce<T>{velocity - normal * (2 * parting)});
}
// clang-format on

inline Algorithm describe_unnormalised() {
    Description about{
        .id = "bounce/unnormalised",
        .name = "Unnormalised normal",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "Reflects an approaching ball, but takes the whole vector from the box's nearest point "
            "to the centre as the normal, and never divides it by its length.",
        .faults = {{"The change of velocity grows with the square of that length, so the ball "
                    "shoots away.",
                    {CircleD{{10, -2}, 3}, BoxD{{0, 0}, {30, 8}}, Vec{3, 2}}},
                   {"Where that length is below 0.7, as it is in metres, the ball is only slowed.",
                    {CircleD{{2, -0.5}, 0.75}, BoxD{{0, 0}, {5, 2}}, Vec{1, 1}}}},
        .repair = "bounce/reflect",
    };
    return built_in_bounce<Circle, Box>(CALL(unnormalised), std::move(about));
}

}  // namespace graze::bounce
