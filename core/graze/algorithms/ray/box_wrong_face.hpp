#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/ray/box_slabs.hpp"

namespace graze::ray {

// clang-format off
template <class T>
Hit<T> box_wrong_face(Segment<T> ray, Box<T> box, auto& tracer) {
    const Vec2<T> along = ray.to - ray.from;
    Silent quietly;
    const T t = cast_at_box(ray.from, along, box, quietly).t;   SHOW(t);
    if (t > 1) return ANSWER(no_hit<T>());
    const Vec2<T> point = ray.from + along * t;                 SHOW(point);
    const Vec2<T> away = point - center_of(box);                SHOW_AS(away, sketch::arrow(center_of(box), away));
    const Vec2<T> normal = abs(away.x) > abs(away.y)
        ? Vec2<T>{sign(away.x), 0} : Vec2<T>{0, sign(away.y)};  SHOW_AS(normal, sketch::direction(point, normal));
    return ANSWER(Hit<T>{.t = t, .normal = normal});
}
// clang-format on

inline Algorithm describe_box_wrong_face() {
    Description about{
        .id = "ray/box-wrong-face",
        .name = "Normal from the centre",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "Finds the hit with slabs, then picks the face by whether the point is farther from "
            "the box's centre in x or in y.",
        .faults = {{"That is right only for a square. On the top of a wide box, most points are "
                    "farther out in x, so it gives the normal of an end.",
                    {SegmentD{{200, -90}, {260, 30}}, BoxD{{0, 0}, {300, 50}}}}},
        .repair = "ray/box-slabs",
        .question = &questions::ray(),
    };
    return built_in<Segment, Box>(CALL(box_wrong_face), std::move(about));
}

}  // namespace graze::ray
