#pragma once

#include "graze/geometry/vec2.hpp"

namespace graze {

/// The cosine and sine of an angle in degrees, as x and y. Quarter turns are exact. It uses only
/// arithmetic that IEEE 754 defines to the last bit, so every platform gets the same doubles, which
/// std::cos and std::sin do not promise.
Vec direction_at(double degrees);

template <class T>
Vec2<T> direction_at(const T& degrees) {
    return cast<T>(direction_at(static_cast<double>(degrees)));
}

/// `v`, turned by the angle whose cosine and sine are `turn`.
template <class T>
Vec2<T> turned(const Vec2<T>& v, const Vec2<T>& turn) {
    return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

}  // namespace graze
