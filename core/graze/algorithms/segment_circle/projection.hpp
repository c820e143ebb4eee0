#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::segment_circle {

// clang-format off
template <class T>
bool projection(Segment<T> segment, Circle<T> circle, auto& tracer) {
    const Vec2<T> from = segment.from;
    const Vec2<T> center = circle.center;
    const Vec2<T> along = segment.to - from;            SHOW_AS(along, sketch::arrow(from, along));
    const Vec2<T> normal =
        quarter_turn(along) / length(along);            SHOW_AS(normal, sketch::direction(from, normal));
    const T past_from = dot(center - from, along);      SHOW(past_from);
    const T past_to = dot(center - segment.to, along);  SHOW(past_to);
    const bool between = past_from * past_to < 0;       SHOW_AS(between, sketch::beside(segment));
    if (!between) return ANSWER(false);
    const T height = dot(center - from, normal);        SHOW_AS(height, sketch::segment(center, center - normal * height));
    return ANSWER(abs(height) < circle.radius);
}
// clang-format on

inline Algorithm describe_projection() {
    Description about{
        .id = "segment-circle/projection",
        .name = "Projection",
        .status = Status::flawed,
        .touching = false,
        .precision = Precision::float64,
        .published = true,
        .origin = origin::breakout,
        .summary =
            "The centre must project strictly between the ends, and lie nearer to the line than "
            "the radius.",
        .faults = {{"It misses a circle that covers only an end of the segment.",
                    {SegmentD{{100, 250}, {200, 250}}, CircleD{{96, 246}, 10}}},
                   {"A segment of zero length has no direction: the normal is NaN and the answer "
                    "is always no.",
                    {SegmentD{{100, 250}, {100, 250}}, CircleD{{96, 246}, 10}}}},
        .repair = "segment-circle/projection-repaired",
    };
    return built_in<Segment, Circle>(CALL(projection), std::move(about));
}

}  // namespace graze::segment_circle
