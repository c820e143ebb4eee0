#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::any {

/// At least one shape must have edges, and a capsule's round ends have no finite set of axes.
inline bool sat_applies(ShapeType a, ShapeType b) {
    const auto has_edges = [](ShapeType kind) {
        return kind != ShapeType::point && kind != ShapeType::circle;
    };
    return a != ShapeType::capsule && b != ShapeType::capsule && (has_edges(a) || has_edges(b));
}

/// How far b must go along a normal to be clear of a. It is negative across a gap.
template <class T>
struct Overlap {
    T depth;
    Vec2<T> normal;
};

template <class T>
Finding<T> hit_with(Overlap<T> overlap) {
    return {.hit = true, .depth = overlap.depth, .normal = overlap.normal};
}

// clang-format off
/// The stretch of an axis that a shape's shadow covers.
template <class T>
Range<T> shadow_of(const Convex<T>& shape, Vec2<T> origin, Vec2<T> axis, auto& tracer) {
    T low = infinity<T>();
    T high = -infinity<T>();
    for (const Vec2<T> point : shape.points()) {
        low = lesser(low, dot(point - origin, axis));
        high = greater(high, dot(point - origin, axis));
    }
    const Range<T> shadow{.low = low - shape.radius,
                          .high = high + shape.radius};  SHOW_AS(shadow, sketch::shadow(shadow, axis, origin));
    return shadow;
}

/// The lesser of `best` and the overlap along a direction.
template <class T>
Overlap<T> try_axis(const Convex<T>& a, const Convex<T>& b,
        Vec2<T> direction, Overlap<T> best, auto& tracer) {
    if (direction == Vec2<T>{0, 0}) return RESULT(best);
    const Vec2<T> axis = unit(direction);  SHOW_AS(axis, sketch::direction(a[0], axis), sketch::line(a[0], axis));
    const Range<T> on_a = shadow_of(a, a[0], axis, tracer);
    const Range<T> on_b = shadow_of(b, a[0], axis, tracer);
    const T ahead = on_a.high - on_b.low;
    const T behind = on_b.high - on_a.low;
    const T overlap = min(ahead, behind);  SHOW(overlap);
    if (overlap >= best.depth) return RESULT(best);
    return Overlap<T>{.depth = overlap,
                      .normal = ahead <= behind ? axis : -axis};
}

template <class T>
Finding<T> sat(const Convex<T>& a, const Convex<T>& b, auto& tracer) {
    Overlap<T> best{.depth = infinity<T>()};
    for (std::size_t i = 0; i < a.size(); ++i) {
        const Vec2<T> edge = a[a.next(i)] - a[i];        SHOW_AS(edge, sketch::arrow(a[i], edge));
        best = try_axis(a, b, quarter_turn(edge), best, tracer);
        if (best.depth < 0) return ANSWER(Finding<T>{.hit = false});
    }
    for (std::size_t i = 0; i < b.size(); ++i) {
        const Vec2<T> edge = b[b.next(i)] - b[i];        SHOW_AS(edge, sketch::arrow(b[i], edge));
        best = try_axis(a, b, quarter_turn(edge), best, tracer);
        if (best.depth < 0) return ANSWER(Finding<T>{.hit = false});
    }
    // x and y part two shapes that lie along one line.
    best = try_axis(a, b, Vec2<T>{1, 0}, best, tracer);
    best = try_axis(a, b, Vec2<T>{0, 1}, best, tracer);  SHOW(best.depth);
    if (best.depth < 0) return ANSWER(Finding<T>{.hit = false});
    if (a.radius + b.radius == 0) return ANSWER(hit_with(best));
    // A circle's axes run from each corner to its centre.
    for (const Vec2<T> on_b : b.points()) {
        for (const Vec2<T> on_a : a.points()) {
            const Vec2<T> spoke = on_b - on_a;           SHOW_AS(spoke, sketch::arrow(on_a, spoke));
            best = try_axis(a, b, spoke, best, tracer);
            if (best.depth < 0) return ANSWER(Finding<T>{.hit = false});
        }
    }
    return ANSWER(hit_with(best));
}
// clang-format on

inline Algorithm describe_sat() {
    Description about{
        .id = "any/sat",
        .name = "Separating axes",
        .summary =
            "Casts both shapes' shadows on each edge's normal, and for a circle on the line from "
            "each corner to its centre. One gap proves a miss; the least overlap is the depth.",
    };
    return built_in<Convex, Convex>(CALL(sat), std::move(about), sat_applies);
}

}  // namespace graze::any
