#pragma once

#include "graze/algorithms/among_solids.hpp"
#include "graze/algorithms/push/epa.hpp"
#include "graze/questions/sampling/random_solids.hpp"

namespace graze::push {

// clang-format off
Vec deepest_piece(const ShapeAndSolid& given, auto& tracer) {
    Silent quietly;
    const BoxD bounds = bounds_of(given.a);             SHOW(bounds);
    Vec longest{0, 0};
    for (const Convex<double>& piece : pieces_within(given.solid, bounds)) {
        const Vec push = epa(given.a, piece, quietly);  SHOW_AS(push, sketch::area(piece), sketch::arrow(center_of(bounds), push));
        if (length(push) > length(longest)) longest = push;
    }
    return ANSWER(longest);
}
// clang-format on

inline Algorithm describe_deepest_piece() {
    Description about{
        .id = "push/deepest-piece",
        .name = "Deepest piece",
        .status = Status::flawed,
        .origin = origin::field,
        .summary = "Finds the way out of each of a solid's pieces, and takes the longest.",
        .faults = {{"A way out of one piece can lead into the next, through an edge that is buried "
                    "between them.",
                    {BoxD{{12, 10}, {20, 22}}, tiles_shape(tiles_from_rows({"##", "##"}))}}},
        .repair = "push/whole-solid",
        .question = &questions::push(),
    };
    return built_in_by_pieces(CALL(deepest_piece), std::move(about));
}

}  // namespace graze::push
