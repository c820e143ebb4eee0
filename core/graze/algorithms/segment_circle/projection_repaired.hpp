#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/segment_circle/projection.hpp"

namespace graze::segment_circle {

// clang-format off
template <class T>
bool covers_an_end(Segment<T> segment, Circle<T> circle,
                   auto& tracer) {
    const auto [centre, radius] = circle;
    for (const Vec2<T> end : {segment.from, segment.to}) {
        const bool covered =
            length_squared(end - centre) < radius * radius;      SHOW_AS(covered, sketch::disc(end, radius));
        if (covered) return ANSWER(true);
    }
    return ANSWER(false);
}

template <class T>
bool projection_repaired(Segment<T> segment,
        Circle<T> circle, auto& tracer) {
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
