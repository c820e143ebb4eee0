#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/ray/capsule.hpp"

namespace graze::swept {

// clang-format off
template <class T>
Hit<T> rounded_segment(Circle<T> ball, Segment<T> wall, Step<T> step, auto& tracer) {
    // Shrink the ball to its centre, and grow the wall to match.
    const Capsule<T> grown{.from = wall.from, .to = wall.to,
                           .radius = ball.radius};  SHOW_AS(grown.radius, sketch::area(grown));
    return ANSWER(ray::cast_at_capsule(ball.center, step.motion, grown, tracer));
}
// clang-format on

inline Algorithm describe_rounded_segment() {
    Description about{
        .id = "swept/rounded-segment",
        .name = "Ray at capsule",
        .summary =
            "Casts the centre at the segment rounded by the radius, which is a turned box and two "
            "circles, and keeps the earliest hit.",
    };
    return built_in_swept<Circle, Segment>(CALL(rounded_segment), std::move(about));
}

}  // namespace graze::swept
