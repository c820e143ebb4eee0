#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/swept/rounded_box.hpp"

namespace graze::swept {

// clang-format off
template <class T>
std::optional<T> rounded_segment(Circle<T> ball,
        Segment<T> wall, Step<T> step, auto& tracer) {
    const auto [centre, radius] = ball;
    const auto [from, to] = wall;
    // Seen along the wall, its flat part is a plain box.
    const Vec2<T> axis = unit(to - from);                               SHOW_AS(axis, sketch::direction(from, axis));
    const Vec2<T> start{dot(axis, centre - from),
                        cross(axis, centre - from)};                    SHOW_AS(start, sketch::point(centre));
    const Vec2<T> motion{dot(axis, step.motion),
                         cross(axis, step.motion)};                     SHOW_AS(motion, sketch::arrow(centre, step.motion));
    const Box<T> flat{{0, -radius}, {length(to - from), radius}};       SHOW_AS(flat, sketch::segment(from + quarter_turn(axis) * radius, to + quarter_turn(axis) * radius), sketch::segment(from - quarter_turn(axis) * radius, to - quarter_turn(axis) * radius));
    Silent quietly;
    auto first = segment_box::enter_box(start, motion, flat, quietly);  SHOW(first.has_value());
    for (const Vec2<T> end : {from, to}) {
        const Circle<T> cap{end, radius};                               SHOW(end);
        first = earlier(first,
            enter_circle(centre, step.motion, cap, tracer));
    }
    return ANSWER(first);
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
