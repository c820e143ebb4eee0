#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::box_box {

// clang-format off
template <class T>
bool strict(Box<T> a, Box<T> b, auto& tracer) {
    const bool share_x =
        a.max.x > b.min.x && a.min.x < b.max.x;  SHOW_AS(share_x, sketch::x_range(a), sketch::x_range(b));
    if (!share_x) return ANSWER(false);
    const bool share_y =
        a.max.y > b.min.y && a.min.y < b.max.y;  SHOW_AS(share_y, sketch::y_range(a), sketch::y_range(b));
    return ANSWER(share_y);
}
// clang-format on

inline Algorithm describe_strict() {
    Description about{
        .id = "box-box/strict",
        .name = "Strict",
        .touching = false,
        .published = true,
        .origin = origin::dxlib,
        .summary =
            "A hit when, on both axes, each box ends beyond the place where the other begins.",
    };
    return built_in<Box, Box>(CALL(strict), std::move(about));
}

}  // namespace graze::box_box
