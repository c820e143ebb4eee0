#pragma once

#include <limits>

#include "graze/trace/finding.hpp"

/// What the algorithms of each question return, and how that becomes an Answer.
namespace graze {

template <class T>
T infinity() {
    return static_cast<T>(std::numeric_limits<double>::infinity());
}

/// The answer to "closest points".
template <class T>
struct Closest {
    T distance;  ///< Zero when the shapes meet.
    Vec2<T> point_a;
    Vec2<T> point_b;
};

template <class T>
Closest<T> closest_pair(Vec2<T> on_a, Vec2<T> on_b, T distance) {
    return {.distance = distance, .point_a = on_a, .point_b = on_b};
}

/// The answer to "ray" or "sweep".
template <class T>
struct Hit {
    T t;             ///< From 0 to 1, or infinity for a miss.
    Vec2<T> normal;  ///< Out of b.
};

template <class T>
Hit<T> no_hit() {
    return {.t = infinity<T>(), .normal = {0, 0}};
}

/// The answer to "move".
struct Move {
    Vec2<double> by;
};

/// The answer to "bounce" where b is a wall. For two free bodies it is their Velocities.
template <class T>
struct Bounce {
    Vec2<T> velocity;
};

template <class T>
Answer answer_of(const Bounce<T>& bounce) {
    return {.hit = true, .velocity = cast<double>(bounce.velocity) + Vec{}};
}

template <class T>
Answer answer_of(const Velocities<T>& after) {
    return {.hit = true,
            .velocity = cast<double>(after.a) + Vec{},
            .velocity_b = cast<double>(after.b) + Vec{}};
}

inline Answer answer_of(const Move& move) {
    return {.hit = true, .move = move.by + Vec{}};
}

template <class T>
Answer answer_of(const Closest<T>& closest) {
    const auto distance = static_cast<double>(closest.distance);
    return {.hit = distance <= 0,
            .distance = distance,
            .point_a = cast<double>(closest.point_a),
            .point_b = cast<double>(closest.point_b)};
}

template <class T>
Answer answer_of(const Hit<T>& hit) {
    const auto t = static_cast<double>(hit.t);
    if (t < 0 || t > 1) return {};
    // Adding zero turns -0 into 0.
    return {.hit = true, .normal = -cast<double>(hit.normal) + Vec{}, .time = t};
}

/// The answer to "push-out". No push is a miss.
template <class T>
Answer answer_of(const Vec2<T>& push) {
    const Vec wide = cast<double>(push) + Vec{};
    return {.hit = wide != Vec{}, .push = wide};
}

}  // namespace graze
