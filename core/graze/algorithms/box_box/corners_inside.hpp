#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::box_box {

// clang-format off
template <class T>
bool corners_inside(Box<T> a, Box<T> b, auto& tracer) {
    for (const Vec2<T> corner : corners_of(a)) {
        const bool in_b = contains(b, corner);  SHOW_AS(in_b, sketch::point(corner));
        if (in_b) return ANSWER(true);
    }
    for (const Vec2<T> corner : corners_of(b)) {
        const bool in_a = contains(a, corner);  SHOW_AS(in_a, sketch::point(corner));
        if (in_a) return ANSWER(true);
    }
    return ANSWER(false);
}
// clang-format on

inline Algorithm describe_corners_inside() {
    Description about{
        .id = "box-box/corners-inside",
        .name = "Corners inside",
        .status = Status::flawed,
        .origin = origin::field,
        .summary = "A hit when any corner of either box lies inside the other.",
        .faults = {{"It misses a cross, where the boxes overlap in the middle and all eight "
                    "corners are outside.",
                    {BoxD{{80, 0}, {120, 160}}, BoxD{{0, 60}, {200, 100}}}}},
        .repair = "box-box/inclusive",
    };
    return built_in<Box, Box>(CALL(corners_inside), std::move(about));
}

}  // namespace graze::box_box
