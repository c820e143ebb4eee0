#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::bounce {

// clang-format off
template <class T>
Bounce<T> paddle_window(Circle<T> ball, Box<T> paddle, Vec2<T> velocity, auto& tracer) {
    const T x = ball.center.x;
    const T middle = (paddle.min.y + paddle.max.y) / 2;                SHOW_AS(middle, sketch::y_range(middle, middle));
    const T half_height = (paddle.max.y - paddle.min.y) / 2;           SHOW(half_height);
    const bool level = abs(middle - ball.center.y) <= half_height;     SHOW_AS(level, sketch::y_range(paddle));
    const bool in_strip = paddle.max.x - 5 <= x && x <= paddle.max.x;  SHOW_AS(in_strip, sketch::x_range(paddle.max.x - 5, paddle.max.x));
    const bool returns = level && in_strip && velocity.x < 0;          SHOW(returns);
    if (returns) return ANSWER(Bounce<T>{{-velocity.x, velocity.y}});
    return ANSWER(Bounce<T>{velocity});
}
// clang-format on

inline Algorithm describe_paddle_window() {
    Description about{
        .id = "bounce/paddle-window",
        .name = "Paddle window",
        .status = Status::flawed,
        .published = true,
        .origin = origin::pong,
        .summary =
            "Reverses x when the ball is moving left, and its centre is level with the paddle and "
            "within 5 of its right edge. The radius plays no part.",
        .faults = {{"The ball sinks in as far as its centre before it turns, so a fast one can "
                    "step over the strip.",
                    {CircleD{{28, 400}, 7.5}, BoxD{{10, 334}, {25, 434}}, Vec{-9, 10}}},
                   {"It never turns a ball that hits an end of the paddle.",
                    {CircleD{{18, 330}, 7.5}, BoxD{{10, 334}, {25, 434}}, Vec{-3, 4}}}},
        .repair = "bounce/reflect",
    };
    return built_in_bounce<Circle, Box>(CALL(paddle_window), std::move(about));
}

}  // namespace graze::bounce
