#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::box_circle {

// clang-format off
template <class T>
bool fold(Box<T> box, Circle<T> circle, auto& tracer) {
    const Vec2<T> middle = center_of(box);                    SHOW_AS(middle, sketch::point(middle), sketch::line(middle, {1, 0}), sketch::line(middle, {0, 1}));
    const Vec2<T> half = size_of(box) / 2;                    SHOW_AS(half, sketch::arrow(middle, half));
    const Vec2<T> folded = abs_each(circle.center - middle);  SHOW_AS(folded, sketch::disc(middle + folded, circle.radius));
    const Vec2<T> excess = max_each(folded - half, {0, 0});   SHOW_AS(excess, sketch::arrow(middle + folded - excess, excess));
    const T radius2 = circle.radius * circle.radius;          SHOW(radius2);
    return ANSWER(dot(excess, excess) <= radius2);
}
// clang-format on

inline Algorithm describe_fold() {
    Description about{
        .id = "box-circle/fold",
        .name = "Fold",
        .summary =
            "Mirrors the centre into one quadrant of the box, where only one corner matters, and "
            "measures how far it sticks out on each axis.",
    };
    return built_in<Box, Circle>(CALL(fold), std::move(about));
}

}  // namespace graze::box_circle
