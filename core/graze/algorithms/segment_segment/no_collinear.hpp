#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::segment_segment {

// clang-format off
template <class T>
bool no_collinear(Segment<T> a, Segment<T> b, auto& tracer) {
    const bool near = boxes_meet(box_between(a.from, a.to),
                                 box_between(b.from, b.to));  SHOW(near);
    if (!near) return ANSWER(false);
    const Vec2<T> along_a = a.to - a.from;                    SHOW_AS(along_a, sketch::line(a.from, along_a));
    const Vec2<T> along_b = b.to - b.from;                    SHOW_AS(along_b, sketch::line(b.from, along_b));
    const T turn = cross(along_a, along_b);                   SHOW(turn);
    if (turn == 0) return ANSWER(false);
    const T t = cross(b.from - a.from, along_b) / turn;       SHOW_AS(t, sketch::point(a.from + along_a * t));
    const T u = cross(b.from - a.from, along_a) / turn;       SHOW(u);
    return ANSWER(0 <= t && t <= 1 && 0 <= u && u <= 1);
}
// clang-format on

inline Algorithm describe_no_collinear() {
    Description about{
        .id = "segment-segment/no-collinear",
        .name = "No collinear case",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "Finds how far along each segment the lines cross, and calls parallel lines a miss.",
        .faults = {{"It misses collinear segments that share a stretch, and any segment of zero "
                    "length.",
                    {SegmentD{{0, 0}, {100, 0}}, SegmentD{{50, 0}, {150, 0}}}}},
        .repair = "segment-segment/parametric",
    };
    return built_in<Segment, Segment>(CALL(no_collinear), std::move(about));
}

}  // namespace graze::segment_segment
