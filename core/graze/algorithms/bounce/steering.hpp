#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::bounce {

// clang-format off
template <class T>
Bounce<T> steering(Circle<T> ball, Box<T> paddle, Vec2<T> velocity, auto& tracer) {
    const Vec2<T> nearest =
        clamp_each(ball.center, paddle.min, paddle.max);  SHOW(nearest);
    const Vec2<T> away = ball.center - nearest;           SHOW_AS(away, sketch::arrow(nearest, away));
    const T distance = length(away);                      SHOW(distance);
    if (distance >= ball.radius || distance == 0) return ANSWER(Bounce<T>{velocity});
    const Vec2<T> normal = away / distance;
    const T parting = dot(velocity, normal);              SHOW(parting);
    if (parting >= 0) return ANSWER(Bounce<T>{velocity});
    // The ends and the underside are plain mirrors.
    if (away.y >= 0) return ANSWER(Bounce<T>{velocity - normal * (2 * parting)});
    const T half = (paddle.max.x - paddle.min.x) / 2;
    const T offset = nearest.x - paddle.min.x - half;     SHOW(offset);
    const Vec2<T> aim{offset, -half - ball.radius};       SHOW_AS(aim, sketch::direction(ball.center, aim));
    return ANSWER(Bounce<T>{aim * (length(velocity) / length(aim))});
}
// clang-format on

inline Algorithm describe_steering() {
    Description about{
        .id = "bounce/steering",
        .name = "Paddle that steers",
        .summary =
            "Keeps the ball's speed, and aims it by where it lands on the paddle's top: straight "
            "up "
            "from the middle, and outwards from the ends. That is off the normal on purpose.",
        .habits = {.steers = true, .head_on = {{.before = 1, .after = 1}}},
    };
    return built_in_bounce<Circle, Box>(CALL(steering), std::move(about));
}

}  // namespace graze::bounce
