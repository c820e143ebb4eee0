#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::point_segment {

// clang-format off
template <class T>
bool cross_product(Point<T> point, Segment<T> segment, auto& tracer) {
    const Vec2<T> from = segment.from;
    const Box<T> bounds = box_between(from, segment.to);  SHOW(bounds);
    if (!contains(bounds, point.at)) return ANSWER(false);
    const Vec2<T> along = segment.to - from;
    const T side = cross(along, point.at - from);         SHOW_AS(side, sketch::arrow(from, point.at - from));
    return ANSWER(side == 0);
}
// clang-format on

inline Algorithm describe_cross_product() {
    Description about{
        .id = "point-segment/cross-product",
        .name = "Cross product",
        .summary =
            "The point must lie within the segment's bounding box, and the cross product that says "
            "which side it is on must be zero.",
    };
    return built_in<Point, Segment>(CALL(cross_product), std::move(about));
}

}  // namespace graze::point_segment
