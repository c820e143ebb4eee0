#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/obb_obb/four_axes.hpp"

namespace graze::obb_obb {

// clang-format off
template <class T>
bool two_axes(Obb<T> a, Obb<T> b, auto& tracer) {
    const Vec2<T> across_a = direction_at(a.angle);
    const Vec2<T> across_b = direction_at(b.angle);
    const bool gap_along_a = parts(a, across_a, b, across_b, tracer);  SHOW(gap_along_a);
    return ANSWER(!gap_along_a);
}
// clang-format on

inline Algorithm describe_two_axes() {
    Description about{
        .id = "obb-obb/two-axes",
        .name = "The first box's axes only",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "Looks for a gap along the first box's two axes, as if the second box were upright "
            "beside it.",
        .faults = {{"A gap that runs along a side of the second box shows only on that box's own "
                    "axes, so it reports a phantom hit.",
                    {ObbD{{60, 40}, {40, 30}, 5}, ObbD{{135, 100}, {80, 15}, -45}}}},
        .repair = "obb-obb/four-axes",
    };
    return built_in<Obb, Obb>(CALL(two_axes), std::move(about));
}

}  // namespace graze::obb_obb
