#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::push {

// clang-format off
template <class T>
Vec2<T> box_diagonals(Box<T> a, Box<T> b, auto& tracer) {
    const Vec2<T> middle = center_of(b);
    const Vec2<T> away = center_of(a) - middle;           SHOW_AS(away, sketch::arrow(middle, away));
    const Vec2<T> reach = (size_of(a) + size_of(b)) / 2;  SHOW_AS(reach, sketch::area(Box<T>{middle - reach, middle + reach}));
    const Vec2<T> overlap = reach - abs_each(away);       SHOW_AS(overlap);
    if (overlap.x <= 0 || overlap.y <= 0) return ANSWER(Vec2<T>{0, 0});
    // The diagonals cut the box into a triangle for each side.
    const bool sideways =
        abs(away.x) * reach.y > abs(away.y) * reach.x;    SHOW_AS(sideways, sketch::line(middle, reach), sketch::line(middle, {reach.x, -reach.y}));
    if (sideways) return ANSWER(Vec2<T>{sign(away.x) * overlap.x, 0});
    return ANSWER(Vec2<T>{0, sign(away.y) * overlap.y});
}
// clang-format on

inline Algorithm describe_box_diagonals() {
    Description about{
        .id = "push/box-diagonals",
        .name = "Side by diagonals",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "Picks a side by which of the diagonals' four triangles holds a's centre, and pushes a "
            "out through that side.",
        .faults = {{"On a long box the end triangles reach far along the top. A box that sinks "
                    "into a floor near its end is thrown off the end, and not lifted.",
                    {BoxD{{20, -22}, {60, 18}}, BoxD{{0, 0}, {400, 30}}}}},
        .repair = "push/box-least-overlap",
        .question = &questions::push(),
    };
    return built_in<Box, Box>(CALL(box_diagonals), std::move(about));
}

}  // namespace graze::push
