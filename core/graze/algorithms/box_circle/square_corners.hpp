#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::box_circle {

// clang-format off
template <class T>
bool square_corners(Box<T> box, Circle<T> circle, auto& tracer) {
    const Box<T> grown = grown_by(box, circle.radius);   SHOW(grown);
    const bool inside = contains(grown, circle.center);  SHOW_AS(inside, sketch::point(circle.center));
    return ANSWER(inside);
}
// clang-format on

inline Algorithm describe_square_corners() {
    Description about{
        .id = "box-circle/square-corners",
        .name = "Square corners",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "Grows the box by the radius, and asks whether the centre is inside. It leaves out the "
            "rounding of the corners.",
        .faults = {{"It reports phantom hits diagonally off each corner, up to 41% of the radius "
                    "too far.",
                    {BoxD{{200, 150}, {500, 350}}, CircleD{{135, 85}, 80}}}},
        .repair = "box-circle/expanded-corners",
    };
    return built_in<Box, Circle>(CALL(square_corners), std::move(about));
}

}  // namespace graze::box_circle
