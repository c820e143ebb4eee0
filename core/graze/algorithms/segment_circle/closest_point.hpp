#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::segment_circle {

// clang-format off
template <class T>
bool closest_point(Segment<T> segment, Circle<T> circle,
                   auto& tracer) {
    const auto [from, to] = segment;
    const auto [centre, radius] = circle;
    const Vec2<T> along = to - from;                            SHOW_AS(along, sketch::arrow(from, along));
    const T length2 = dot(along, along);                        SHOW(length2);
    const T raw =
        length2 > 0 ? dot(centre - from, along) / length2 : 0;  SHOW_AS(raw, sketch::point(from + along * raw), sketch::line(from, along));
    const T fraction = min(max(raw, T(0)), T(1));               SHOW(fraction);
    const Vec2<T> nearest = from + along * fraction;            SHOW(nearest);
    const T distance2 = length_squared(centre - nearest);       SHOW_AS(distance2, sketch::segment(nearest, centre));
    return ANSWER(distance2 <= radius * radius);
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
