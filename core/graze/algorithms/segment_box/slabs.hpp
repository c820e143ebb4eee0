#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::segment_box {

// clang-format off
/// The first fraction of `along` at which a moving point is in the box.
template <class T>
std::optional<T> enter_box(Vec2<T> from, Vec2<T> along,
                           Box<T> box, auto& tracer) {
    const std::optional<T> never;
    T enter = 0;
    T leave = 1;
    for (const auto axis : {&Vec2<T>::x, &Vec2<T>::y}) {
        const T low = box.min.*axis - from.*axis;              SHOW_AS(low, axis == &Vec2<T>::x ? sketch::x_range(box.min.x, box.max.x) : sketch::y_range(box.min.y, box.max.y));
        const T high = box.max.*axis - from.*axis;             SHOW(high);
        const T speed = along.*axis;                           SHOW(speed);
        // Parallel to the slab: inside it always, or never.
        if (speed == 0 && (low > 0 || high < 0)) return ANSWER(never);
        if (speed == 0) continue;
        enter = max(enter, (speed > 0 ? low : high) / speed);  SHOW_AS(enter, sketch::point(from + along * enter));
        leave = min(leave, (speed > 0 ? high : low) / speed);  SHOW_AS(leave, sketch::point(from + along * leave));
        if (enter > leave) return ANSWER(never);
    }
    return ANSWER(std::optional(enter));
}

template <class T>
bool slabs(Segment<T> segment, Box<T> box, auto& tracer) {
    const Vec2<T> along = segment.to - segment.from;           SHOW_AS(along, sketch::arrow(segment.from, along));
    const auto enter = enter_box(segment.from, along, box, tracer);
    return ANSWER(enter.has_value());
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
