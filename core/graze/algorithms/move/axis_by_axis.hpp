#pragma once

#include "graze/algorithms/mover.hpp"

namespace graze::move {

// clang-format off
// Takes a step along x or y alone, so whatever it ends in must have been met that way.
Vec after_step(const Frame& frame, Vec move, Vec step, auto& tracer) {
    if (step == Vec{0, 0}) return RESULT(move);
    const Vec back = -unit(step);
    move = move + step;                              SHOW_AS(move, frame.ghost(move));
    for (int round = 0; round < 4 && overlaps_any(frame, move); ++round) {
        for (const Wall& wall : frame.walls) {
            if (!overlaps(wall, move)) continue;
            move = move + push_along(wall, move, back);  SHOW_AS(move, sketch::area(wall.outline), frame.ghost(move));
        }
    }
    return RESULT(move);
}

Move axis_by_axis(const Frame& frame, auto& tracer) {
    const Vec across = after_step(frame, {0, 0}, {frame.motion.x, 0}, tracer);
    return ANSWER(Move{after_step(frame, across, {0, frame.motion.y}, tracer)});
}
// clang-format on

inline Algorithm describe_axis_by_axis() {
    Description about{
        .id = "move/axis-by-axis",
        .name = "Axis by axis",
        .status = Status::flawed,
        .summary =
            "Moves along x and backs out of what it ends in, and then does the same along y. Among "
            "full tiles it never snags.",
        .faults = {{"It looks only at the end of each step, so a fast body jumps a wall.",
                    mover_example({0, 0}, {36, 0}, {".#.."})},
                   {"A slope blocks its step along x, just as a wall does.",
                    mover_example({4, 0}, {8, 1}, {"./", "##"})},
                   {"It asks whether it is above a one-way lift after the lift has risen, and so "
                    "sinks through.",
                    lift_example()}},
        .repair = "move/sweep-exposed",
    };
    return built_in_mover(CALL(axis_by_axis), std::move(about));
}

}  // namespace graze::move
