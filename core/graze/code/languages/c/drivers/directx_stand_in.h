// The vectors of Direct3D and DirectXMath, as far as a game in the plane uses them.

#include <math.h>

struct D3DXVECTOR2 {
    float x, y;

    D3DXVECTOR2() = default;
    D3DXVECTOR2(float x, float y) : x(x), y(y) {}
    D3DXVECTOR2 operator-() const { return {-x, -y}; }
    D3DXVECTOR2 operator+(const D3DXVECTOR2& b) const { return {x + b.x, y + b.y}; }
    D3DXVECTOR2 operator-(const D3DXVECTOR2& b) const { return {x - b.x, y - b.y}; }
    D3DXVECTOR2 operator*(float k) const { return {x * k, y * k}; }
    D3DXVECTOR2 operator/(float k) const { return {x / k, y / k}; }
    D3DXVECTOR2& operator+=(const D3DXVECTOR2& b) { return *this = *this + b; }
    D3DXVECTOR2& operator-=(const D3DXVECTOR2& b) { return *this = *this - b; }
    D3DXVECTOR2& operator*=(float k) { return *this = *this * k; }
    friend D3DXVECTOR2 operator*(float k, const D3DXVECTOR2& a) { return a * k; }
};
inline float D3DXVec2Dot(const D3DXVECTOR2* a, const D3DXVECTOR2* b) {
    return a->x * b->x + a->y * b->y;
}
inline float D3DXVec2LengthSq(const D3DXVECTOR2* a) {
    return D3DXVec2Dot(a, a);
}
inline float D3DXVec2Length(const D3DXVECTOR2* a) {
    return sqrtf(D3DXVec2Dot(a, a));
}

struct D3DXVECTOR3 {
    float x, y, z;

    D3DXVECTOR3() = default;
    D3DXVECTOR3(float x, float y, float z) : x(x), y(y), z(z) {}
    D3DXVECTOR3 operator+(const D3DXVECTOR3& b) const { return {x + b.x, y + b.y, z + b.z}; }
    D3DXVECTOR3 operator-(const D3DXVECTOR3& b) const { return {x - b.x, y - b.y, z - b.z}; }
    D3DXVECTOR3 operator*(float k) const { return {x * k, y * k, z * k}; }
    D3DXVECTOR3 operator/(float k) const { return {x / k, y / k, z / k}; }
};
inline float D3DXVec3LengthSq(const D3DXVECTOR3* a) {
    return a->x * a->x + a->y * a->y + a->z * a->z;
}
inline float D3DXVec3Length(const D3DXVECTOR3* a) {
    return sqrtf(D3DXVec3LengthSq(a));
}

namespace DirectX {
struct XMFLOAT2 {
    float x, y;
};
struct XMFLOAT3 {
    float x, y, z;
};
}  // namespace DirectX
