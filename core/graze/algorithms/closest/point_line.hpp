#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::closest {

// clang-format off
template <class T>
Closest<T> point_line(Point<T> point, Segment<T> segment, auto& tracer) {
    const Vec2<T> from = segment.from;
    const Vec2<T> along = unit(segment.to - from);                    SHOW_AS(along, sketch::line(from, along));
    const Vec2<T> foot = from + along * dot(point.at - from, along);  SHOW(foot);
    const T distance = length(point.at - foot);                       SHOW_AS(distance, sketch::segment(point.at, foot));
    return ANSWER(closest_pair(point.at, foot, distance));
}
// clang-format on

inline Algorithm describe_point_line() {
    Description about{
        .id = "closest/point-line",
        .name = "Distance to the line",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "Drops a foot from the point to the line through the segment, as the school formula "
            "does.",
        .faults = {{"The line goes on for ever, and the segment does not. Past an end, the foot is "
                    "in thin air and the distance is too small.",
                    {PointD{{200, 30}}, SegmentD{{0, 0}, {120, 0}}}}},
        .repair = "closest/point-segment",
        .question = &questions::closest(),
    };
    return built_in<Point, Segment>(CALL(point_line), std::move(about));
}

}  // namespace graze::closest
