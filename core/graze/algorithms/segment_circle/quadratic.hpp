#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::segment_circle {

// clang-format off
// The point from + along * t is in the circle where
//     a t² + 2 b t + c <= 0.
// That holds on the segment if it holds at an end, or if
// the curve dips to zero between the ends.
template <class T>
bool quadratic(Segment<T> segment, Circle<T> circle, auto& tracer) {
    const Vec2<T> from = segment.from;
    const Vec2<T> along = segment.to - from;                   SHOW_AS(along, sketch::line(from, along));
    const Vec2<T> offset = from - circle.center;               SHOW_AS(offset, sketch::arrow(circle.center, offset));
    const T radius2 = circle.radius * circle.radius;
    const T a = dot(along, along);                             SHOW(a);
    const T b = dot(offset, along);                            SHOW(b);
    const T c = dot(offset, offset) - radius2;                 SHOW(c);
    const T at_end =
        length_squared(segment.to - circle.center) - radius2;  SHOW_AS(at_end, sketch::point(segment.to));
    if (c <= 0 || at_end <= 0) return ANSWER(true);
    // The curve is lowest at t = -b / a.
    const bool dips_between = 0 < -b && -b < a;                SHOW_AS(dips_between, sketch::beside(segment));
    if (!dips_between) return ANSWER(false);
    // This is b² - a c, in a form that does not cancel.
    const T discriminant =
        a * radius2 - squared(cross(along, offset));           SHOW(discriminant);
    return ANSWER(discriminant >= 0);
}
// clang-format on

inline Algorithm describe_quadratic() {
    Description about{
        .id = "segment-circle/quadratic",
        .name = "Quadratic",
        .summary =
            "Writes the squared distance along the segment as a quadratic, and asks whether it "
            "dips to the radius. It needs no division or root, so whole numbers that touch are "
            "exact.",
    };
    return built_in<Segment, Circle>(CALL(quadratic), std::move(about));
}

}  // namespace graze::segment_circle
