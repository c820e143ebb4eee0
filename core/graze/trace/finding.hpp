#pragma once

#include "graze/geometry/shapes.hpp"

namespace graze {

/// What an algorithm returns when it has more to say than yes or no.
template <class T>
struct Finding {
    bool hit = false;
    std::optional<Side> side;  ///< Of the box.
    std::optional<T> distance;
    std::optional<T> depth;
    std::optional<Vec2<T>> point_a;
    std::optional<Vec2<T>> point_b;
    std::optional<Vec2<T>> normal;         ///< From a towards b.
    std::optional<T> time;                 ///< Of first contact, as a fraction of the step or ray.
    std::optional<Vec2<T>> push = {};      ///< The move that takes a out of b.
    std::optional<Vec2<T>> move = {};      ///< That a mover makes.
    std::optional<Vec2<T>> velocity = {};  ///< a's, after a bounce.
    std::optional<Vec2<T>> velocity_b = {};  ///< Empty if b is a wall.
};

/// questions/answer_fields.hpp describes its members.
using Answer = Finding<double>;

inline Answer answer_of(bool hit) {
    return {.hit = hit};
}

template <class T>
Answer answer_of(const Finding<T>& finding) {
    Answer answer{.hit = finding.hit, .side = finding.side};
    if (finding.distance) answer.distance = static_cast<double>(*finding.distance);
    if (finding.depth) answer.depth = static_cast<double>(*finding.depth);
    if (finding.point_a) answer.point_a = cast<double>(*finding.point_a);
    if (finding.point_b) answer.point_b = cast<double>(*finding.point_b);
    if (finding.normal) answer.normal = cast<double>(*finding.normal);
    if (finding.time) answer.time = static_cast<double>(*finding.time);
    if (finding.push) answer.push = cast<double>(*finding.push);
    return answer;
}

/// A hit on one side of a box, or a miss.
inline Answer answer_of(const std::optional<Side>& side) {
    return {.hit = side.has_value(), .side = side};
}

/// A swept test's time of first contact, or a miss.
template <class T>
Answer answer_of(const std::optional<T>& time) {
    if (!time) return {};
    return {.hit = true, .time = static_cast<double>(*time)};
}

}  // namespace graze
