#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::box_circle {

// clang-format off
template <class T>
bool paddle_window(Box<T> box, Circle<T> circle, auto& tracer) {
    const T x = circle.center.x;
    const T y = circle.center.y;
    const T middle = (box.min.y + box.max.y) / 2;                SHOW_AS(middle, sketch::y_range(middle, middle));
    const T half_height = (box.max.y - box.min.y) / 2;           SHOW(half_height);
    const bool level = abs(middle - y) <= half_height;           SHOW_AS(level, sketch::y_range(box));
    if (!level) return ANSWER(false);
    const bool in_strip = box.max.x - 5 <= x && x <= box.max.x;  SHOW_AS(in_strip, sketch::x_range(box.max.x - 5, box.max.x));
    return ANSWER(in_strip);
}
// clang-format on

inline Algorithm describe_paddle_window() {
    Description about{
        .id = "box-circle/paddle-window",
        .name = "Paddle window",
        .status = Status::flawed,
        .published = true,
        .origin = origin::pong,
        .summary =
            "A hit when the centre is level with the box and within 5 of its right edge. The "
            "radius plays no part.",
        .faults = {{"It sees only a strip 5 wide, so it misses a ball anywhere else on the paddle.",
                    {BoxD{{10, 334}, {25, 434}}, CircleD{{17, 400}, 7.5}}}},
        .repair = "box-circle/paddle-window-repaired",
    };
    return built_in<Box, Circle>(CALL(paddle_window), std::move(about));
}

}  // namespace graze::box_circle
