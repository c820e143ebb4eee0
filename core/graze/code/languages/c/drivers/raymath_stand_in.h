// What raymath has for numbers and for Vector2.

#if __has_include(<raymath.h>)
#define RAYMATH_STATIC_INLINE
#include <raymath.h>
#else
#define EPSILON 0.000001f

static Vector2 graze_vector2(float x, float y) {
    const Vector2 made = {x, y};
    return made;
}

static float Clamp(float value, float least, float most) {
    const float raised = value < least ? least : value;
    return raised > most ? most : raised;
}
static float Lerp(float from, float to, float t) {
    return from + t * (to - from);
}
static int FloatEquals(float a, float b) {
    return fabsf(a - b) <= 0.000001f * fmaxf(1, fmaxf(fabsf(a), fabsf(b)));
}

static Vector2 Vector2Zero(void) {
    return graze_vector2(0, 0);
}
static Vector2 Vector2One(void) {
    return graze_vector2(1, 1);
}
static Vector2 Vector2Add(Vector2 a, Vector2 b) {
    return graze_vector2(a.x + b.x, a.y + b.y);
}
static Vector2 Vector2AddValue(Vector2 a, float k) {
    return graze_vector2(a.x + k, a.y + k);
}
static Vector2 Vector2Subtract(Vector2 a, Vector2 b) {
    return graze_vector2(a.x - b.x, a.y - b.y);
}
static Vector2 Vector2SubtractValue(Vector2 a, float k) {
    return graze_vector2(a.x - k, a.y - k);
}
static Vector2 Vector2Scale(Vector2 a, float k) {
    return graze_vector2(a.x * k, a.y * k);
}
static Vector2 Vector2Multiply(Vector2 a, Vector2 b) {
    return graze_vector2(a.x * b.x, a.y * b.y);
}
static Vector2 Vector2Divide(Vector2 a, Vector2 b) {
    return graze_vector2(a.x / b.x, a.y / b.y);
}
static Vector2 Vector2Negate(Vector2 a) {
    return graze_vector2(-a.x, -a.y);
}
static Vector2 Vector2Invert(Vector2 a) {
    return graze_vector2(1 / a.x, 1 / a.y);
}
static Vector2 Vector2Min(Vector2 a, Vector2 b) {
    return graze_vector2(fminf(a.x, b.x), fminf(a.y, b.y));
}
static Vector2 Vector2Max(Vector2 a, Vector2 b) {
    return graze_vector2(fmaxf(a.x, b.x), fmaxf(a.y, b.y));
}
static Vector2 Vector2Clamp(Vector2 a, Vector2 least, Vector2 most) {
    return Vector2Min(most, Vector2Max(least, a));
}
static Vector2 Vector2Lerp(Vector2 a, Vector2 b, float t) {
    return Vector2Add(a, Vector2Scale(Vector2Subtract(b, a), t));
}
static float Vector2DotProduct(Vector2 a, Vector2 b) {
    return a.x * b.x + a.y * b.y;
}
static float Vector2CrossProduct(Vector2 a, Vector2 b) {
    return a.x * b.y - a.y * b.x;
}
static float Vector2LengthSqr(Vector2 a) {
    return a.x * a.x + a.y * a.y;
}
static float Vector2Length(Vector2 a) {
    return sqrtf(Vector2LengthSqr(a));
}
static float Vector2DistanceSqr(Vector2 a, Vector2 b) {
    return Vector2LengthSqr(Vector2Subtract(a, b));
}
static float Vector2Distance(Vector2 a, Vector2 b) {
    return sqrtf(Vector2DistanceSqr(a, b));
}
static int Vector2Equals(Vector2 a, Vector2 b) {
    return FloatEquals(a.x, b.x) && FloatEquals(a.y, b.y);
}
static Vector2 Vector2Normalize(Vector2 a) {
    const float length = Vector2Length(a);
    return length > 0 ? Vector2Scale(a, 1 / length) : Vector2Zero();
}
static Vector2 Vector2Reflect(Vector2 a, Vector2 normal) {
    return Vector2Subtract(a, Vector2Scale(normal, 2 * Vector2DotProduct(a, normal)));
}
static Vector2 Vector2Rotate(Vector2 a, float radians) {
    const float cosine = cosf(radians), sine = sinf(radians);
    return graze_vector2(a.x * cosine - a.y * sine, a.x * sine + a.y * cosine);
}

#ifdef __cplusplus
inline Vector2 operator+(const Vector2& a, const Vector2& b) {
    return Vector2Add(a, b);
}
inline Vector2 operator-(const Vector2& a, const Vector2& b) {
    return Vector2Subtract(a, b);
}
inline Vector2 operator*(const Vector2& a, const Vector2& b) {
    return Vector2Multiply(a, b);
}
inline Vector2 operator*(const Vector2& a, const float& k) {
    return Vector2Scale(a, k);
}
inline Vector2 operator*(const float& k, const Vector2& a) {
    return Vector2Scale(a, k);
}
inline Vector2 operator/(const Vector2& a, const Vector2& b) {
    return Vector2Divide(a, b);
}
inline Vector2 operator/(const Vector2& a, const float& k) {
    return Vector2Scale(a, 1 / k);
}
inline const Vector2& operator+=(Vector2& a, const Vector2& b) {
    return a = Vector2Add(a, b);
}
inline const Vector2& operator-=(Vector2& a, const Vector2& b) {
    return a = Vector2Subtract(a, b);
}
inline const Vector2& operator*=(Vector2& a, const float& k) {
    return a = Vector2Scale(a, k);
}
inline const Vector2& operator/=(Vector2& a, const float& k) {
    return a = Vector2Scale(a, 1 / k);
}
inline bool operator==(const Vector2& a, const Vector2& b) {
    return Vector2Equals(a, b);
}
inline bool operator!=(const Vector2& a, const Vector2& b) {
    return !Vector2Equals(a, b);
}
#endif
#endif
