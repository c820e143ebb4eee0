#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::segment_circle {

// clang-format off
template <class T>
bool x_range(Segment<T> segment, Circle<T> circle, auto& tracer) {
    const Vec2<T> from = segment.from;
    const Vec2<T> to = segment.to;
    const Vec2<T> center = circle.center;
    const bool between = min(from.x, to.x) < center.x &&
                         center.x < max(from.x, to.x);  SHOW_AS(between, sketch::x_range(box_between(from, to)));
    if (!between) return ANSWER(false);
    const Vec2<T> normal =
        quarter_turn(to - from) / length(to - from);    SHOW_AS(normal, sketch::direction(from, normal), sketch::line(from, to - from));
    const T height = dot(center - from, normal);        SHOW_AS(height, sketch::segment(center, center - normal * height));
    return ANSWER(abs(height) < circle.radius);
}
// clang-format on

inline Algorithm describe_x_range() {
    Description about{
        .id = "segment-circle/x-range",
        .name = "X range",
        .status = Status::flawed,
        .touching = false,
        .precision = Precision::float64,
        .published = true,
        .origin = origin::breakout,
        .summary =
            "The centre's x must lie strictly between the ends' x, and the centre nearer to the "
            "line than the radius. The tutorial means it only for a level paddle.",
        .faults = {{"It never hits an upright segment, whose range of x is empty.",
                    {SegmentD{{50, 0}, {50, 100}}, CircleD{{55, 40}, 10}}},
                   {"Past the end of a slanted segment it invents hits, because the line goes on.",
                    {SegmentD{{0, 0}, {20, 100}}, CircleD{{18, 130}, 10}}}},
        .repair = "segment-circle/x-range-repaired",
    };
    return built_in<Segment, Circle>(CALL(x_range), std::move(about));
}

}  // namespace graze::segment_circle
