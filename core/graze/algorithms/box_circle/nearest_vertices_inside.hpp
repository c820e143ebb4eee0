#pragma once

#include "graze/algorithms/box_circle/nearest_vertices.hpp"
#include "graze/algorithms/built_in.hpp"

namespace graze::box_circle {

// clang-format off
template <class T>
Finding<T> nearest_vertices_inside(Box<T> box, Circle<T> circle, auto& tracer) {
    const bool inside = contains(box, circle.center);  SHOW_AS(inside, sketch::point(circle.center));
    if (inside) return ANSWER(Finding<T>{.hit = true});
    return ANSWER(nearest_vertices(box, circle, tracer));
}
// clang-format on

inline Algorithm describe_nearest_vertices_inside() {
    Description about{
        .id = "box-circle/nearest-vertices-inside",
        .name = "Nearest vertices + inside",
        .status = Status::flawed,
        .precision = Precision::float64,
        .published = true,
        .origin = origin::lua_post,
        .summary =
            "Nearest vertices with the case that the post's prose has and its code leaves out: a "
            "centre inside the box, border included, is a hit.",
        .faults = {{"Beside a long thin box, the two nearest corners still belong to the short "
                    "edge. The post's square example never shows it.",
                    {BoxD{{0, 0}, {300, 10}}, CircleD{{60, -15}, 20}}}},
        .repair = "box-circle/nearest-vertices-repaired",
    };
    return built_in<Box, Circle>(CALL(nearest_vertices_inside), std::move(about));
}

}  // namespace graze::box_circle
