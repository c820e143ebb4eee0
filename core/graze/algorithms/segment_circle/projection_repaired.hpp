#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/segment_circle/projection.hpp"

namespace graze::segment_circle {

// clang-format off
template <class T>
bool covers_an_end(Segment<T> segment, Circle<T> circle, auto& tracer) {
    const T radius2 = circle.radius * circle.radius;
    const bool covers_from =
        length_squared(segment.from - circle.center) < radius2;  SHOW_AS(covers_from, sketch::disc(segment.from, circle.radius));
    if (covers_from) return ANSWER(true);
    const bool covers_to =
        length_squared(segment.to - circle.center) < radius2;    SHOW_AS(covers_to, sketch::disc(segment.to, circle.radius));
    return ANSWER(covers_to);
}

template <class T>
bool projection_repaired(Segment<T> segment, Circle<T> circle, auto& tracer) {
    const bool at_end = covers_an_end(segment, circle, tracer);  SHOW(at_end);
    if (at_end) return ANSWER(true);
    return ANSWER(projection(segment, circle, tracer));
}
// clang-format on

inline Algorithm describe_projection_repaired() {
    Description about{
        .id = "segment-circle/projection-repaired",
        .name = "Projection, repaired",
        .touching = false,
        .precision = Precision::float64,
        .origin = origin::repair,
        .summary =
            "Asks first whether the circle covers either end. The published test is right about "
            "everything between them.",
    };
    return built_in<Segment, Circle>(CALL(projection_repaired), std::move(about));
}

}  // namespace graze::segment_circle
