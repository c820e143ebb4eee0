#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::segment_segment {

// clang-format off
template <class T>
bool parametric(Segment<T> a, Segment<T> b, auto& tracer) {
    const Box<T> box_a = box_between(a.from, a.to);   SHOW(box_a);
    const Box<T> box_b = box_between(b.from, b.to);   SHOW(box_b);
    if (!boxes_meet(box_a, box_b)) return ANSWER(false);
    const Vec2<T> along_a = a.to - a.from;            SHOW_AS(along_a, sketch::line(a.from, along_a));
    const Vec2<T> along_b = b.to - b.from;            SHOW_AS(along_b, sketch::line(b.from, along_b));
    const T top_a = cross(b.from - a.from, along_b);  SHOW(top_a);
    const T top_b = cross(b.from - a.from, along_a);  SHOW(top_b);
    const T turn = cross(along_a, along_b);           SHOW(turn);
    // Parallel or zero-length: a hit only if collinear.
    if (turn == 0) return ANSWER(top_a == 0 && top_b == 0);
    const T t = top_a / turn;                         SHOW_AS(t, sketch::point(a.from + along_a * t));
    const T u = top_b / turn;                         SHOW_AS(u, sketch::point(b.from + along_b * u));
    return ANSWER(0 <= t && t <= 1 && 0 <= u && u <= 1);
}
// clang-format on

inline Algorithm describe_parametric() {
    Description about{
        .id = "segment-segment/parametric",
        .name = "Parametric",
        .summary =
            "Finds how far along each segment the lines cross. A bounding-box guard keeps nearly "
            "parallel segments, whose quotients are noise, from inventing hits.",
    };
    return built_in<Segment, Segment>(CALL(parametric), std::move(about));
}

}  // namespace graze::segment_segment
