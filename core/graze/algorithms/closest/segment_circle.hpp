#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/closest/to_rim.hpp"
#include "graze/algorithms/segment_circle/closest_point.hpp"

namespace graze::closest {

// clang-format off
template <class T>
Closest<T> segment_circle(Segment<T> segment, Circle<T> circle, auto& tracer) {
    const Vec2<T> nearest =
        segment_circle::nearest_on(segment, circle.center, tracer);  SHOW(nearest);
    return ANSWER(to_rim(nearest, circle, tracer));
}
// clang-format on

inline Algorithm describe_segment_circle() {
    Description about{
        .id = "closest/segment-circle",
        .name = "Nearest point, less the radius",
        .summary =
            "Finds the segment's point that is nearest to the centre, and measures from there to "
            "the rim.",
        .question = &questions::closest(),
    };
    return built_in<Segment, Circle>(CALL(segment_circle), std::move(about));
}

}  // namespace graze::closest
