#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::point_box {

// clang-format off
template <class T>
bool ranges(Point<T> point, Box<T> box, auto& tracer) {
    const T x = point.at.x;
    const bool in_x = box.min.x <= x && x <= box.max.x;  SHOW_AS(in_x, sketch::x_range(box.min.x, box.max.x));
    if (!in_x) return ANSWER(false);
    const T y = point.at.y;
    const bool in_y = box.min.y <= y && y <= box.max.y;  SHOW_AS(in_y, sketch::y_range(box.min.y, box.max.y));
    return ANSWER(in_y);
}
// clang-format on

inline Algorithm describe_ranges() {
    Description about{
        .id = "point-box/ranges",
        .name = "Ranges",
        .summary = "The point's x must lie in the box's range of x, and its y in the range of y.",
    };
    return built_in<Point, Box>(CALL(ranges), std::move(about));
}

}  // namespace graze::point_box
