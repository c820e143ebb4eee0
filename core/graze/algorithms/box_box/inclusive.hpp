#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::box_box {

// clang-format off
template <class T>
bool inclusive(Box<T> a, Box<T> b, auto& tracer) {
    const bool gap_in_x =
        a.max.x < b.min.x || b.max.x < a.min.x;  SHOW_AS(gap_in_x, sketch::x_range(a), sketch::x_range(b));
    if (gap_in_x) return ANSWER(false);
    const bool gap_in_y =
        a.max.y < b.min.y || b.max.y < a.min.y;  SHOW_AS(gap_in_y, sketch::y_range(a), sketch::y_range(b));
    return ANSWER(!gap_in_y);
}
// clang-format on

inline Algorithm describe_inclusive() {
    Description about{
        .id = "box-box/inclusive",
        .name = "Inclusive",
        .published = true,
        .origin = origin::three_bullets,
        .summary =
            "The engine's rectangle test: a miss when, on some axis, one box ends before the other "
            "begins.",
    };
    return built_in<Box, Box>(CALL(inclusive), std::move(about));
}

}  // namespace graze::box_box
