#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/ray/circle.hpp"

namespace graze::swept {

// clang-format off
template <class T>
Hit<T> quadratic(Circle<T> a, Circle<T> b, Step<T> step, auto& tracer) {
    // Shrink a to its centre, and grow b to match.
    const Circle<T> both{.center = b.center,
                         .radius = a.radius + b.radius};  SHOW(both);
    return ANSWER(ray::cast_at_circle(a.center, step.motion, both, tracer));
}
// clang-format on

inline Algorithm describe_quadratic() {
    Description about{
        .id = "swept/quadratic",
        .name = "Swept quadratic",
        .summary = "Casts the moving centre at a circle of both radii, and takes the smaller root.",
    };
    return built_in_swept<Circle, Circle>(CALL(quadratic), std::move(about));
}

}  // namespace graze::swept
