#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/segment_segment/orientation.hpp"

namespace graze::segment_box {

// clang-format off
template <class T>
bool meets_an_edge(Segment<T> segment, Box<T> box, auto& tracer) {
    using segment_segment::orientation;
    for (const Side side : all_sides) {
        const Segment<T> edge = edge_of(box, side);           SHOW(side, edge);
        const bool hit = orientation(segment, edge, tracer);  SHOW(hit);
        if (hit) return ANSWER(true);
    }
    return ANSWER(false);
}

template <class T>
bool edges(Segment<T> segment, Box<T> box, auto& tracer) {
    const bool inside = contains(box, segment.from) ||
                        contains(box, segment.to);            SHOW_AS(inside, sketch::point(segment.from), sketch::point(segment.to));
    if (inside) return ANSWER(true);
    return ANSWER(meets_an_edge(segment, box, tracer));
}
// clang-format on

inline Algorithm describe_edges() {
    Description about{
        .id = "segment-box/edges",
        .name = "Edges",
        .summary =
            "A hit when an end lies inside the box, or the segment meets one of its four edges.",
    };
    return built_in<Segment, Box>(CALL(edges), std::move(about));
}

}  // namespace graze::segment_box
