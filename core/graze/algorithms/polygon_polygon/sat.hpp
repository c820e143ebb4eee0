#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::polygon_polygon {

// clang-format off
// Two convex polygons are apart exactly when some line runs
// between them, and one of their edges is parallel to such a
// line. Seen along that edge, their shadows have a gap.

/// The stretch of an axis that a polygon's shadow covers.
template <class T>
Range<T> shadow_of(const Polygon<T>& polygon, Vec2<T> axis, auto& tracer) {
    T low = infinity<T>();
    T high = -infinity<T>();
    for (const Vec2<T> corner : polygon.points) {
        low = lesser(low, dot(corner, axis));
        high = greater(high, dot(corner, axis));
    }
    const Range<T> shadow{.low = low, .high = high};  SHOW_AS(shadow, sketch::shadow(shadow, axis));
    return shadow;
}

template <class T>
bool gap_along(Vec2<T> axis, const Polygon<T>& a, const Polygon<T>& b, auto& tracer) {
    const Range<T> on_a = shadow_of(a, axis, tracer);
    const Range<T> on_b = shadow_of(b, axis, tracer);
    const bool gap = on_a.high < on_b.low || on_b.high < on_a.low;  SHOW(gap);
    return gap;
}

/// Whether an edge of a has a gap beside it.
template <class T>
bool an_edge_parts(const Polygon<T>& a, const Polygon<T>& b, auto& tracer) {
    Vec2<T> previous = a.points.back();
    for (const Vec2<T> corner : a.points) {
        const Vec2<T> axis = quarter_turn(corner - previous);  SHOW_AS(axis, sketch::direction((previous + corner) / 2, axis));
        if (gap_along(axis, a, b, tracer)) return RESULT(true);
        previous = corner;
    }
    return RESULT(false);
}

template <class T>
bool sat(const Polygon<T>& a, const Polygon<T>& b, auto& tracer) {
    if (an_edge_parts(a, b, tracer)) return ANSWER(false);
    const bool parted = an_edge_parts(b, a, tracer);            SHOW(parted);
    if (parted) return ANSWER(false);
    // Polygons with no area can be apart along their own line.
    const bool apart = gap_along(Vec2<T>{1, 0}, a, b, tracer) ||
                       gap_along(Vec2<T>{0, 1}, a, b, tracer);  SHOW(apart);
    return ANSWER(!apart);
}
// clang-format on

inline Algorithm describe_sat() {
    Description about{
        .id = "polygon-polygon/sat",
        .name = "Separating axes, plain",
        .summary =
            "Casts both polygons' shadows on the normal of each edge. One gap proves that they are "
            "apart.",
    };
    return built_in<Polygon, Polygon>(CALL(sat), std::move(about));
}

}  // namespace graze::polygon_polygon
