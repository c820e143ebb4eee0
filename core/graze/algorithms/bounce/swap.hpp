#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::bounce {

// clang-format off
template <class T>
Velocities<T> swap_velocities(Circle<T> a, Circle<T> b,
        Vec2<T> velocity_a, Vec2<T> velocity_b, auto& tracer) {
    const T distance = length(b.center - a.center);   SHOW_AS(distance, sketch::segment(a.center, b.center));
    const bool hit = distance < a.radius + b.radius;  SHOW(hit);
    if (hit) return ANSWER(Velocities<T>{velocity_b, velocity_a});
    return ANSWER(Velocities<T>{velocity_a, velocity_b});
}
// clang-format on

inline Algorithm describe_swap() {
    Description about{
        .id = "bounce/swap",
        .name = "Swap the velocities",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "Gives each ball the other's velocity whenever they overlap. Even a glancing blow then "
            "acts as if it were head on.",
        .faults = {{"Balls that are already parting are turned back in, and stick together.",
                    {CircleD{{0, 0}, 10}, CircleD{{14, 0}, 10}, Vec{-4, 0}, Vec{2, 0}}}},
        .repair = "bounce/exchange",
        .habits = {.head_on = {{.before = 1, .after = 1}}, .mass_ratio = 1},
    };
    return built_in_free_bounce<Circle, Circle>(CALL(swap_velocities), std::move(about));
}

}  // namespace graze::bounce
