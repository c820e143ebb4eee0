#pragma once

#include "graze/algorithms/mover.hpp"

namespace graze::move {

// clang-format off
Vec after_slide(const Frame& frame, Vec move, Vec motion, auto& tracer) {
    Vec rest = motion;                                              SHOW_AS(rest, frame.ghost(move + rest));
    for (int round = 0; round < 64; ++round) {
        if (dot(unit(rest), unit(motion)) <= 1e-9) break;
        Hit<double> first = no_hit<double>();
        for (const Wall& wall : frame.walls) {
            // Grazing a wall is no hit, so sliding never meets a buried edge.
            const Hit<double> hit = sweep_into(wall, move, rest);
            if (hit.t >= first.t) continue;
            first = hit;                                            SHOW_AS(hit.t, sketch::area(wall.outline));
        }
        if (first.t > 1) return RESULT(move + rest);
        move = move + rest * first.t;                               SHOW_AS(move, frame.ghost(move));
        // It may land exactly on a seam, so it looks at every face that it touches.
        const Vec normal = exposed_face(frame, move, rest, motion); SHOW_AS(normal, sketch::direction(center_of(bounds_of(frame.body)) + move, normal));
        // What is left goes along the surface.
        rest = (rest - normal * dot(rest, normal)) * (1 - first.t);
    }
    return RESULT(move);
}

Move sweep_exposed(const WaryFrame& frame, auto& tracer) {
    const Vec push = push_from_moving_walls(frame);                 SHOW_AS(push, frame.ghost(push));
    return ANSWER(Move{after_slide(frame, push, frame.motion, tracer)});
}
// clang-format on

inline Algorithm describe_sweep_exposed() {
    Description about{
        .id = "move/sweep-exposed",
        .name = "Sweep, ignoring buried edges",
        .origin = origin::repair,
        .summary =
            "Sweeps and slides. Only going into a piece counts as a hit, and an edge that another "
            "piece covers is never the one that was hit.",
    };
    return built_in_mover<WaryFrame>(CALL(sweep_exposed), std::move(about));
}

}  // namespace graze::move
