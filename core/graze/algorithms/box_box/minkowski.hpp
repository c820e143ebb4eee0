#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::box_box {

// clang-format off
template <class T>
bool minkowski(Box<T> a, Box<T> b, auto& tracer) {
    const Box<T> difference{.min = a.min - b.max,
                            .max = a.max - b.min};  SHOW(difference);
    const Vec2<T> origin{0, 0};                     SHOW(origin);
    return ANSWER(contains(difference, origin));
}
// clang-format on

inline Algorithm describe_minkowski() {
    Description about{
        .id = "box-box/minkowski",
        .name = "Minkowski difference",
        .summary =
            "Subtracting every point of one box from every point of the other gives a third box. "
            "They meet when it holds the origin.",
    };
    return built_in<Box, Box>(CALL(minkowski), std::move(about));
}

}  // namespace graze::box_box
