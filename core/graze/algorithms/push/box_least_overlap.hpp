#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::push {

// clang-format off
template <class T>
Vec2<T> box_least_overlap(Box<T> a, Box<T> b, auto& tracer) {
    // How far a must go, each way, to be clear of b.
    const T left = a.max.x - b.min.x;                      SHOW_AS(left, sketch::arrow(center_of(a), {-left, 0}));
    const T right = b.max.x - a.min.x;                     SHOW_AS(right, sketch::arrow(center_of(a), {right, 0}));
    const T up = a.max.y - b.min.y;                        SHOW_AS(up, sketch::arrow(center_of(a), {0, -up}));
    const T down = b.max.y - a.min.y;                      SHOW_AS(down, sketch::arrow(center_of(a), {0, down}));
    const T least = min(min(left, right), min(up, down));  SHOW(least);
    if (least <= 0) return ANSWER(Vec2<T>{0, 0});
    if (least == left) return ANSWER(Vec2<T>{-left, 0});
    if (least == right) return ANSWER(Vec2<T>{right, 0});
    if (least == up) return ANSWER(Vec2<T>{0, -up});
    return ANSWER(Vec2<T>{0, down});
}
// clang-format on

inline Algorithm describe_box_least_overlap() {
    Description about{
        .id = "push/box-least-overlap",
        .name = "Least overlap",
        .summary =
            "Measures how far a must go left, right, up and down to be clear of b, and takes the "
            "least of the four.",
        .question = &questions::push(),
    };
    return built_in<Box, Box>(CALL(box_least_overlap), std::move(about));
}

}  // namespace graze::push
