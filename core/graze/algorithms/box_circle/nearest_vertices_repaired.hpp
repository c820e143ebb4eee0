#pragma once

#include "graze/algorithms/box_circle/nearest_vertices.hpp"
#include "graze/algorithms/built_in.hpp"

namespace graze::box_circle {

// clang-format off
template <class T>
Finding<T> nearest_vertices_repaired(Box<T> box,
        Circle<T> circle, auto& tracer) {
    const auto [centre, radius] = circle;
    const bool inside = contains(box, centre);         SHOW_AS(inside, sketch::point(centre));
    if (inside) return ANSWER(Finding<T>{.hit = true});
    // By axis, since long distances tie when rounded.
    const Vec2<T> middle = center_of(box);
    const Vec2<T> corner{
        centre.x < middle.x ? box.min.x : box.max.x,
        centre.y < middle.y ? box.min.y : box.max.y};  SHOW(corner);
    Vec2<T> nearest = corner;
    for (const Vec2<T> foot : {Vec2<T>{centre.x, corner.y},
                               Vec2<T>{corner.x, centre.y}}) {
        nearest = contains(box, foot) ? foot : nearest;     SHOW(foot);
    }
    const T distance = length(centre - nearest);       SHOW_AS(distance, sketch::segment(centre, nearest));
    const bool hit = distance <= radius;               SHOW(hit);
    return ANSWER(measured(hit, distance - radius, nearest));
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
