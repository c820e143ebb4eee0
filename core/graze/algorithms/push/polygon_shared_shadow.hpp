#pragma once

#include "graze/algorithms/built_in.hpp"
#include "graze/algorithms/push/polygon_sat.hpp"

namespace graze::push {

// clang-format off
template <class T>
Way<T> least_shared(const Polygon<T>& owner, const Polygon<T>& a,
        const Polygon<T>& b, Way<T> best, auto& tracer) {
    Vec2<T> previous = owner.points.back();
    for (const Vec2<T> corner : owner.points) {
        const Vec2<T> axis = unit(quarter_turn(corner - previous));  SHOW_AS(axis, sketch::direction((previous + corner) / 2, axis));
        const Range<T> on_a = polygon_polygon::shadow_of(a, axis, tracer);
        const Range<T> on_b = polygon_polygon::shadow_of(b, axis, tracer);
        const T shared =
            min(on_a.high, on_b.high) - max(on_a.low, on_b.low);     SHOW(shared);
        const T lead = (on_a.low + on_a.high) - (on_b.low + on_b.high);
        const Way<T> way{.direction = axis * sign(lead), .distance = shared};
        if (shared < best.distance) best = way;
        if (best.distance <= 0) return RESULT(best);
        previous = corner;                                           SHOW(best.distance);
    }
    return best;
}

template <class T>
Vec2<T> polygon_shared_shadow(const Polygon<T>& a, const Polygon<T>& b, auto& tracer) {
    Way<T> best{.distance = infinity<T>()};
    best = least_shared(a, a, b, best, tracer);  SHOW(best.distance);
    if (best.distance <= 0) return ANSWER(Vec2<T>{0, 0});
    best = least_shared(b, a, b, best, tracer);  SHOW(best.distance);
    if (best.distance <= 0) return ANSWER(Vec2<T>{0, 0});
    return ANSWER(best.direction * best.distance);
}
// clang-format on

inline Algorithm describe_polygon_shared_shadow() {
    Description about{
        .id = "push/polygon-shared-shadow",
        .name = "SAT, shared length",
        .status = Status::flawed,
        .origin = origin::field,
        .summary =
            "On each edge's normal, takes the length that the two shadows share, and pushes by the "
            "least of those.",
        .faults = {{"When one shadow lies wholly inside the other, the shared length is the small "
                    "shape's own width. That is less than it must move.",
                    {PolygonD{{{90, 50}, {120, 40}, {115, 70}}},
                     PolygonD{{{0, 60}, {100, -20}, {220, 50}, {130, 150}}}}}},
        .repair = "push/polygon-sat",
        .question = &questions::push(),
    };
    return built_in<Polygon, Polygon>(CALL(polygon_shared_shadow), std::move(about));
}

}  // namespace graze::push
