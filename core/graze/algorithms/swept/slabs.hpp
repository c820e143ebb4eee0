#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/ray/box_slabs.hpp"

namespace graze::swept {

// clang-format off
template <class T>
Hit<T> slabs(Box<T> a, Box<T> b, Step<T> step, auto& tracer) {
    // Shrink a to its corner, and grow b to match.
    const Box<T> grown{.min = b.min - size_of(a), .max = b.max};  SHOW(grown);
    const Vec2<T> corner = a.min;                                 SHOW_AS(corner, sketch::point(corner), sketch::arrow(corner, step.motion));
    return ANSWER(ray::cast_at_box(corner, step.motion, grown, tracer));
}
// clang-format on

inline Algorithm describe_slabs() {
    Description about{
        .id = "swept/slabs",
        .name = "Swept slabs",
        .summary =
            "Shrinks the moving box to a corner and grows the other to match, then clips that "
            "corner's path to both slabs.",
    };
    return built_in_swept<Box, Box>(CALL(slabs), std::move(about));
}

}  // namespace graze::swept
