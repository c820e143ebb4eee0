#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::push {

// clang-format off
template <class T>
Vec2<T> circle_along_centers(Circle<T> a, Circle<T> b, auto& tracer) {
    const Vec2<T> away = a.center - b.center;        SHOW_AS(away, sketch::arrow(b.center, away));
    const T distance = length(away);                 SHOW(distance);
    const T depth = a.radius + b.radius - distance;  SHOW(depth);
    if (depth <= 0) return ANSWER(Vec2<T>{0, 0});
    // With one centre, every direction is as short.
    if (distance == 0) return ANSWER(Vec2<T>{depth, 0});
    return ANSWER(away / distance * depth);
}
// clang-format on

inline Algorithm describe_circle_along_centers() {
    Description about{
        .id = "push/circle-along-centers",
        .name = "Along the centres",
        .summary =
            "Pushes a straight away from b's centre, by the radii less the distance. If the "
            "centres coincide, it picks a direction.",
        .question = &questions::push(),
    };
    return built_in<Circle, Circle>(CALL(circle_along_centers), std::move(about));
}

}  // namespace graze::push
