#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/closest/to_rim.hpp"

namespace graze::closest {

// clang-format off
template <class T>
Closest<T> circle_circle(Circle<T> a, Circle<T> b, auto& tracer) {
    const Vec2<T> offset = b.center - a.center;                   SHOW_AS(offset, sketch::arrow(a.center, offset));
    const Vec2<T> on_a =
        a.center + unit(offset) * min(a.radius, length(offset));  SHOW(on_a);
    return ANSWER(to_rim(on_a, b, tracer));
}
// clang-format on

inline Algorithm describe_circle_circle() {
    Description about{
        .id = "closest/circle-circle",
        .name = "Along the centres",
        .summary = "The closest points of two circles lie on the line between their centres.",
        .question = &questions::closest(),
    };
    return built_in<Circle, Circle>(CALL(circle_circle), std::move(about));
}

}  // namespace graze::closest
