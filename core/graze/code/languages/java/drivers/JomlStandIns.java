// Graze's own small stand-in for JOML's Vector2f.

class Vector2f {
    float x, y;
    Vector2f() { }
    Vector2f(float both) { set(both, both); }
    Vector2f(float x, float y) { set(x, y); }
    Vector2f(Vector2f other) { set(other); }

    float x() { return x; }
    float y() { return y; }
    Vector2f set(float newX, float newY) {
        x = newX;
        y = newY;
        return this;
    }
    Vector2f set(Vector2f other) { return set(other.x, other.y); }
    Vector2f zero() { return set(0, 0); }
    Vector2f add(float dx, float dy) { return set(x + dx, y + dy); }
    Vector2f add(Vector2f other) { return add(other, this); }
    Vector2f add(Vector2f other, Vector2f into) { return into.set(x + other.x, y + other.y); }
    Vector2f sub(float dx, float dy) { return set(x - dx, y - dy); }
    Vector2f sub(Vector2f other) { return sub(other, this); }
    Vector2f sub(Vector2f other, Vector2f into) { return into.set(x - other.x, y - other.y); }
    Vector2f mul(float factor) { return mul(factor, this); }
    Vector2f mul(float factor, Vector2f into) { return into.set(x * factor, y * factor); }
    Vector2f mul(Vector2f other) { return set(x * other.x, y * other.y); }
    Vector2f negate() { return set(-x, -y); }
    Vector2f perpendicular() { return set(y, -x); }
    // A zero vector becomes NaN.
    Vector2f normalize() { return mul(1 / length()); }

    float dot(Vector2f other) { return x * other.x + y * other.y; }
    float lengthSquared() { return dot(this); }
    float length() { return (float) Math.sqrt(lengthSquared()); }
    float distanceSquared(Vector2f other) { return new Vector2f(this).sub(other).lengthSquared(); }
    float distance(Vector2f other) { return (float) Math.sqrt(distanceSquared(other)); }

    public boolean equals(Object other) { return other instanceof Vector2f && Float.compare(x, ((Vector2f) other).x) == 0 && Float.compare(y, ((Vector2f) other).y) == 0; }
    public int hashCode() { return Float.hashCode(x) ^ Float.hashCode(y); }
}
