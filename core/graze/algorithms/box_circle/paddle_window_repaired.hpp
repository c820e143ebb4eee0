#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::box_circle {

// clang-format off
template <class T>
bool paddle_window_repaired(Box<T> box, Circle<T> circle, auto& tracer) {
    const T x = circle.center.x;
    const T y = circle.center.y;
    const T radius = circle.radius;
    const T beyond =
        max(max(box.min.y - y, y - box.max.y), T(0));  SHOW(beyond);
    const bool level = beyond <= radius;               SHOW_AS(level, sketch::y_range(grown_by(box, radius)));
    if (!level) return ANSWER(false);
    const T reach =
        sqrt((radius - beyond) * (radius + beyond));   SHOW(reach);
    const bool in_window = box.min.x - reach <= x &&
                           x <= box.max.x + reach;     SHOW_AS(in_window, sketch::x_range(grown_by(box, reach)));
    return ANSWER(in_window);
}
// clang-format on

inline Algorithm describe_paddle_window_repaired() {
    Description about{
        .id = "box-circle/paddle-window-repaired",
        .name = "Paddle window, repaired",
        .origin = origin::repair,
        .summary =
            "Widens the window to the whole paddle plus the ball's reach at that height, which "
            "shrinks as the ball passes the paddle's end.",
    };
    return built_in<Box, Circle>(CALL(paddle_window_repaired), std::move(about));
}

}  // namespace graze::box_circle
