#pragma once

#include "graze/algorithms/bounce/box_reflect.hpp"
#include "graze/algorithms/built_in.hpp"

namespace graze::bounce {

// clang-format off
template <class T>
Velocities<T> box_exchange(Box<T> a, Box<T> b,
        Vec2<T> velocity_a, Vec2<T> velocity_b, auto& tracer) {
    const Vec2<T> normal = normal_between(a, b, tracer);
    const T parting = dot(velocity_a - velocity_b, normal);  SHOW(parting);
    if (parting >= 0) return ANSWER(Velocities<T>{velocity_a, velocity_b});
    const Vec2<T> change = normal * parting;
    return ANSWER(Velocities<T>{velocity_a - change, velocity_b + change});
}
// clang-format on

inline Algorithm describe_box_exchange() {
    Description about{
        .id = "bounce/box-exchange",
        .name = "Exchange on one axis",
        .summary =
            "Two approaching boxes of equal mass exchange their speeds on the axis where they "
            "overlap less, and keep them on the other.",
        .habits = {.head_on = {{.before = 1, .after = 1}}, .mass_ratio = 1},
    };
    return built_in_free_bounce<Box, Box>(CALL(box_exchange), std::move(about));
}

}  // namespace graze::bounce
