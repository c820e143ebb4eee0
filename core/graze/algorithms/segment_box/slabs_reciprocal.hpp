#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::segment_box {

/// As many languages' own min and max do, these pass a NaN on.
template <class T>
T least(T a, T b) {
    return a <= b ? a : (b < a ? b : a + b);
}

template <class T>
T most(T a, T b) {
    return -least(-a, -b);
}

// clang-format off
template <class T>
bool slabs_reciprocal(Segment<T> segment, Box<T> box, auto& tracer) {
    const Vec2<T> from = segment.from;
    const Vec2<T> along = segment.to - from;             SHOW_AS(along, sketch::arrow(from, along));
    const Vec2<T> scale{1 / along.x, 1 / along.y};       SHOW_AS(scale);
    const T x1 = (box.min.x - from.x) * scale.x;         SHOW_AS(x1, sketch::x_range(box));
    const T x2 = (box.max.x - from.x) * scale.x;         SHOW(x2);
    const T y1 = (box.min.y - from.y) * scale.y;         SHOW_AS(y1, sketch::y_range(box));
    const T y2 = (box.max.y - from.y) * scale.y;         SHOW(y2);
    const T enter = most(least(x1, x2), least(y1, y2));  SHOW_AS(enter, sketch::point(from + along * enter));
    const T leave = least(most(x1, x2), most(y1, y2));   SHOW_AS(leave, sketch::point(from + along * leave));
    const bool miss =
        enter > leave || enter > 1 || leave < 0;         SHOW(miss);
    return ANSWER(!miss);
}
// clang-format on

inline Algorithm describe_slabs_reciprocal() {
    Description about{
        .id = "segment-box/slabs-reciprocal",
        .name = "Slabs by reciprocal",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "Multiplies by one over the direction, and trusts infinity to deal with a segment that "
            "is parallel to a slab.",
        .faults = {{"Level with a face, it computes zero times infinity. Every comparison with "
                    "that NaN is false, so nothing rejects a box that is far away.",
                    {SegmentD{{531, 301}, {547, 301}}, BoxD{{600, 301}, {615, 336}}}}},
        .repair = "segment-box/slabs",
    };
    return built_in<Segment, Box>(CALL(slabs_reciprocal), std::move(about));
}

}  // namespace graze::segment_box
