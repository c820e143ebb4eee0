#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::segment_segment {

// clang-format off
template <class T>
bool crossing_point(Segment<T> a, Segment<T> b, auto& tracer) {
    const Vec2<T> along_a = a.to - a.from;                      SHOW_AS(along_a, sketch::line(a.from, along_a));
    const Vec2<T> along_b = b.to - b.from;                      SHOW_AS(along_b, sketch::line(b.from, along_b));
    const T turn = cross(along_a, along_b);                     SHOW(turn);
    if (turn == 0) return ANSWER(false);
    const T t = cross(b.from - a.from, along_b) / turn;         SHOW(t);
    const Vec2<T> at = a.from + along_a * t;                    SHOW(at);
    const bool on_a = contains(box_between(a.from, a.to), at);  SHOW(on_a);
    const bool on_b = contains(box_between(b.from, b.to), at);  SHOW(on_b);
    return ANSWER(on_a && on_b);
}
// clang-format on

inline Algorithm describe_crossing_point() {
    Description about{
        .id = "segment-segment/crossing-point",
        .name = "Crossing point",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "Computes where the two lines cross, then checks that this point lies within each "
            "segment's range of x and y.",
        .faults = {{"The range of x of an upright segment is a single number, and the rounded "
                    "crossing need not equal it. A plain crossing is then missed.",
                    {SegmentD{{0, 0}, {49, 30}}, SegmentD{{27, -10}, {27, 40}}}},
                   {"Collinear segments have no one crossing, so it misses them even in exact "
                    "arithmetic.",
                    {SegmentD{{0, 0}, {100, 0}}, SegmentD{{50, 0}, {150, 0}}}}},
        .repair = "segment-segment/parametric",
    };
    return built_in<Segment, Segment>(CALL(crossing_point), std::move(about));
}

}  // namespace graze::segment_segment
