#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/push/epa.hpp"

namespace graze::bounce {

// clang-format off
template <class T>
Bounce<T> gjk(const Convex<T>& ball, const Convex<T>& wall,
        Vec2<T> velocity, auto& tracer) {
    Silent quietly;
    const Vec2<T> way_out = push::epa(ball, wall, quietly);  SHOW_AS(way_out, sketch::arrow(center_of(bounds_of(ball)), way_out));
    const T depth = length(way_out);                         SHOW(depth);
    if (depth == 0) return ANSWER(Bounce<T>{velocity});
    const Vec2<T> normal = way_out / depth;
    const T parting = dot(velocity, normal);                 SHOW(parting);
    if (parting >= 0) return ANSWER(Bounce<T>{velocity});
    return ANSWER(Bounce<T>{velocity - normal * (2 * parting)});
}
// clang-format on

inline Algorithm describe_gjk() {
    Description about{
        .id = "bounce/gjk",
        .name = "Reflect off any shape",
        .summary =
            "Works for a wall of any convex shape. GJK and EPA find the shortest way out, and an "
            "approaching ball is mirrored in that direction.",
        .habits = {.head_on = {{.before = 1, .after = 1}}},
    };
    return built_in_bounce<Convex, Convex>(CALL(gjk), std::move(about));
}

}  // namespace graze::bounce
