#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::ray {

// clang-format off
template <class T>
Hit<T> segment_one_face(Segment<T> ray, Segment<T> wall, auto& tracer) {
    const Vec2<T> along = ray.to - ray.from;                SHOW_AS(along, sketch::line(ray.from, along));
    const Vec2<T> edge = wall.to - wall.from;               SHOW_AS(edge, sketch::arrow(wall.from, edge));
    const T turn = cross(along, edge);                      SHOW(turn);
    if (turn == 0) return ANSWER(no_hit<T>());
    const T t = cross(wall.from - ray.from, edge) / turn;   SHOW_AS(t, sketch::point(ray.from + along * t));
    const T u = cross(wall.from - ray.from, along) / turn;  SHOW(u);
    if (t < 0 || t > 1 || u < 0 || u > 1) return ANSWER(no_hit<T>());
    const Vec2<T> normal = unit(quarter_turn(edge));        SHOW_AS(normal, sketch::direction(ray.from + along * t, normal));
    return ANSWER(Hit<T>{.t = t, .normal = normal});
}
// clang-format on

inline Algorithm describe_segment_one_face() {
    Description about{
        .id = "ray/segment-one-face",
        .name = "One normal for both faces",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "Finds where the two lines cross, and gives the wall's direction, turned a quarter, as "
            "the normal.",
        .faults = {{"The normal depends on which way the wall was drawn, and not on where the ray "
                    "came from. From behind, it points into the wall.",
                    {SegmentD{{0, 40}, {200, 70}}, SegmentD{{130, 120}, {110, 0}}}}},
        .repair = "ray/segment",
        .question = &questions::ray(),
    };
    return built_in<Segment, Segment>(CALL(segment_one_face), std::move(about));
}

}  // namespace graze::ray
