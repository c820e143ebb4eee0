#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/segment_box/slabs.hpp"

namespace graze::ray {

// clang-format off
template <class T>
Hit<T> cast_at_box(Vec2<T> from, Vec2<T> along, Box<T> box, auto& tracer) {
    using segment_box::slab;
    const Range<T> in_x =
        slab(from.x, along.x, box.min.x, box.max.x, tracer);        SHOW_AS(in_x, sketch::x_range(box));
    const Range<T> in_y =
        slab(from.y, along.y, box.min.y, box.max.y, tracer);        SHOW_AS(in_y, sketch::y_range(box));
    const T enter = max(T(0), max(in_x.low, in_y.low));             SHOW_AS(enter, sketch::point(from + along * enter));
    const T leave = min(T(1), min(in_x.high, in_y.high));           SHOW_AS(leave, sketch::point(from + along * leave));
    if (enter > leave) return ANSWER(no_hit<T>());
    // It comes in by the slab that it enters last.
    const Vec2<T> normal = in_x.low > in_y.low
        ? Vec2<T>{-sign(along.x), 0} : Vec2<T>{0, -sign(along.y)};  SHOW_AS(normal, sketch::direction(from + along * enter, normal));
    return ANSWER(Hit<T>{.t = enter, .normal = normal});
}

template <class T>
Hit<T> box_slabs(Segment<T> ray, Box<T> box, auto& tracer) {
    const Vec2<T> along = ray.to - ray.from;  SHOW_AS(along, sketch::arrow(ray.from, along));
    return ANSWER(cast_at_box(ray.from, along, box, tracer));
}
// clang-format on

inline Algorithm describe_box_slabs() {
    Description about{
        .id = "ray/box-slabs",
        .name = "Slabs",
        .summary =
            "Finds when the ray is between the left and right sides, and when between the top and "
            "bottom. It enters the box once it is between both.",
        .question = &questions::ray(),
    };
    return built_in<Segment, Box>(CALL(box_slabs), std::move(about));
}

}  // namespace graze::ray
