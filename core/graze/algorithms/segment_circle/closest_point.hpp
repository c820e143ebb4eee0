#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::segment_circle {

// clang-format off
/// The segment's point that is nearest to `point`.
template <class T>
Vec2<T> nearest_on(Segment<T> segment, Vec2<T> point, auto& tracer) {
    const Vec2<T> from = segment.from;
    const Vec2<T> along = segment.to - from;           SHOW_AS(along, sketch::arrow(from, along));
    const T length2 = dot(along, along);               SHOW(length2);
    if (length2 == 0) return RESULT(from);
    // The point's foot on the line: 0 at from, 1 at to.
    const T raw = dot(point - from, along) / length2;  SHOW_AS(raw, sketch::point(from + along * raw), sketch::line(from, along));
    const T fraction = clamped(raw, T(0), T(1));       SHOW(fraction);
    return from + along * fraction;
}

template <class T>
bool closest_point(Segment<T> segment, Circle<T> circle, auto& tracer) {
    const Vec2<T> center = circle.center;
    const Vec2<T> nearest = nearest_on(segment, center, tracer);  SHOW(nearest);
    const T distance2 = length_squared(center - nearest);         SHOW_AS(distance2, sketch::segment(nearest, center));
    return ANSWER(distance2 <= squared(circle.radius));
}
// clang-format on

inline Algorithm describe_closest_point() {
    Description about{
        .id = "segment-circle/closest-point",
        .name = "Closest point",
        .summary =
            "Projects the centre onto the segment, clamps that to the ends, and compares the "
            "distance with the radius.",
    };
    return built_in<Segment, Circle>(CALL(closest_point), std::move(about));
}

}  // namespace graze::segment_circle
