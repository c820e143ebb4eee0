#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/segment_circle/projection.hpp"

namespace graze::box_circle {

// clang-format off
template <class T>
std::optional<Side> four_edges(Box<T> box, Circle<T> circle, auto& tracer) {
    using segment_circle::projection;
    for (const Side side : all_sides) {
        const Segment<T> edge = edge_of(box, side);         SHOW(side, edge);
        const bool hit = projection(edge, circle, tracer);  SHOW(hit);
        if (hit) return ANSWER(std::optional(side));
    }
    return ANSWER(std::optional<Side>());
}
// clang-format on

inline Algorithm describe_four_edges() {
    Description about{
        .id = "box-circle/four-edges",
        .name = "Four edges",
        .status = Status::flawed,
        .touching = false,
        .precision = Precision::float64,
        .published = true,
        .origin = origin::breakout,
        .summary =
            "Runs the projection test on the top, bottom, right and left edge, and answers with "
            "the first side that hits.",
        .faults = {{"It misses the four corners, because each edge's test misses its ends.",
                    {BoxD{{100, 50}, {180, 75}}, CircleD{{95, 44}, 10}}},
                   {"It misses a circle so deep inside that it reaches no edge.",
                    {BoxD{{100, 50}, {180, 75}}, CircleD{{140, 62.5}, 10}}}},
        .repair = "box-circle/four-edges-repaired",
    };
    return built_in<Box, Circle>(CALL(four_edges), std::move(about));
}

}  // namespace graze::box_circle
