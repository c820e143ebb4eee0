#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::segment_box {

// clang-format off
// A slab is all that lies between two parallel sides.
// This gives the times at which a point is in one.
template <class T>
Range<T> slab(T start, T speed, T low, T high, auto& tracer) {
    if (speed == 0) {
        // Parallel to it: inside always, or never.
        const bool inside = low <= start && start <= high;  SHOW(inside);
        const T last = inside ? infinity<T>() : -infinity<T>();
        return RESULT(Range<T>{.low = -last, .high = last});
    }
    const T at_low = (low - start) / speed;                 SHOW(at_low);
    const T at_high = (high - start) / speed;               SHOW(at_high);
    return Range<T>{.low = lesser(at_low, at_high),
                    .high = greater(at_low, at_high)};
}

template <class T>
bool slabs(Segment<T> segment, Box<T> box, auto& tracer) {
    const Vec2<T> from = segment.from;
    const Vec2<T> along = segment.to - from;                  SHOW_AS(along, sketch::arrow(from, along));
    const Range<T> in_x =
        slab(from.x, along.x, box.min.x, box.max.x, tracer);  SHOW_AS(in_x, sketch::x_range(box));
    const Range<T> in_y =
        slab(from.y, along.y, box.min.y, box.max.y, tracer);  SHOW_AS(in_y, sketch::y_range(box));
    // It is in the box while it is in both slabs.
    const T enter = max(T(0), max(in_x.low, in_y.low));       SHOW_AS(enter, sketch::point(from + along * enter));
    const T leave = min(T(1), min(in_x.high, in_y.high));     SHOW_AS(leave, sketch::point(from + along * leave));
    return ANSWER(enter <= leave);
}
// clang-format on

inline Algorithm describe_slabs() {
    Description about{
        .id = "segment-box/slabs",
        .name = "Slabs",
        .summary =
            "Clips the segment to the box's range of x and then of y. A hit when some of it is "
            "left.",
    };
    return built_in<Segment, Box>(CALL(slabs), std::move(about));
}

}  // namespace graze::segment_box
