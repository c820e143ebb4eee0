#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/segment_circle/closest_point.hpp"

namespace graze::closest {

// clang-format off
/// The better of `best` and the pair of points.
template <class T>
Closest<T> nearer(Closest<T> best, Vec2<T> on_a, Vec2<T> on_b, auto& tracer) {
    const T distance = length(on_b - on_a);  SHOW_AS(distance, sketch::segment(on_a, on_b));
    if (distance >= best.distance) return RESULT(best);
    return closest_pair(on_a, on_b, distance);
}

template <class T>
Closest<T> segment_ends(Segment<T> a, Segment<T> b, auto& tracer) {
    using segment_circle::nearest_on;
    Silent quietly;
    Closest<T> best{.distance = infinity<T>()};
    best = nearer(best, a.from, nearest_on(b, a.from, quietly), tracer);
    best = nearer(best, a.to, nearest_on(b, a.to, quietly), tracer);
    best = nearer(best, nearest_on(a, b.from, quietly), b.from, tracer);
    best = nearer(best, nearest_on(a, b.to, quietly), b.to, tracer);  SHOW(best.distance);
    return ANSWER(best);
}
// clang-format on

inline Algorithm describe_segment_ends() {
    Description about{
        .id = "closest/segment-ends",
        .name = "Four ends",
        .status = Status::flawed,
        .origin = origin::field,
        .summary = "Measures from each of the four ends to the other segment, and keeps the least.",
        .faults = {{"Segments that cross are no distance apart, yet all four ends are far from the "
                    "other segment.",
                    {SegmentD{{0, 0}, {160, 100}}, SegmentD{{20, 100}, {150, 0}}}}},
        .repair = "closest/segment-segment",
        .question = &questions::closest(),
    };
    return built_in<Segment, Segment>(CALL(segment_ends), std::move(about));
}

}  // namespace graze::closest
