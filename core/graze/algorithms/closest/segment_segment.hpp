#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/closest/segment_ends.hpp"
#include "graze/algorithms/segment_segment/orientation.hpp"

namespace graze::closest {

// clang-format off
template <class T>
Closest<T> segment_segment(Segment<T> a, Segment<T> b, auto& tracer) {
    // Unless they cross, one of the closest points is an end.
    const Closest<T> at_ends = segment_ends(a, b, tracer);
    Silent quietly;
    const bool meet = segment_segment::orientation(a, b, quietly);  SHOW(meet);
    if (!meet) return ANSWER(at_ends);
    const T before = cross(a.to - a.from, b.from - a.from);
    const T after = cross(a.to - a.from, b.to - a.from);            SHOW(before, after);
    if (before == after) return ANSWER(at_ends);
    const Vec2<T> crossing =
        b.from + (b.to - b.from) * (before / (before - after));     SHOW(crossing);
    // If they are nearly parallel, it may have slid off a.
    const Vec2<T> on_a = segment_circle::nearest_on(a, crossing, quietly);
    if (length(on_a - crossing) > at_ends.distance) return ANSWER(at_ends);
    return ANSWER(closest_pair(crossing, crossing, T(0)));
}
// clang-format on

inline Algorithm describe_segment_segment() {
    Description about{
        .id = "closest/segment-segment",
        .name = "Crossing, or four ends",
        .summary =
            "If the segments cross, that is the place. Otherwise it measures from each end to the "
            "other segment, and keeps the least.",
        .question = &questions::closest(),
    };
    return built_in<Segment, Segment>(CALL(segment_segment), std::move(about));
}

}  // namespace graze::closest
