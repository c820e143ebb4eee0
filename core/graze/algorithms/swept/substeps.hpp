#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/swept/end_only.hpp"

namespace graze::swept {

// clang-format off
template <class T>
std::optional<T> substeps(const Convex<T>& a, const Convex<T>& b, Step<T> step, auto& tracer) {
    for (int i = 1; i <= step.substeps; ++i) {
        const T time = T(i) / T(step.substeps);  SHOW(time);
        const Convex<T> there = moved(a, step.motion * time);
        const bool hit = meet(there, b);         SHOW_AS(hit, sketch::area(there));
        if (hit) return ANSWER(std::optional(time));
    }
    return ANSWER(std::optional<T>());
}
// clang-format on

inline Algorithm describe_substeps() {
    Description about{
        .id = "swept/substeps",
        .name = "Substeps",
        .status = Status::flawed,
        .summary =
            "Cuts the step into equal parts, four unless told otherwise, and tests at the end of "
            "each.",
        .faults = {{"It only moves the limit: a contact shorter than one substep is still missed.",
                    {CircleD{{0, 0}, 6}, BoxD{{72, -40}, {78, 40}}, Vec{200, 0}}}},
        .repair = "swept/advancement",
    };
    return built_in_swept<Convex, Convex>(CALL(substeps), std::move(about));
}

}  // namespace graze::swept
