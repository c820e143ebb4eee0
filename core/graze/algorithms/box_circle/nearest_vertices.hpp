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
std::array<Corner<T>, 4> corners_by_distance(Box<T> box, Vec2<T> centre) {
    std::array<Corner<T>, 4> corners{
        {{box.min}, {{box.max.x, box.min.y}}, {{box.min.x, box.max.y}}, {box.max}}};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        corners[i].distance = length(centre - corners[i].at);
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
Finding<T> nearest_vertices(Box<T> box, Circle<T> circle,
                            auto& tracer) {
    const auto [centre, radius] = circle;
    const auto corners = corners_by_distance(box, centre);
    const auto [first, second, third, fourth] = corners;  SHOW_AS(first.distance, sketch::segment(centre, first.at)); SHOW_AS(second.distance, sketch::segment(centre, second.at)); SHOW_AS(third.distance, sketch::segment(centre, third.at)); SHOW_AS(fourth.distance, sketch::segment(centre, fourth.at));
    const Segment<T> edge{first.at, second.at};           SHOW(edge);
    const bool level = edge.from.y == edge.to.y;          SHOW(level);
    const Vec2<T> foot{level ? centre.x : edge.from.x,
                       level ? edge.from.y : centre.y};   SHOW_AS(foot, sketch::point(foot), sketch::line(edge.from, level ? Vec2<T>{1, 0} : Vec2<T>{0, 1}));
    const bool within = contains(box, foot);              SHOW(within);
    const Vec2<T> nearest = within ? foot : first.at;     SHOW(nearest);
    const T distance =
        within ? length(centre - foot) : first.distance;  SHOW_AS(distance, sketch::segment(centre, nearest));
    const bool hit = distance <= radius;                  SHOW(hit);
    return ANSWER(measured(hit, distance - radius, nearest));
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
