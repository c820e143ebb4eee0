#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::point_obb {

// clang-format off
/// Where a point is, seen from the box: the box's centre is
/// the origin, and its sides run along x and y.
template <class T>
Vec2<T> in_frame_of(Obb<T> box, Vec2<T> point, auto& tracer) {
    const Vec2<T> offset = point - box.center;                   SHOW_AS(offset, sketch::arrow(box.center, offset));
    // To undo the box's turn, turn by minus its angle.
    const Vec2<T> undo = direction_at(-box.angle);               SHOW_AS(undo, sketch::unturned(box));
    const Vec2<T> local{offset.x * undo.x - offset.y * undo.y,
                        offset.x * undo.y + offset.y * undo.x};  SHOW_AS(local, sketch::point(box.center + local));
    return local;
}

template <class T>
bool frame(Point<T> point, Obb<T> box, auto& tracer) {
    const Vec2<T> local = in_frame_of(box, point.at, tracer);
    const bool in_x = abs(local.x) <= box.half.x;  SHOW(in_x);
    const bool in_y = abs(local.y) <= box.half.y;  SHOW(in_y);
    return ANSWER(in_x && in_y);
}
// clang-format on

inline Algorithm describe_frame() {
    Description about{
        .id = "point-obb/frame",
        .name = "In the box's frame",
        .summary =
            "Turns the point round the box's centre by minus the box's angle. Then the box is "
            "upright, and two ranges decide.",
    };
    return built_in<Point, Obb>(CALL(frame), std::move(about));
}

}  // namespace graze::point_obb
