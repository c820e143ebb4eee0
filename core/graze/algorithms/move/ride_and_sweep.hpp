#pragma once

#include "graze/algorithms/move/sweep_exposed.hpp"

namespace graze::move {

// clang-format off
Move ride_and_sweep(const WaryFrame& frame, auto& tracer) {
    // The solids have moved already, and some may have run into the body.
    Vec move = push_from_moving_walls(frame);                         SHOW_AS(move, frame.ghost(move));
    for (const Wall& wall : frame.walls) {
        if (wall.motion == Vec{0, 0} || !stood_on(wall, frame)) continue;
        // It goes the rest of the way with its platform, unless something stops it.
        const Vec carry = wall.motion - move;                         SHOW_AS(carry, sketch::area(wall.outline));
        move = after_slide(frame, move, carry, tracer);
        break;
    }
    return ANSWER(Move{after_slide(frame, move, frame.motion, tracer)});
}
// clang-format on

inline Algorithm describe_ride_and_sweep() {
    Description about{
        .id = "move/ride-and-sweep",
        .name = "Ride, then sweep",
        .origin = origin::repair,
        .summary =
            "Gets out of the solids that have run into it, goes along with the one that it stood "
            "on, and then sweeps. A one-way lift holds it if it was on top before the lift moved.",
    };
    return built_in_mover<WaryFrame>(CALL(ride_and_sweep), std::move(about));
}

}  // namespace graze::move
