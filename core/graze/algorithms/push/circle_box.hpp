#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::push {

/// A box's nearest border, seen from a point.
template <class T>
struct Exit {
    Vec2<T> normal;  ///< Out of the box.
    T distance;      ///< Negative from inside.
};

// clang-format off
template <class T>
Exit<T> exit_from(Box<T> box, Vec2<T> point, auto& tracer) {
    const Vec2<T> nearest = clamp_each(point, box.min, box.max);  SHOW(nearest);
    const T distance = length(point - nearest);                   SHOW_AS(distance, sketch::segment(nearest, point));
    if (distance > 0) {
        const Vec2<T> normal = (point - nearest) / distance;
        return RESULT(Exit<T>{.normal = normal, .distance = distance});
    }
    // Inside, the clamp changes nothing. Find the nearest side.
    const T left = point.x - box.min.x;                           SHOW_AS(left, sketch::arrow(point, {-left, 0}));
    const T right = box.max.x - point.x;                          SHOW_AS(right, sketch::arrow(point, {right, 0}));
    const T up = point.y - box.min.y;                             SHOW_AS(up, sketch::arrow(point, {0, -up}));
    const T down = box.max.y - point.y;                           SHOW_AS(down, sketch::arrow(point, {0, down}));
    const T least = min(min(left, right), min(up, down));
    Vec2<T> normal{0, 1};
    if (least == up) normal = Vec2<T>{0, -1};
    if (least == right) normal = Vec2<T>{1, 0};
    if (least == left) normal = Vec2<T>{-1, 0};
    return RESULT(Exit<T>{.normal = normal, .distance = -least});
}

template <class T>
Vec2<T> circle_box(Circle<T> circle, Box<T> box, auto& tracer) {
    const Exit<T> border = exit_from(box, circle.center, tracer);
    const T depth = circle.radius - border.distance;  SHOW(depth);
    if (depth <= 0) return ANSWER(Vec2<T>{0, 0});
    return ANSWER(border.normal * depth);
}
// clang-format on

inline Algorithm describe_circle_box() {
    Description about{
        .id = "push/circle-box",
        .name = "Clamp, or nearest side",
        .summary =
            "Pushes the circle away from the box's nearest point. If its centre is inside the box, "
            "it leaves by the nearest side.",
        .question = &questions::push(),
    };
    return built_in<Circle, Box>(CALL(circle_box), std::move(about));
}

}  // namespace graze::push
