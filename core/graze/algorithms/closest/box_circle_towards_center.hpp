#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/closest/to_rim.hpp"

namespace graze::closest {

// clang-format off
template <class T>
Closest<T> box_circle_towards_center(Box<T> box, Circle<T> circle, auto& tracer) {
    const Vec2<T> middle = center_of(box);
    const Vec2<T> half = size_of(box) / 2;
    const Vec2<T> away = circle.center - middle;   SHOW_AS(away, sketch::arrow(middle, away));
    // The share of that arrow which lies inside the box.
    T share = 1;
    if (abs(away.x) > half.x) share = half.x / abs(away.x);
    if (abs(away.y) * share > half.y) share = half.y / abs(away.y);
    const Vec2<T> on_box = middle + away * share;  SHOW(on_box);
    return ANSWER(to_rim(on_box, circle, tracer));
}
// clang-format on

inline Algorithm describe_box_circle_towards_center() {
    Description about{
        .id = "closest/box-circle-towards-center",
        .name = "From centre to centre",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "Draws a line between the two centres, and measures the part of it that lies outside "
            "both shapes.",
        .faults = {{"That works for two circles. A box's nearest point is straight across from the "
                    "circle, and seldom on the way to the box's centre.",
                    {BoxD{{0, 0}, {300, 40}}, CircleD{{260, -50}, 25}}}},
        .repair = "closest/box-circle",
        .question = &questions::closest(),
    };
    return built_in<Box, Circle>(CALL(box_circle_towards_center), std::move(about));
}

}  // namespace graze::closest
