#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <utility>

namespace graze {

// Unqualified calls reach these for float and double, and the overloads of other scalar types.
using std::abs;
using std::max;
using std::min;
using std::sqrt;

template <class T>
struct Vec2 {
    T x{};
    T y{};

    friend bool operator==(const Vec2& a, const Vec2& b) { return a.x == b.x && a.y == b.y; }
    friend Vec2 operator+(const Vec2& a, const Vec2& b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(const Vec2& a, const Vec2& b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator-(const Vec2& a) { return {-a.x, -a.y}; }
    friend Vec2 operator*(const Vec2& a, const T& factor) { return {a.x * factor, a.y * factor}; }
    friend Vec2 operator/(const Vec2& a, const T& divisor) {
        return {a.x / divisor, a.y / divisor};
    }
};

using Vec = Vec2<double>;

template <class To, class From>
Vec2<To> cast(const Vec2<From>& v) {
    return {static_cast<To>(v.x), static_cast<To>(v.y)};
}

template <class T>
T dot(const Vec2<T>& a, const Vec2<T>& b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive when b lies a turn from a in the direction that takes +x to +y.
template <class T>
T cross(const Vec2<T>& a, const Vec2<T>& b) {
    return a.x * b.y - a.y * b.x;
}

template <class T>
T squared(const T& value) {
    return value * value;
}

template <class T>
T length_squared(const Vec2<T>& v) {
    return dot(v, v);
}

template <class T>
T length(const Vec2<T>& v) {
    return sqrt(dot(v, v));
}

/// The quarter turn that takes +x to +y.
template <class T>
Vec2<T> quarter_turn(const Vec2<T>& v) {
    return {-v.y, v.x};
}

/// The unit vector along v, or +x for zero. Scaling first keeps the square in range.
template <class T>
Vec2<T> unit(const Vec2<T>& v) {
    const T largest = max(abs(v.x), abs(v.y));
    if (largest == 0) return {1, 0};
    const Vec2<T> scaled = v / largest;
    return scaled / length(scaled);
}

/// std::min and std::max return references, which GCC often compiles to a branch.
template <class T>
T lesser(T a, T b) {
    return b < a ? b : a;
}

template <class T>
T greater(T a, T b) {
    return a < b ? b : a;
}

template <class T>
inline Vec2<T> min_each(const Vec2<T>& a, const Vec2<T>& b) {
    return {lesser(a.x, b.x), lesser(a.y, b.y)};
}

template <class T>
inline Vec2<T> max_each(const Vec2<T>& a, const Vec2<T>& b) {
    return {greater(a.x, b.x), greater(a.y, b.y)};
}

template <class T>
Vec2<T> abs_each(const Vec2<T>& v) {
    return {abs(v.x), abs(v.y)};
}

template <class T>
Vec2<T> clamp_each(const Vec2<T>& v, const Vec2<T>& low, const Vec2<T>& high) {
    return min_each(max_each(v, low), high);
}

/// Every number from `low` to `high`. It is empty if `low` is the greater.
template <class T>
struct Range {
    T low;
    T high;
};

/// Orders by x, then y.
inline bool precedes(Vec a, Vec b) {
    return a.x < b.x || (a.x == b.x && a.y < b.y);
}

inline Vec rotated(Vec v, double radians) {
    return v * std::cos(radians) + quarter_turn(v) * std::sin(radians);
}

/// The velocity after a bounce off a surface with this unit normal.
template <class T>
Vec2<T> reflected(const Vec2<T>& velocity, const Vec2<T>& normal) {
    return velocity - normal * (2 * dot(velocity, normal));
}

}  // namespace graze
