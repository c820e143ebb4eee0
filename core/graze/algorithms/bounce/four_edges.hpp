#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/segment_circle/projection.hpp"

namespace graze::bounce {

// clang-format off
template <class T>
Bounce<T> four_edges(Circle<T> ball, Box<T> block, Vec2<T> velocity, auto& tracer) {
    using segment_circle::projection;
    for (const Side side : all_sides) {
        const Segment<T> edge = edge_of(block, side);                  SHOW(side, edge);
        const bool hit = projection(edge, ball, tracer);               SHOW(hit);
        if (!hit) continue;
        const bool level = side == Side::top || side == Side::bottom;  SHOW(level);
        if (level) return ANSWER(Bounce<T>{{velocity.x, -velocity.y}});
        return ANSWER(Bounce<T>{{-velocity.x, velocity.y}});
    }
    return ANSWER(Bounce<T>{velocity});
}
// clang-format on

inline Algorithm describe_four_edges() {
    Description about{
        .id = "bounce/four-edges",
        .name = "Four edges",
        .status = Status::flawed,
        .precision = Precision::float64,
        .published = true,
        .origin = origin::breakout,
        .summary =
            "Tests the top, bottom, right and left edge in turn. The first that hits reverses y if "
            "it is level, and x if it is upright.",
        .faults = {{"The ball goes through a corner, because each edge's test misses its ends.",
                    {CircleD{{95, 44}, 10}, BoxD{{100, 50}, {180, 75}}, Vec{2, 4}}},
                   {"It never asks which way the ball is going, so one on its way out is turned "
                    "back in.",
                    {CircleD{{140, 46}, 10}, BoxD{{100, 50}, {180, 75}}, Vec{-2, -4}}}},
        .repair = "bounce/reflect",
        .habits = {.head_on = {{.before = 1, .after = 1}}},
    };
    return built_in_bounce<Circle, Box>(CALL(four_edges), std::move(about));
}

}  // namespace graze::bounce
