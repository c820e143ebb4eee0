#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/push/circle_box.hpp"
#include "graze/algorithms/ray/box_slabs.hpp"
#include "graze/algorithms/ray/circle.hpp"

namespace graze::swept {

// clang-format off
template <class T>
Hit<T> rounded_box(Circle<T> ball, Box<T> box, Step<T> step, auto& tracer) {
    const Vec2<T> from = ball.center;
    const Vec2<T> motion = step.motion;
    const Vec2<T> sideways{ball.radius, 0};
    const Vec2<T> upwards{0, ball.radius};
    const Box<T> wide{.min = box.min - sideways,
                      .max = box.max + sideways};                       SHOW(wide);
    T t = ray::cast_at_box(from, motion, wide, tracer).t;
    const Box<T> tall{.min = box.min - upwards,
                      .max = box.max + upwards};                        SHOW(tall);
    t = min(t, ray::cast_at_box(from, motion, tall, tracer).t);
    for (const Vec2<T> corner : corners_of(box)) {
        const Circle<T> disc{.center = corner,
                             .radius = ball.radius};                    SHOW(disc);
        t = min(t, ray::cast_at_circle(from, motion, disc, tracer).t);
    }
    if (t > 1) return ANSWER(no_hit<T>());
    const Vec2<T> there = from + motion * t;                            SHOW(there);
    const Vec2<T> normal = push::exit_from(box, there, tracer).normal;  SHOW_AS(normal, sketch::direction(there, normal));
    return ANSWER(Hit<T>{.t = t, .normal = normal});
}
// clang-format on

inline Algorithm describe_rounded_box() {
    Description about{
        .id = "swept/rounded-box",
        .name = "Ray at rounded box",
        .summary =
            "Casts the centre at the box rounded by the radius, which is a wide box, a tall box "
            "and four circles, and keeps the earliest hit.",
    };
    return built_in_swept<Circle, Box>(CALL(rounded_box), std::move(about));
}

}  // namespace graze::swept
