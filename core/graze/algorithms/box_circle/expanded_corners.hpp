#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::box_circle {

// clang-format off
/// Whether the circle reaches past one corner.
template <class T>
bool covers(Circle<T> circle, Vec2<T> corner, auto& tracer) {
    const Vec2<T> center = circle.center;                 SHOW_AS(corner, sketch::disc(corner, circle.radius));
    const T distance2 = length_squared(center - corner);  SHOW_AS(distance2, sketch::segment(corner, center));
    return ANSWER(distance2 < squared(circle.radius));
}

template <class T>
bool expanded_corners(Box<T> box, Circle<T> circle, auto& tracer) {
    const Vec2<T> center = circle.center;
    const Box<T> grown = grown_by(box, circle.radius);           SHOW(grown);
    if (!strictly_contains(grown, center)) return ANSWER(false);
    const bool left = center.x < box.min.x;
    const bool right = center.x > box.max.x;                     SHOW(left, right);
    const bool above = center.y < box.min.y;
    const bool below = center.y > box.max.y;                     SHOW(above, below);
    const bool at_corner = (left || right) && (above || below);  SHOW_AS(at_corner, sketch::x_range(box), sketch::y_range(box));
    if (!at_corner) return ANSWER(true);
    const Vec2<T> corner{left ? box.min.x : box.max.x,
                         above ? box.min.y : box.max.y};
    return ANSWER(covers(circle, corner, tracer));
}
// clang-format on

inline Algorithm describe_expanded_corners() {
    Description about{
        .id = "box-circle/expanded-corners",
        .name = "Expanded corners",
        .touching = false,
        .published = true,
        .origin = origin::dxlib,
        .summary =
            "The centre must be strictly inside the box grown by the radius. In the four corner "
            "regions it must also be nearer to that corner than the radius.",
    };
    return built_in<Box, Circle>(CALL(expanded_corners), std::move(about));
}

}  // namespace graze::box_circle
