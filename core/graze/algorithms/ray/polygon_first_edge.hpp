#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/ray/segment.hpp"

namespace graze::ray {

// clang-format off
template <class T>
Hit<T> polygon_first_edge(Segment<T> ray, const Polygon<T>& polygon, auto& tracer) {
    Silent quietly;
    Vec2<T> previous = polygon.points.back();
    for (const Vec2<T> corner : polygon.points) {
        const Segment<T> edge{.from = previous, .to = corner};  SHOW(edge);
        const Hit<T> hit = ray_segment(ray, edge, quietly);     SHOW(hit.t);
        if (hit.t <= 1) return ANSWER(hit);
        previous = corner;
    }
    return ANSWER(no_hit<T>());
}
// clang-format on

inline Algorithm describe_polygon_first_edge() {
    Description about{
        .id = "ray/polygon-first-edge",
        .name = "First edge in the list",
        .status = Status::flawed,
        .origin = origin::field,
        .summary = "Casts the ray at each edge in turn, and returns as soon as one is hit.",
        .faults = {{"The first edge in the list need not be the first that the ray meets. From "
                    "some directions it hits the far side.",
                    {SegmentD{{280, 50}, {-30, 70}},
                     PolygonD{{{40, 20}, {150, 0}, {190, 100}, {60, 130}}}}}},
        .repair = "ray/polygon",
        .question = &questions::ray(),
    };
    return built_in<Segment, Polygon>(CALL(polygon_first_edge), std::move(about));
}

}  // namespace graze::ray
