#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::push {

// clang-format off
template <class T>
Vec2<T> circle_normalize(Circle<T> a, Circle<T> b, auto& tracer) {
    const Vec2<T> away = a.center - b.center;        SHOW_AS(away, sketch::arrow(b.center, away));
    const T distance = length(away);                 SHOW(distance);
    const T depth = a.radius + b.radius - distance;  SHOW(depth);
    if (depth <= 0) return ANSWER(Vec2<T>{0, 0});
    const Vec2<T> direction = away / distance;       SHOW_AS(direction, sketch::direction(a.center, direction));
    return ANSWER(direction * depth);
}
// clang-format on

inline Algorithm describe_circle_normalize() {
    Description about{
        .id = "push/circle-normalize",
        .name = "Normalise, unguarded",
        .status = Status::flawed,
        .origin = origin::field,
        .summary = "Divides the offset between the centres by its length, and pushes along that.",
        .faults = {{"Two circles that spawn in one place are no distance apart. It divides 0 by 0, "
                    "and the NaN goes into the position.",
                    {CircleD{{100, 80}, 30}, CircleD{{100, 80}, 50}}}},
        .repair = "push/circle-along-centers",
        .question = &questions::push(),
    };
    return built_in<Circle, Circle>(CALL(circle_normalize), std::move(about));
}

}  // namespace graze::push
