#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::bounce {

// clang-format off
template <class T>
Velocities<T> impulse(Circle<T> a, Circle<T> b,
        Vec2<T> velocity_a, Vec2<T> velocity_b, auto& tracer) {
    const Vec2<T> between = b.center - a.center;             SHOW_AS(between, sketch::arrow(a.center, between));
    const T distance = length(between);                      SHOW(distance);
    const bool hit = distance > 0 && distance < a.radius + b.radius;
    if (!hit) return ANSWER(Velocities<T>{velocity_a, velocity_b});
    const Vec2<T> normal = between / distance;               SHOW_AS(normal, sketch::arrow(a.center, normal * a.radius));
    const T closing = dot(velocity_a - velocity_b, normal);  SHOW(closing);
    if (closing <= 0) return ANSWER(Velocities<T>{velocity_a, velocity_b});
    const T mass_a = a.radius * a.radius;
    const T mass_b = b.radius * b.radius;                    SHOW(mass_a, mass_b);
    const T restitution = T(0.9);
    const T kick = (1 + restitution) * closing / (mass_a + mass_b);  SHOW(kick);
    const Vec2<T> after_a = velocity_a - normal * (kick * mass_b);
    const Vec2<T> after_b = velocity_b + normal * (kick * mass_a);
    return ANSWER(Velocities<T>{after_a, after_b});
}
// clang-format on

inline Algorithm describe_impulse() {
    Description about{
        .id = "bounce/impulse",
        .name = "Impulse",
        .summary =
            "Gives two approaching balls equal and opposite impulses along the normal. Their "
            "masses follow their areas, and they part at 0.9 of the speed at which they met.",
        .habits = {.head_on = {{.before = 1, .after = 0.9}}},
    };
    return built_in_free_bounce<Circle, Circle>(CALL(impulse), std::move(about));
}

}  // namespace graze::bounce
