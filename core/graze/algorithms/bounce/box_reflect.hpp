#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::bounce {

// clang-format off
/// The shortest way for a to leave b. It is zero unless they overlap.
template <class T>
Vec2<T> normal_between(Box<T> a, Box<T> b, auto& tracer) {
    const T in_x = min(a.max.x - b.min.x, b.max.x - a.min.x);  SHOW(in_x);
    const T in_y = min(a.max.y - b.min.y, b.max.y - a.min.y);  SHOW(in_y);
    if (in_x <= 0 || in_y <= 0) return RESULT(Vec2<T>{0, 0});
    const Vec2<T> away = center_of(a) - center_of(b);          SHOW_AS(away, sketch::arrow(center_of(b), away));
    if (in_x < in_y) return RESULT(Vec2<T>{away.x < 0 ? T(-1) : T(1), 0});
    return RESULT(Vec2<T>{0, away.y < 0 ? T(-1) : T(1)});
}

template <class T>
Bounce<T> box_reflect(Box<T> ball, Box<T> wall, Vec2<T> velocity, auto& tracer) {
    const Vec2<T> normal = normal_between(ball, wall, tracer);
    const T parting = dot(velocity, normal);  SHOW(parting);
    if (parting >= 0) return ANSWER(Bounce<T>{velocity});
    return ANSWER(Bounce<T>{velocity - normal * (2 * parting)});
}
// clang-format on

inline Algorithm describe_box_reflect() {
    Description about{
        .id = "bounce/box-reflect",
        .name = "Least overlap, if approaching",
        .summary =
            "Reverses the velocity on the axis where the two boxes overlap less, but only while "
            "the ball is heading in on that axis.",
        .habits = {.head_on = {{.before = 1, .after = 1}}},
    };
    return built_in_bounce<Box, Box>(CALL(box_reflect), std::move(about));
}

}  // namespace graze::bounce
