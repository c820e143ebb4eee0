#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::segment_circle {

// clang-format off
template <class T>
bool quadratic(Segment<T> segment, Circle<T> circle,
               auto& tracer) {
    const auto [from, to] = segment;
    const auto [centre, radius] = circle;
    // With a unit direction, the roots are distances.
    const Vec2<T> along = unit(to - from);                         SHOW_AS(along, sketch::direction(from, along), sketch::line(from, along));
    const T middle = dot(centre - from, along);                    SHOW_AS(middle, sketch::point(from + along * middle));
    const T height = cross(along, centre - from);                  SHOW_AS(height, sketch::segment(centre, from + along * middle));
    const T discriminant = (radius - height) * (radius + height);  SHOW(discriminant);
    if (discriminant < 0) return ANSWER(false);
    const T half_chord = sqrt(discriminant);
    const T enter = middle - half_chord;                           SHOW_AS(enter, sketch::point(from + along * enter));
    const T leave = middle + half_chord;                           SHOW_AS(leave, sketch::point(from + along * leave));
    return ANSWER(leave >= 0 && enter <= length(to - from));
}
// clang-format on

inline Algorithm describe_quadratic() {
    Description about{
        .id = "segment-circle/quadratic",
        .name = "Quadratic",
        .summary =
            "Solves for where the line enters and leaves the circle. The discriminant is written "
            "with a cross product, since b² - 4ac cancels in float.",
    };
    return built_in<Segment, Circle>(CALL(quadratic), std::move(about));
}

}  // namespace graze::segment_circle
