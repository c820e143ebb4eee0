#pragma once

#include "graze/algorithms/any/gjk.hpp"
#include "graze/algorithms/built_in.hpp"

namespace graze::push {

// clang-format off
template <class T>
Vec2<T> epa(const Convex<T>& a, const Convex<T>& b, auto& tracer) {
    auto simplex = any::nearest_simplex(a, b, tracer);          SHOW(simplex.distance);
    if (simplex.distance == 0 && simplex.size > 1) {
        simplex = any::shallowest_edge(a, b, simplex, tracer);  SHOW(simplex.distance);
    }
    const T depth = a.radius + b.radius - simplex.distance;     SHOW(depth);
    if (depth <= 0) return ANSWER(Vec2<T>{0, 0});
    return ANSWER(simplex.to_origin * -depth);
}
// clang-format on

inline Algorithm describe_epa() {
    Description about{
        .id = "push/epa",
        .name = "GJK and EPA",
        .summary =
            "Works for any two convex shapes. GJK finds that they overlap, and EPA grows a polygon "
            "inside their difference until it meets the nearest border.",
        .question = &questions::push(),
    };
    return built_in<Convex, Convex>(CALL(epa), std::move(about));
}

}  // namespace graze::push
