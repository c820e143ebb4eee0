#pragma once

#include "graze/algorithms/box_box/strict.hpp"
#include "graze/algorithms/built_in.hpp"

namespace graze::box_box {

template <class T>
Vec2<T> whole(Vec2<T> v) {
    const Vec wide = cast<double>(v);
    return cast<T>(Vec{std::trunc(wide.x), std::trunc(wide.y)});
}

// clang-format off
template <class T>
bool integer(Box<T> a, Box<T> b, auto& tracer) {
    const Box<T> cut_a{whole(a.min),
                       whole(a.min) + whole(size_of(a))};  SHOW(cut_a);
    const Box<T> cut_b{whole(b.min),
                       whole(b.min) + whole(size_of(b))};  SHOW(cut_b);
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
