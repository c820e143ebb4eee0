#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::box_circle {

// clang-format off
template <class T>
bool expanded_corners(Box<T> box, Circle<T> circle,
                      auto& tracer) {
    const auto [centre, radius] = circle;
    const Box<T> grown = grown_by(box, radius);                     SHOW(grown);
    if (!strictly_contains(grown, centre)) return ANSWER(false);
    for (const bool left : {true, false}) {
        for (const bool top : {true, false}) {
            const Vec2<T> corner{left ? box.min.x : box.max.x,
                                 top ? box.min.y : box.max.y};      SHOW(corner);
            const bool in_region =
                (left ? centre.x < corner.x : centre.x > corner.x) &&
                (top ? centre.y < corner.y : centre.y > corner.y);  SHOW_AS(in_region, sketch::area(Box<T>{corner, {left ? grown.min.x : grown.max.x, top ? grown.min.y : grown.max.y}}));
            if (!in_region) continue;
            const T distance2 = length_squared(centre - corner);    SHOW_AS(distance2, sketch::segment(corner, centre), sketch::disc(corner, radius));
            if (distance2 >= radius * radius) return ANSWER(false);
        }
    }
    return ANSWER(true);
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
