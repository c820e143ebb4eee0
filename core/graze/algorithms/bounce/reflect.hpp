#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::bounce {

// clang-format off
template <class T>
Bounce<T> reflect(Circle<T> ball, Box<T> wall, Vec2<T> velocity, auto& tracer) {
    const Vec2<T> nearest =
        clamp_each(ball.center, wall.min, wall.max);  SHOW(nearest);
    const Vec2<T> away = ball.center - nearest;       SHOW_AS(away, sketch::arrow(nearest, away));
    const T distance = length(away);                  SHOW(distance);
    if (distance >= ball.radius || distance == 0) return ANSWER(Bounce<T>{velocity});
    const Vec2<T> normal = away / distance;           SHOW_AS(normal, sketch::arrow(nearest, normal * ball.radius));
    const T parting = dot(velocity, normal);          SHOW(parting);
    if (parting >= 0) return ANSWER(Bounce<T>{velocity});
    return ANSWER(Bounce<T>{velocity - normal * (2 * parting)});
}
// clang-format on

inline Algorithm describe_reflect() {
    Description about{
        .id = "bounce/reflect",
        .name = "Reflect if approaching",
        .summary =
            "Mirrors the velocity in the normal at the box's nearest point, but only while the "
            "ball is heading in.",
        .habits = {.head_on = {{.before = 1, .after = 1}}},
    };
    return built_in_bounce<Circle, Box>(CALL(reflect), std::move(about));
}

}  // namespace graze::bounce
