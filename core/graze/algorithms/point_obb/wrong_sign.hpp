#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::point_obb {

// clang-format off
template <class T>
Vec2<T> turned_with(Obb<T> box, Vec2<T> point, auto& tracer) {
    const Vec2<T> offset = point - box.center;                   SHOW_AS(offset, sketch::arrow(box.center, offset));
    const Vec2<T> turn = direction_at(box.angle);                SHOW_AS(turn, sketch::unturned(box));
    const Vec2<T> local{offset.x * turn.x - offset.y * turn.y,
                        offset.x * turn.y + offset.y * turn.x};  SHOW_AS(local, sketch::point(box.center + local));
    return local;
}

template <class T>
bool wrong_sign(Point<T> point, Obb<T> box, auto& tracer) {
    const Vec2<T> local = turned_with(box, point.at, tracer);
    const bool in_x = abs(local.x) <= box.half.x;  SHOW(in_x);
    const bool in_y = abs(local.y) <= box.half.y;  SHOW(in_y);
    return ANSWER(in_x && in_y);
}
// clang-format on

inline Algorithm describe_wrong_sign() {
    Description about{
        .id = "point-obb/wrong-sign",
        .name = "Turned the wrong way",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "Turns the point round the box's centre by the box's angle, and then tests it against "
            "the upright box.",
        .faults = {{"It turns the point with the box, and not against it, so it tests the box's "
                    "mirror image. Quarter turns hide the fault.",
                    {PointD{{160, 115}}, ObbD{{100, 80}, {100, 20}, 30}}}},
        .repair = "point-obb/frame",
    };
    return built_in<Point, Obb>(CALL(wrong_sign), std::move(about));
}

}  // namespace graze::point_obb
