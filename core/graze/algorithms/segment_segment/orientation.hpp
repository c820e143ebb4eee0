#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::segment_segment {

template <class T>
bool same_side(const T& first, const T& second) {
    return (first > 0 && second > 0) || (first < 0 && second < 0);
}

// clang-format off
template <class T>
bool orientation(Segment<T> a, Segment<T> b, auto& tracer) {
    const Box<T> box_a = box_between(a.from, a.to);    SHOW(box_a);
    const Box<T> box_b = box_between(b.from, b.to);    SHOW(box_b);
    if (!boxes_meet(box_a, box_b)) return ANSWER(false);
    const Vec2<T> along_a = a.to - a.from;             SHOW_AS(along_a, sketch::line(a.from, along_a));
    const T b_from = cross(along_a, b.from - a.from);  SHOW_AS(b_from, sketch::point(b.from));
    const T b_to = cross(along_a, b.to - a.from);      SHOW_AS(b_to, sketch::point(b.to));
    if (same_side(b_from, b_to)) return ANSWER(false);
    const Vec2<T> along_b = b.to - b.from;             SHOW_AS(along_b, sketch::line(b.from, along_b));
    const T a_from = cross(along_b, a.from - b.from);  SHOW_AS(a_from, sketch::point(a.from));
    const T a_to = cross(along_b, a.to - b.from);      SHOW_AS(a_to, sketch::point(a.to));
    return ANSWER(!same_side(a_from, a_to));
}
// clang-format on

inline Algorithm describe_orientation() {
    Description about{
        .id = "segment-segment/orientation",
        .name = "Orientation",
        .summary =
            "They miss when both ends of one lie on the same side of the other. A bounding-box "
            "test settles collinear and zero-length segments.",
    };
    return built_in<Segment, Segment>(CALL(orientation), std::move(about));
}

}  // namespace graze::segment_segment
