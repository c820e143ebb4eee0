#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::circle_circle {

// clang-format off
template <class T>
bool squared(Circle<T> a, Circle<T> b, auto& tracer) {
    const Vec2<T> offset = b.center - a.center;  SHOW_AS(offset, sketch::arrow(a.center, offset));
    const T distance2 = dot(offset, offset);     SHOW(distance2);
    const T reach = a.radius + b.radius;         SHOW_AS(reach, sketch::disc(a.center, reach));
    return ANSWER(distance2 < reach * reach);
}
// clang-format on

inline Algorithm describe_squared() {
    Description about{
        .id = "circle-circle/squared",
        .name = "Squared distance",
        .touching = false,
        .published = true,
        .origin = origin::dxlib,
        .summary =
            "A hit when the squared distance between the centres is less than the squared sum of "
            "the radii. It needs no square root.",
    };
    return built_in<Circle, Circle>(CALL(squared), std::move(about));
}

}  // namespace graze::circle_circle
