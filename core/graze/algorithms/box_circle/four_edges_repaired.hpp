#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/segment_circle/projection_repaired.hpp"

namespace graze::box_circle {

// clang-format off
template <class T>
bool four_edges_repaired(Box<T> box, Circle<T> circle, auto& tracer) {
    using segment_circle::projection_repaired;
    const bool inside = strictly_contains(box, circle.center);  SHOW_AS(inside, sketch::point(circle.center));
    if (inside) return ANSWER(true);
    for (const Side side : all_sides) {
        const Segment<T> edge = edge_of(box, side);             SHOW(side, edge);
        const bool hit =
            projection_repaired(edge, circle, tracer);          SHOW(hit);
        if (hit) return ANSWER(true);
    }
    return ANSWER(false);
}
// clang-format on

inline Algorithm describe_four_edges_repaired() {
    Description about{
        .id = "box-circle/four-edges-repaired",
        .name = "Four edges, repaired",
        .touching = false,
        .precision = Precision::float64,
        .origin = origin::repair,
        .summary =
            "Runs the repaired projection test, which sees the ends, on each edge. A centre inside "
            "the box is a hit too.",
    };
    return built_in<Box, Circle>(CALL(four_edges_repaired), std::move(about));
}

}  // namespace graze::box_circle
