#pragma once

#include "graze/algorithms/any/simplex.hpp"
#include "graze/algorithms/built_in.hpp"

namespace graze::any {

// clang-format off
/// The cores' distance. Radii are taken off afterwards.
template <class T>
Simplex<T> nearest_simplex(const Convex<T>& a,
        const Convex<T>& b, auto& tracer) {
    Simplex<T> simplex(support(a, b, Vec2<T>{1, 0}));           SHOW_AS(simplex.distance, simplex.sketch(), sketch::point(Vec2<T>{}));
    const T noise = rounding_noise(a, b);
    for (std::size_t i = 0; i < round_limit(a, b); ++i) {
        if (simplex.distance == 0) break;
        const Vec2<T> search = simplex.to_origin;               SHOW_AS(search, sketch::arrow(-search * simplex.distance, search * simplex.distance));
        const Vertex<T> next = support(a, b, search);           SHOW_AS(next.at, sketch::point(next.at), sketch::point(next.on_a), sketch::point(next.on_b));
        const T progress =
            dot(next.at - simplex.corners[0].at, search);       SHOW(progress);
        if (progress <= noise) break;
        simplex.advance(next);                                  SHOW_AS(simplex.distance, simplex.sketch());
    }
    return simplex;
}

/// EPA: push out the nearest edge until it is a true one.
template <class T>
Simplex<T> shallowest_edge(const Convex<T>& a,
        const Convex<T>& b, Simplex<T> start, auto& tracer) {
    Polytope<T> polytope(start);
    Simplex<T> edge = polytope.nearest_edge();                  SHOW_AS(edge.distance, edge.sketch());
    const T noise = rounding_noise(a, b);
    for (std::size_t i = 0; i < round_limit(a, b); ++i) {
        const Vertex<T> next = support(a, b, edge.to_origin);   SHOW(next.at);
        const T progress =
            dot(next.at - edge.corners[0].at, edge.to_origin);  SHOW(progress);
        if (progress <= noise) break;
        polytope.split_nearest_edge(next);
        edge = polytope.nearest_edge();                         SHOW_AS(edge.distance, edge.sketch(), polytope.sketch());
    }
    return edge;
}

template <class T>
Finding<T> gjk(const Convex<T>& a, const Convex<T>& b,
               auto& tracer) {
    Simplex<T> simplex = nearest_simplex(a, b, tracer);
    const bool cores_meet = simplex.distance == 0;              SHOW(cores_meet);
    if (cores_meet && simplex.size > 1)
        simplex = shallowest_edge(a, b, simplex, tracer);
    const T gap = simplex.distance - (a.radius + b.radius);     SHOW(gap);
    return ANSWER(simplex.finding(gap, a.radius, b.radius));
}
// clang-format on

inline Algorithm describe_gjk() {
    Description about{
        .id = "any/gjk",
        .name = "GJK and EPA",
        .summary =
            "Walks a simplex of the Minkowski difference towards the origin, which gives the "
            "distance. If it encloses the origin, EPA grows it outwards to find the depth.",
    };
    return built_in<Convex, Convex>(CALL(gjk), std::move(about));
}

}  // namespace graze::any
