#pragma once

#include "graze/algorithms/box_box/inclusive.hpp"
#include "graze/algorithms/built_in.hpp"

namespace graze::any {

// clang-format off
template <class T>
bool bounding_boxes(const Convex<T>& a, const Convex<T>& b,
                    auto& tracer) {
    const Box<T> box_a = bounds_of(a);  SHOW(box_a);
    const Box<T> box_b = bounds_of(b);  SHOW(box_b);
    return ANSWER(box_box::inclusive(box_a, box_b, tracer));
}
// clang-format on

inline Algorithm describe_bounding_boxes() {
    Description about{
        .id = "any/bounding-boxes",
        .name = "Bounding boxes",
        .status = Status::conservative,
        .published = true,
        .origin = origin::three_bullets,
        .summary =
            "Wraps both shapes in boxes and tests those. It never misses, so it makes a good first "
            "filter.",
        .faults = {{"It reports phantom hits wherever a shape does not fill the corner of its box.",
                    {CircleD{{0, 0}, 30}, CircleD{{36, 36}, 10}}}},
        .repair = "any/gjk",
    };
    return built_in<Convex, Convex>(CALL(bounding_boxes), std::move(about));
}

}  // namespace graze::any
