#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::segment_circle {

// clang-format off
template <class T>
bool first_root(Segment<T> segment, Circle<T> circle, auto& tracer) {
    const Vec2<T> along = segment.to - segment.from;           SHOW_AS(along, sketch::line(segment.from, along));
    const Vec2<T> offset = segment.from - circle.center;       SHOW_AS(offset, sketch::arrow(circle.center, offset));
    const T a = dot(along, along);                             SHOW(a);
    const T b = 2 * dot(offset, along);                        SHOW(b);
    const T c = dot(offset, offset) - squared(circle.radius);  SHOW(c);
    const T discriminant = b * b - 4 * a * c;                  SHOW(discriminant);
    if (discriminant < 0) return ANSWER(false);
    const T enter = (-b - sqrt(discriminant)) / (2 * a);       SHOW_AS(enter, sketch::point(segment.from + along * enter));
    return ANSWER(0 <= enter && enter <= 1);
}
// clang-format on

inline Algorithm describe_first_root() {
    Description about{
        .id = "segment-circle/first-root",
        .name = "First root only",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "Solves the quadratic for where the line enters the circle, and asks only whether that "
            "lies on the segment.",
        .faults = {{"It misses a segment that starts inside the circle, since the line entered "
                    "before the segment began.",
                    {SegmentD{{0, 0}, {20, 0}}, CircleD{{2, 3}, 10}}}},
        .repair = "segment-circle/quadratic",
    };
    return built_in<Segment, Circle>(CALL(first_root), std::move(about));
}

}  // namespace graze::segment_circle
