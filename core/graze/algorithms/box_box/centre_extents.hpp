#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::box_box {

// clang-format off
template <class T>
bool centre_extents(Box<T> a, Box<T> b, auto& tracer) {
    const Vec2<T> center_a = center_of(a);                SHOW(center_a);
    const Vec2<T> center_b = center_of(b);                SHOW(center_b);
    const Vec2<T> apart = abs_each(center_b - center_a);  SHOW_AS(apart, sketch::segment(center_a, center_b));
    const Vec2<T> reach = (size_of(a) + size_of(b)) / 2;  SHOW_AS(reach, sketch::area(Box<T>{center_a - reach, center_a + reach}));
    return ANSWER(apart.x <= reach.x && apart.y <= reach.y);
}
// clang-format on

inline Algorithm describe_centre_extents() {
    Description about{
        .id = "box-box/centre-extents",
        .name = "Centre and extents",
        .summary =
            "On each axis the centres must be no farther apart than the two half sizes together.",
    };
    return built_in<Box, Box>(CALL(centre_extents), std::move(about));
}

}  // namespace graze::box_box
