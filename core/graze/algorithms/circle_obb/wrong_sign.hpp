#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/circle_obb/frame.hpp"
#include "graze/algorithms/point_obb/wrong_sign.hpp"

namespace graze::circle_obb {

// clang-format off
template <class T>
bool wrong_sign(Circle<T> circle, Obb<T> box, auto& tracer) {
    const Vec2<T> local =
        point_obb::turned_with(box, circle.center, tracer);
    return ANSWER(reaches(local, circle.radius, box, tracer));
}
// clang-format on

inline Algorithm describe_wrong_sign() {
    Description about{
        .id = "circle-obb/wrong-sign",
        .name = "Turned the wrong way",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "Rotates the circle about the box, by the box's angle, and then tests it against an "
            "upright box.",
        .faults = {{"It turns the centre with the box, and not against it, so it tests the box's "
                    "mirror image. Quarter turns hide the fault.",
                    {CircleD{{170, 130}, 20}, ObbD{{100, 80}, {100, 20}, 30}}}},
        .repair = "circle-obb/frame",
    };
    return built_in<Circle, Obb>(CALL(wrong_sign), std::move(about));
}

}  // namespace graze::circle_obb
