#pragma once

#include "graze/algorithms/box_box/strict.hpp"
#include "graze/algorithms/built_in.hpp"

namespace graze::box_box {

/// Drops the fractions, as a cast to int does.
template <class T>
Vec2<T> whole(Vec2<T> v) {
    const Vec wide = cast<double>(v);
    return cast<T>(Vec{std::trunc(wide.x), std::trunc(wide.y)});
}

// clang-format off
template <class T>
Box<T> in_integers(Box<T> box, auto& tracer) {
    const Vec2<T> corner = whole(box.min);     SHOW(corner);
    const Vec2<T> size = whole(size_of(box));  SHOW_AS(size);
    return Box<T>{.min = corner, .max = corner + size};
}

template <class T>
bool integer(Box<T> a, Box<T> b, auto& tracer) {
    const Box<T> cut_a = in_integers(a, tracer);  SHOW(cut_a);
    const Box<T> cut_b = in_integers(b, tracer);  SHOW(cut_b);
    return ANSWER(strict(cut_a, cut_b, tracer));
}
// clang-format on

inline Algorithm describe_integer() {
    Description about{
        .id = "box-box/integer",
        .name = "Cut to integers",
        .status = Status::flawed,
        .touching = false,
        .origin = origin::field,
        .summary =
            "Keeps each box's position and size in integers, as many rectangle types do, and then "
            "tests those.",
        .faults = {{"An overlap of less than one unit can vanish when the fractions are dropped.",
                    {BoxD{{0.75, 0}, {4.75, 4}}, BoxD{{4, 1}, {8, 5}}}}},
        .repair = "box-box/strict",
    };
    return built_in<Box, Box>(CALL(integer), std::move(about));
}

}  // namespace graze::box_box
