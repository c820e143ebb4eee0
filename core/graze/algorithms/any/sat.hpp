#pragma once

#include "graze/algorithms/built_in.hpp"

namespace graze::any {

/// At least one shape must have edges, and a capsule's round ends have no finite set of axes.
inline bool sat_applies(Kind a, Kind b) {
    const auto has_edges = [](Kind kind) { return kind != Kind::point && kind != Kind::circle; };
    return a != Kind::capsule && b != Kind::capsule && (has_edges(a) || has_edges(b));
}

/// Each edge's normal; x and y, which part collinear shapes; and corners to a circle's centre.
template <class T>
class Axes {
public:
    Axes(const Convex<T>& a, const Convex<T>& b) : a_(a), b_(b) {}

    std::size_t size() const {
        const bool round = a_.radius > 0 || b_.radius > 0;
        return a_.size() + b_.size() + 2 + (round ? a_.size() * b_.size() : 0);
    }

    /// Not of unit length, and zero for an edge of no length.
    Vec2<T> operator[](std::size_t i) const {
        if (i < a_.size()) return quarter_turn(a_[a_.next(i)] - a_[i]);
        i -= a_.size();
        if (i < b_.size()) return quarter_turn(b_[b_.next(i)] - b_[i]);
        i -= b_.size();
        if (i < 2) return i == 0 ? Vec2<T>{1, 0} : Vec2<T>{0, 1};
        return b_[(i - 2) / a_.size()] - a_[(i - 2) % a_.size()];
    }

private:
    const Convex<T>& a_;
    const Convex<T>& b_;
};

template <class T>
struct Shadow {
    T low;
    T high;
};

template <class T>
Shadow<T> shadow_of(const Convex<T>& shape, Vec2<T> origin, Vec2<T> axis) {
    const T first = dot(shape[0] - origin, axis);
    Shadow<T> shadow{first, first};
    for (const Vec2<T>& point : shape.points().subspan(1)) {
        const T at = dot(point - origin, axis);
        shadow = {min(shadow.low, at), max(shadow.high, at)};
    }
    return {shadow.low - shape.radius, shadow.high + shape.radius};
}

template <class T>
draw::Primitive shade(Shadow<T> shadow, Vec2<T> origin, Vec2<T> axis) {
    return sketch::band(origin, axis, static_cast<double>(shadow.low),
                        static_cast<double>(shadow.high));
}

// clang-format off
template <class T>
Finding<T> sat(const Convex<T>& a, const Convex<T>& b,
               auto& tracer) {
    Finding<T> best{.hit = true};
    const Axes<T> axes(a, b);
    for (std::size_t i = 0; i < axes.size(); ++i) {
        if (axes[i] == Vec2<T>{}) continue;
        const Vec2<T> axis = unit(axes[i]);               SHOW_AS(axis, sketch::direction(a[0], axis), sketch::line(a[0], axis));
        const Shadow<T> on_a = shadow_of(a, a[0], axis);  SHOW_AS(on_a.high, shade(on_a, a[0], axis));
        const Shadow<T> on_b = shadow_of(b, a[0], axis);  SHOW_AS(on_b.low, shade(on_b, a[0], axis));
        const T ahead = on_a.high - on_b.low;
        const T behind = on_b.high - on_a.low;
        const T overlap = min(ahead, behind);             SHOW_AS(overlap, sketch::segment(a[0] + axis * (ahead <= behind ? on_a.high : on_b.high), a[0] + axis * (ahead <= behind ? on_b.low : on_a.low)));
        if (overlap < 0) return ANSWER(Finding<T>{});
        if (best.depth && overlap >= *best.depth) continue;
        best.normal = ahead <= behind ? axis : -axis;
        best.depth = overlap;                             SHOW(*best.depth);
    }
    return ANSWER(best);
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
