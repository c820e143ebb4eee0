#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/segment_circle/projection_repaired.hpp"

namespace graze::segment_circle {

// clang-format off
template <class T>
bool x_range_repaired(Segment<T> segment, Circle<T> circle, auto& tracer) {
    const bool at_end = covers_an_end(segment, circle, tracer);  SHOW(at_end);
    if (at_end) return ANSWER(true);
    const Vec2<T> from = segment.from;
    const Vec2<T> along = segment.to - from;
    const Vec2<T> x_axis = unit(along);                          SHOW_AS(x_axis, sketch::direction(from, x_axis));
    const T x = dot(circle.center - from, x_axis);               SHOW_AS(x, sketch::segment(from, from + x_axis * x));
    const bool between = 0 < x && x < length(along);             SHOW_AS(between, sketch::beside(segment));
    if (!between) return ANSWER(false);
    const T y = cross(x_axis, circle.center - from);             SHOW_AS(y, sketch::segment(from + x_axis * x, circle.center));
    return ANSWER(abs(y) < circle.radius);
}
// clang-format on

inline Algorithm describe_x_range_repaired() {
    Description about{
        .id = "segment-circle/x-range-repaired",
        .name = "X range, repaired",
        .touching = false,
        .precision = Precision::float64,
        .origin = origin::repair,
        .summary =
            "Turns the picture until the segment is level, which is what the published test "
            "assumes, and asks about the two ends as well.",
    };
    return built_in<Segment, Circle>(CALL(x_range_repaired), std::move(about));
}

}  // namespace graze::segment_circle
