#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/segment_box/slabs.hpp"

namespace graze::swept {

// clang-format off
template <class T>
std::optional<T> slabs(Box<T> a, Box<T> b, Step<T> step,
                       auto& tracer) {
    using segment_box::enter_box;
    const Box<T> grown{b.min - size_of(a), b.max};  SHOW(grown);
    const Vec2<T> corner = a.min;                   SHOW_AS(corner, sketch::point(corner), sketch::arrow(corner, step.motion));
    return ANSWER(enter_box(corner, step.motion, grown, tracer));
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
