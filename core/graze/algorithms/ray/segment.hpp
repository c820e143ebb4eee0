#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/segment_segment/orientation.hpp"

namespace graze::ray {

// clang-format off
template <class T>
Hit<T> ray_segment(Segment<T> ray, Segment<T> wall, auto& tracer) {
    const Vec2<T> ahead = unit(ray.to - ray.from);  SHOW_AS(ahead, sketch::line(ray.from, ahead));
    const Vec2<T> p = wall.from - ray.from;
    const Vec2<T> q = wall.to - ray.from;
    // How far each end of the wall is beside the ray's line.
    const T side_p = cross(ahead, p);               SHOW_AS(side_p, sketch::point(wall.from));
    const T side_q = cross(ahead, q);               SHOW_AS(side_q, sketch::point(wall.to));
    if (segment_segment::same_side(side_p, side_q)) return ANSWER(no_hit<T>());
    // A wall that lies along the line is met at its nearer end.
    T enter = min(dot(p, ahead), dot(q, ahead));
    T leave = max(dot(p, ahead), dot(q, ahead));
    if (side_p != side_q) {
        enter = dot(p + (q - p) * (side_p / (side_p - side_q)), ahead);
        leave = enter;                              SHOW_AS(enter, sketch::point(ray.from + ahead * enter));
    }
    const T reach = length(ray.to - ray.from);      SHOW(reach);
    if (leave < 0 || enter > reach) return ANSWER(no_hit<T>());
    // A wall has two faces. Take the one that faces the ray.
    Vec2<T> normal = unit(quarter_turn(wall.to - wall.from));
    if (dot(normal, ahead) > 0) normal = -normal;
    const T t = enter > 0 ? enter / reach : 0;      SHOW(t);
    return ANSWER(Hit<T>{.t = t, .normal = normal});
}
// clang-format on

inline Algorithm describe_segment() {
    Description about{
        .id = "ray/segment",
        .name = "Which side each end is on",
        .summary =
            "The wall's ends must lie on opposite sides of the ray's line. Their distances from it "
            "say where the wall crosses, and the normal is turned to face the ray.",
        .question = &questions::ray(),
    };
    return built_in<Segment, Segment>(CALL(ray_segment), std::move(about));
}

}  // namespace graze::ray
