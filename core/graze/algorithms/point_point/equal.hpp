#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::point_point {

// clang-format off
template <class T>
bool equal(Point<T> a, Point<T> b, auto& tracer) {
    const bool same_x = a.at.x == b.at.x;  SHOW_AS(same_x, sketch::x_range(a.at.x, a.at.x));
    const bool same_y = a.at.y == b.at.y;  SHOW_AS(same_y, sketch::y_range(a.at.y, a.at.y));
    return ANSWER(same_x && same_y);
}
// clang-format on

inline Algorithm describe_equal() {
    Description about{
        .id = "point-point/equal",
        .name = "Equal",
        .summary = "Two points meet only when both of their coordinates are equal.",
    };
    return built_in<Point, Point>(CALL(equal), std::move(about));
}

}  // namespace graze::point_point
