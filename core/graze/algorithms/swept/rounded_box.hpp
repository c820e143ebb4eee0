#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/segment_box/slabs.hpp"
#include "graze/algorithms/swept/quadratic.hpp"

namespace graze::swept {

template <class T>
std::optional<T> earlier(std::optional<T> first, std::optional<T> second) {
    return !first || (second && *second < *first) ? second : first;
}

// clang-format off
template <class T>
std::optional<T> rounded_box(Circle<T> ball, Box<T> box,
                             Step<T> step, auto& tracer) {
    using segment_box::enter_box;
    const auto [centre, radius] = ball;
    std::optional<T> first;
    for (const Vec2<T> pad : {Vec2<T>{radius, 0}, {0, radius}}) {
        const Box<T> padded{box.min - pad, box.max + pad};  SHOW(padded);
        first = earlier(first,
            enter_box(centre, step.motion, padded, tracer));
    }
    for (const Vec2<T> corner : corners_of(box)) {
        const Circle<T> rounding{corner, radius};           SHOW(corner);
        first = earlier(first,
            enter_circle(centre, step.motion, rounding, tracer));
    }
    return ANSWER(first);
}
// clang-format on

inline Algorithm describe_rounded_box() {
    Description about{
        .id = "swept/rounded-box",
        .name = "Ray at rounded box",
        .summary =
            "Casts the centre at the box rounded by the radius, which is a wide box, a tall box "
            "and four circles, and keeps the earliest hit.",
    };
    return built_in_swept<Circle, Box>(CALL(rounded_box), std::move(about));
}

}  // namespace graze::swept
