#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/segment_box/edges.hpp"

namespace graze::segment_box {

// clang-format off
template <class T>
bool edges_only(Segment<T> segment, Box<T> box, auto& tracer) {
    return ANSWER(meets_an_edge(segment, box, tracer));
}
// clang-format on

inline Algorithm describe_edges_only() {
    Description about{
        .id = "segment-box/edges-only",
        .name = "Edges only",
        .status = Status::flawed,
        .origin = origin::field,
        .summary = "Tests the segment against each of the box's four edges, and nothing else.",
        .faults =
            {{"It misses a segment that lies wholly inside the box, because that meets no edge.",
              {SegmentD{{120, 130}, {180, 160}}, BoxD{{100, 100}, {300, 200}}}}},
        .repair = "segment-box/edges",
    };
    return built_in<Segment, Box>(CALL(edges_only), std::move(about));
}

}  // namespace graze::segment_box
