#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::box_circle {

template <class T>
struct Corner {
    Vec2<T> at;
    T distance;
};

/// Nearest first. Ties keep the order min/min, max/min, min/max, max/max.
template <class T>
std::array<Corner<T>, 4> corners_by_distance(Box<T> box, Vec2<T> center) {
    std::array<Corner<T>, 4> corners{
        {{box.min}, {{box.max.x, box.min.y}}, {{box.min.x, box.max.y}}, {box.max}}};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        corners[i].distance = length(center - corners[i].at);
        for (std::size_t j = i; j > 0 && corners[j].distance < corners[j - 1].distance; --j) {
            std::swap(corners[j], corners[j - 1]);
        }
    }
    return corners;
}

/// The finding of a test that has measured from the centre to a point of the box.
template <class T>
Finding<T> measured(bool hit, T gap, Vec2<T> on_box) {
    return {.hit = hit, .distance = max(gap, T(0)), .point_a = on_box};
}

// clang-format off
template <class T>
Finding<T> nearest_vertices(Box<T> box, Circle<T> circle, auto& tracer) {
    const Vec2<T> center = circle.center;
    const auto corners = corners_by_distance(box, center);
    const Vec2<T> first = corners[0].at;                 SHOW_AS(first, sketch::segment(center, first));
    const Vec2<T> second = corners[1].at;                SHOW_AS(second, sketch::segment(center, second));
    const Segment<T> edge{.from = first, .to = second};  SHOW(edge);
    const bool level = first.y == second.y;              SHOW(level);
    const Vec2<T> foot{level ? center.x : first.x,
                       level ? first.y : center.y};      SHOW(foot);
    const bool within = contains(box, foot);             SHOW(within);
    const Vec2<T> nearest = within ? foot : first;       SHOW(nearest);
    const T distance = length(center - nearest);         SHOW_AS(distance, sketch::segment(center, nearest));
    const bool hit = distance <= circle.radius;          SHOW_HIT(hit);
    const T gap = distance - circle.radius;
    return ANSWER(measured(hit, gap, nearest));
}
// clang-format on

inline Algorithm describe_nearest_vertices() {
    Description about{
        .id = "box-circle/nearest-vertices",
        .name = "Nearest vertices",
        .status = Status::flawed,
        .precision = Precision::float64,
        .published = true,
        .origin = origin::lua_post,
        .summary =
            "Sorts the corners by distance, takes the two nearest to name an edge, and compares "
            "the distance to that edge with the radius.",
        .faults = {{"It misses a circle that lies wholly inside the box, because it only measures "
                    "to an edge.",
                    {BoxD{{0, 0}, {200, 120}}, CircleD{{90, 50}, 20}}},
                   {"Beside a long thin box, the two nearest corners belong to the short edge, so "
                    "it measures to the wrong one.",
                    {BoxD{{0, 0}, {300, 10}}, CircleD{{60, -15}, 20}}}},
        .repair = "box-circle/nearest-vertices-repaired",
    };
    return built_in<Box, Circle>(CALL(nearest_vertices), std::move(about));
}

}  // namespace graze::box_circle
