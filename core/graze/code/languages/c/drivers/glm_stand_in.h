// glm's vectors, as far as a game in the plane uses them.

#if __has_include(<glm/glm.hpp>)
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/glm.hpp>
#include <glm/gtx/norm.hpp>
#else
#include <cmath>
namespace glm {
template <class T>
struct tvec3;

template <class T>
struct tvec2 {
    T x, y;

    tvec2() = default;
    constexpr explicit tvec2(T both) : x(both), y(both) {}
    constexpr tvec2(T x, T y) : x(x), y(y) {}
    template <class U>
    constexpr tvec2(const tvec2<U>& other) : x(T(other.x)), y(T(other.y)) {}
    template <class U>
    constexpr tvec2(const tvec3<U>& other) : x(T(other.x)), y(T(other.y)) {}

    static constexpr int length() { return 2; }
    T& operator[](int axis) { return axis == 0 ? x : y; }
    const T& operator[](int axis) const { return axis == 0 ? x : y; }
};

template <class T>
struct tvec3 {
    T x, y, z;

    tvec3() = default;
    constexpr explicit tvec3(T all) : x(all), y(all), z(all) {}
    constexpr tvec3(T x, T y, T z) : x(x), y(y), z(z) {}
    constexpr tvec3(const tvec2<T>& flat, T z) : x(flat.x), y(flat.y), z(z) {}

    static constexpr int length() { return 3; }
    T& operator[](int axis) { return axis == 0 ? x : axis == 1 ? y : z; }
    const T& operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
};

using vec2 = tvec2<float>;
using ivec2 = tvec2<int>;
using dvec2 = tvec2<double>;
using vec3 = tvec3<float>;

template <class V, class Each>
V graze_each(Each each) {
    V made;
    for (int i = 0; i < V::length(); ++i) made[i] = each(i);
    return made;
}

#define GRAZE_OF_VECTORS template <class V, class T = decltype(V::x), int = V::length()>
#define GRAZE_OPERATOR(sign, assigning)                              \
    GRAZE_OF_VECTORS V operator sign(const V& a, const V& b) {       \
        return graze_each<V>([&](int i) { return a[i] sign b[i]; }); \
    }                                                                \
    GRAZE_OF_VECTORS V operator sign(const V& a, decltype(V::x) k) { \
        return a sign V(k);                                          \
    }                                                                \
    GRAZE_OF_VECTORS V operator sign(decltype(V::x) k, const V& a) { \
        return V(k) sign a;                                          \
    }                                                                \
    template <class V, class U, int = V::length()>                   \
    V& operator assigning(V& a, const U& b) {                        \
        return a = a sign V(b);                                      \
    }
GRAZE_OPERATOR(+, +=)
GRAZE_OPERATOR(-, -=)
GRAZE_OPERATOR(*, *=)
GRAZE_OPERATOR(/, /=)
GRAZE_OF_VECTORS V operator-(const V& a) {
    return graze_each<V>([&](int i) { return -a[i]; });
}
GRAZE_OF_VECTORS bool operator==(const V& a, const V& b) {
    return a.x == b.x && a.y == b.y && a[V::length() - 1] == b[V::length() - 1];
}

using std::cos, std::sin, std::sqrt, std::pow, std::floor, std::ceil;
template <class T, class = decltype(T() < T())>
T min(T a, T b) {
    return b < a ? b : a;
}
template <class T, class = decltype(T() < T())>
T max(T a, T b) {
    return a < b ? b : a;
}
template <class T, class = decltype(T() < T())>
T clamp(T a, T least, T most) {
    return glm::min(glm::max(a, least), most);
}
template <class T, class = decltype(T() < T())>
T abs(T a) {
    return a < 0 ? -a : a;
}
template <class T, class = decltype(T() < T())>
T sign(T a) {
    return T((a > 0) - (a < 0));
}
template <class T>
T radians(T degrees) {
    return degrees * T(0.01745329251994329576923690768489);
}

GRAZE_OF_VECTORS V min(const V& a, const V& b) {
    return graze_each<V>([&](int i) { return glm::min(a[i], b[i]); });
}
GRAZE_OF_VECTORS V max(const V& a, const V& b) {
    return graze_each<V>([&](int i) { return glm::max(a[i], b[i]); });
}
GRAZE_OF_VECTORS V min(const V& a, decltype(V::x) k) {
    return glm::min(a, V(k));
}
GRAZE_OF_VECTORS V max(const V& a, decltype(V::x) k) {
    return glm::max(a, V(k));
}
GRAZE_OF_VECTORS V clamp(const V& a, const V& least, const V& most) {
    return glm::min(glm::max(a, least), most);
}
GRAZE_OF_VECTORS V abs(const V& a) {
    return graze_each<V>([&](int i) { return glm::abs(a[i]); });
}
GRAZE_OF_VECTORS V sign(const V& a) {
    return graze_each<V>([&](int i) { return glm::sign(a[i]); });
}
GRAZE_OF_VECTORS T dot(const V& a, const V& b) {
    T sum = 0;
    for (int i = 0; i < V::length(); ++i) sum += a[i] * b[i];
    return sum;
}
GRAZE_OF_VECTORS T length2(const V& a) {
    return glm::dot(a, a);
}
GRAZE_OF_VECTORS T length(const V& a) {
    return std::sqrt(glm::dot(a, a));
}
GRAZE_OF_VECTORS T distance2(const V& a, const V& b) {
    return glm::length2(b - a);
}
GRAZE_OF_VECTORS T distance(const V& a, const V& b) {
    return glm::length(b - a);
}
GRAZE_OF_VECTORS V normalize(const V& a) {
    return a * (1 / glm::length(a));
}
GRAZE_OF_VECTORS V reflect(const V& a, const V& normal) {
    return a - normal * glm::dot(normal, a) * T(2);
}
}  // namespace glm
#endif
