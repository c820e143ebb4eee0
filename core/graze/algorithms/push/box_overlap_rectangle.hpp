#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::push {

// clang-format off
template <class T>
Vec2<T> box_overlap_rectangle(Box<T> a, Box<T> b, auto& tracer) {
    const Box<T> shared{.min = max_each(a.min, b.min),
                        .max = min_each(a.max, b.max)};  SHOW(shared);
    const T width = shared.max.x - shared.min.x;         SHOW(width);
    const T height = shared.max.y - shared.min.y;        SHOW(height);
    if (width <= 0 || height <= 0) return ANSWER(Vec2<T>{0, 0});
    const Vec2<T> away = center_of(a) - center_of(b);    SHOW_AS(away, sketch::arrow(center_of(b), away));
    if (width < height) return ANSWER(Vec2<T>{sign(away.x) * width, 0});
    return ANSWER(Vec2<T>{0, sign(away.y) * height});
}
// clang-format on

inline Algorithm describe_box_overlap_rectangle() {
    Description about{
        .id = "push/box-overlap-rectangle",
        .name = "Overlap rectangle",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "Finds the rectangle that the boxes share, and pushes by its shorter side, away from "
            "b's centre.",
        .faults = {{"When one box spans the other, the shared rectangle is only as big as the "
                    "smaller box. The push is too short, and leaves a inside b.",
                    {BoxD{{70, 12}, {130, 42}}, BoxD{{0, 0}, {240, 120}}}}},
        .repair = "push/box-least-overlap",
        .question = &questions::push(),
    };
    return built_in<Box, Box>(CALL(box_overlap_rectangle), std::move(about));
}

}  // namespace graze::push
