#pragma once

#include "graze/algorithms/move/axis_by_axis.hpp"

namespace graze::move {

// clang-format off
Move axis_substeps(const Frame& frame, auto& tracer) {
    // No step is longer than half the body, so it cannot jump anything.
    const double longest = lesser(frame.size.x, frame.size.y) / 2;
    const double count = clamped(std::ceil(length(frame.motion) / longest), 1.0, 1e4);  SHOW(count);
    const Vec step = frame.motion / count;
    Vec move{0, 0};
    for (int i = 0; i < count; ++i) {
        move = after_step(frame, move, {step.x, 0}, tracer);
        move = after_step(frame, move, {0, step.y}, tracer);  SHOW(i);
    }
    return ANSWER(Move{move});
}
// clang-format on

inline Algorithm describe_axis_substeps() {
    Description about{
        .id = "move/axis-substeps",
        .name = "Axis by axis, with substeps",
        .status = Status::flawed,
        .summary =
            "Goes axis by axis in steps of at most half the body's size. A box among full tiles "
            "has no fault at any speed.",
        .faults = {{"A slope blocks its step along x, just as a wall does.",
                    mover_example({4, 0}, {8, 1}, {"./", "##"})},
                   {"It asks whether it is above a one-way lift after the lift has risen, and so "
                    "sinks through.",
                    lift_example()}},
        .repair = "move/sweep-exposed",
    };
    return built_in_mover(CALL(axis_substeps), std::move(about));
}

}  // namespace graze::move
