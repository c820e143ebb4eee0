#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::closest {

// clang-format off
template <class T>
Closest<T> segment_clamp_both(Segment<T> a, Segment<T> b, auto& tracer) {
    const Vec2<T> along_a = a.to - a.from;                               SHOW_AS(along_a, sketch::line(a.from, along_a));
    const Vec2<T> along_b = b.to - b.from;                               SHOW_AS(along_b, sketch::line(b.from, along_b));
    const T turn = cross(along_a, along_b);                              SHOW(turn);
    // Where the lines cross, as a fraction of each segment.
    const T s = turn == 0 ? 0 : cross(b.from - a.from, along_b) / turn;  SHOW_AS(s, sketch::point(a.from + along_a * s));
    const T t = turn == 0 ? 0 : cross(b.from - a.from, along_a) / turn;  SHOW(t);
    const Vec2<T> on_a = a.from + along_a * clamped(s, T(0), T(1));      SHOW(on_a);
    const Vec2<T> on_b = b.from + along_b * clamped(t, T(0), T(1));      SHOW(on_b);
    return ANSWER(closest_pair(on_a, on_b, length(on_b - on_a)));
}
// clang-format on

inline Algorithm describe_segment_clamp_both() {
    Description about{
        .id = "closest/segment-clamp-both",
        .name = "Clamp both fractions",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "Finds where the two lines cross, and clamps that place to each segment on its own.",
        .faults = {{"Once one point is clamped to an end, the best place on the other segment "
                    "moves too. It is never looked for again.",
                    {SegmentD{{0, 0}, {200, 0}}, SegmentD{{0, 90}, {80, 50}}}}},
        .repair = "closest/segment-segment",
        .question = &questions::closest(),
    };
    return built_in<Segment, Segment>(CALL(segment_clamp_both), std::move(about));
}

}  // namespace graze::closest
