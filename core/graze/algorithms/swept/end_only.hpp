#pragma once

#include "graze/algorithms/any/gjk.hpp"
#include "graze/algorithms/built_in.hpp"

namespace graze::swept {

/// A sound test of two shapes at rest, with its own steps left out of the trace.
template <class T>
bool meet(const Convex<T>& a, const Convex<T>& b) {
    Silent quietly;
    return any::nearest_simplex(a, b, quietly).distance <= a.radius + b.radius;
}

// clang-format off
template <class T>
std::optional<T> end_only(const Convex<T>& a, const Convex<T>& b, Step<T> step, auto& tracer) {
    const Convex<T> at_end = moved(a, step.motion);
    const bool hit = meet(at_end, b);  SHOW_AS(hit, sketch::area(at_end));
    if (hit) return ANSWER(std::optional<T>(1));
    return ANSWER(std::optional<T>());
}
// clang-format on

inline Algorithm describe_end_only() {
    Description about{
        .id = "swept/end-only",
        .name = "End only",
        .status = Status::flawed,
        .origin = origin::tutorial_habit,
        .summary =
            "Moves the shape by the whole step, then runs a sound test once. All three tutorial "
            "games work this way.",
        .faults = {{"It tunnels: anything that is passed within one step is never seen.",
                    {CircleD{{0, 0}, 10}, BoxD{{45, -40}, {55, 40}}, Vec{100, 0}}}},
        .repair = "swept/advancement",
    };
    return built_in_swept<Convex, Convex>(CALL(end_only), std::move(about));
}

}  // namespace graze::swept
