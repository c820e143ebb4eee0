#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/polygon_polygon/sat.hpp"

namespace graze::push {

/// A way out: so far along a unit vector.
template <class T>
struct Way {
    Vec2<T> direction;
    T distance;
};

// clang-format off
/// Improves `best` with the normals of one polygon's edges.
template <class T>
Way<T> try_edges(const Polygon<T>& owner, const Polygon<T>& a,
        const Polygon<T>& b, Way<T> best, auto& tracer) {
    Vec2<T> previous = owner.points.back();
    for (const Vec2<T> corner : owner.points) {
        const Vec2<T> axis = unit(quarter_turn(corner - previous));  SHOW_AS(axis, sketch::direction((previous + corner) / 2, axis));
        const Range<T> on_a = polygon_polygon::shadow_of(a, axis, tracer);
        const Range<T> on_b = polygon_polygon::shadow_of(b, axis, tracer);
        // a can leave past either end of b's shadow.
        const T forwards = on_b.high - on_a.low;
        const T backwards = on_a.high - on_b.low;                    SHOW(forwards, backwards);
        const Way<T> way{
            .direction = forwards < backwards ? axis : -axis,
            .distance = min(forwards, backwards)};
        if (way.distance < best.distance) best = way;
        if (best.distance <= 0) return RESULT(best);
        previous = corner;                                           SHOW(best.distance);
    }
    return best;
}

template <class T>
Vec2<T> polygon_sat(const Polygon<T>& a, const Polygon<T>& b, auto& tracer) {
    Way<T> best{.distance = infinity<T>()};
    best = try_edges(a, a, b, best, tracer);  SHOW(best.distance);
    if (best.distance <= 0) return ANSWER(Vec2<T>{0, 0});
    best = try_edges(b, a, b, best, tracer);  SHOW(best.distance);
    if (best.distance <= 0) return ANSWER(Vec2<T>{0, 0});
    return ANSWER(best.direction * best.distance);
}
// clang-format on

inline Algorithm describe_polygon_sat() {
    Description about{
        .id = "push/polygon-sat",
        .name = "SAT, shortest way out",
        .summary =
            "On each edge's normal, measures how far a's shadow must slide to leave b's, either "
            "way. The shortest slide of all is the push.",
        .question = &questions::push(),
    };
    return built_in<Polygon, Polygon>(CALL(polygon_sat), std::move(about));
}

}  // namespace graze::push
