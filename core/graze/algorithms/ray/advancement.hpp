#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/swept/advancement.hpp"

namespace graze::ray {

// clang-format off
template <class T>
Hit<T> advancement(const Convex<T>& ray, const Convex<T>& b, auto& tracer) {
    // A ray is a point that moves from one end to the other.
    const Convex<T> tip({ray[0]}, 0);
    const Step<T> step{.motion = ray[1] - ray[0]};  SHOW_AS(step.motion, sketch::arrow(ray[0], step.motion));
    return ANSWER(swept::advancement(tip, b, step, tracer));
}
// clang-format on

inline Algorithm describe_advancement() {
    Description about{
        .id = "ray/advancement",
        .name = "Conservative advancement",
        .summary =
            "Works for any convex shape. It measures the gap, moves along the ray by as much as "
            "cannot close it, and repeats.",
        .question = &questions::ray(),
    };
    return built_in<Convex, Convex>(CALL(advancement), std::move(about));
}

}  // namespace graze::ray
