#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::bounce {

// clang-format off
template <class T>
Velocities<T> exchange_speeds(Circle<T> a, Circle<T> b,
        Vec2<T> velocity_a, Vec2<T> velocity_b, auto& tracer) {
    const Vec2<T> between = b.center - a.center;             SHOW_AS(between, sketch::arrow(a.center, between));
    const T distance = length(between);                      SHOW(distance);
    const bool hit = distance > 0 && distance < a.radius + b.radius;
    if (!hit) return ANSWER(Velocities<T>{velocity_a, velocity_b});
    const Vec2<T> normal = between / distance;               SHOW_AS(normal, sketch::arrow(a.center, normal * a.radius));
    const T closing = dot(velocity_a - velocity_b, normal);  SHOW(closing);
    if (closing <= 0) return ANSWER(Velocities<T>{velocity_a, velocity_b});
    const Vec2<T> change = normal * closing;                 SHOW_AS(change, sketch::arrow(b.center, change));
    return ANSWER(Velocities<T>{velocity_a - change, velocity_b + change});
}
// clang-format on

inline Algorithm describe_exchange() {
    Description about{
        .id = "bounce/exchange",
        .name = "Exchange along the normal",
        .summary =
            "Two approaching balls of equal mass exchange their speeds along the line between "
            "their centres, and keep the rest, as pool balls do.",
        .habits = {.head_on = {{.before = 1, .after = 1}}, .mass_ratio = 1},
    };
    return built_in_free_bounce<Circle, Circle>(CALL(exchange_speeds), std::move(about));
}

}  // namespace graze::bounce
