#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/segment_circle/closest_point.hpp"

namespace graze::closest {

// clang-format off
template <class T>
Closest<T> point_segment(Point<T> point, Segment<T> segment, auto& tracer) {
    const Vec2<T> nearest =
        segment_circle::nearest_on(segment, point.at, tracer);  SHOW(nearest);
    const T distance = length(point.at - nearest);              SHOW_AS(distance, sketch::segment(point.at, nearest));
    return ANSWER(closest_pair(point.at, nearest, distance));
}
// clang-format on

inline Algorithm describe_point_segment() {
    Description about{
        .id = "closest/point-segment",
        .name = "Project and clamp",
        .summary =
            "Drops a foot from the point to the segment's line, and clamps the foot to the "
            "segment's ends.",
        .question = &questions::closest(),
    };
    return built_in<Point, Segment>(CALL(point_segment), std::move(about));
}

}  // namespace graze::closest
