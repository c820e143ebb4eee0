#pragma once

#include "graze/algorithms/box_circle/nearest_vertices.hpp"
#include "graze/algorithms/built_in.hpp"

namespace graze::box_circle {

// clang-format off
template <class T>
Finding<T> nearest_vertices_repaired(Box<T> box, Circle<T> circle, auto& tracer) {
    const Vec2<T> center = circle.center;
    const bool inside = contains(box, center);         SHOW_AS(inside, sketch::point(center));
    if (inside) return ANSWER(Finding<T>{.hit = true});
    // By axis, since long distances tie when rounded.
    const Vec2<T> middle = center_of(box);
    const Vec2<T> corner{
        center.x < middle.x ? box.min.x : box.max.x,
        center.y < middle.y ? box.min.y : box.max.y};  SHOW(corner);
    const Vec2<T> level_foot{center.x, corner.y};      SHOW(level_foot);
    const Vec2<T> upright_foot{corner.x, center.y};    SHOW(upright_foot);
    Vec2<T> nearest = corner;
    if (contains(box, level_foot)) nearest = level_foot;
    if (contains(box, upright_foot)) nearest = upright_foot;
    const T distance = length(center - nearest);       SHOW_AS(distance, sketch::segment(center, nearest));
    const bool hit = distance <= circle.radius;        SHOW_HIT(hit);
    const T gap = distance - circle.radius;
    return ANSWER(measured(hit, gap, nearest));
}
// clang-format on

inline Algorithm describe_nearest_vertices_repaired() {
    Description about{
        .id = "box-circle/nearest-vertices-repaired",
        .name = "Nearest vertices, repaired",
        .precision = Precision::float64,
        .origin = origin::repair,
        .summary =
            "Keeps the inside case and the nearest corner, and tries the foot on both edges that "
            "meet there instead of trusting the second-nearest corner.",
    };
    return built_in<Box, Circle>(CALL(nearest_vertices_repaired), std::move(about));
}

}  // namespace graze::box_circle
