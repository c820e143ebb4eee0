// Graze's own small stand-in for LWJGL 2's Vector2f.

class Vector2f {
    float x, y;
    Vector2f() { }
    Vector2f(float x, float y) { set(x, y); }
    Vector2f(Vector2f other) { set(other); }

    float getX() { return x; }
    float getY() { return y; }
    void setX(float to) { x = to; }
    void setY(float to) { y = to; }
    void set(float newX, float newY) {
        x = newX;
        y = newY;
    }
    Vector2f set(Vector2f other) { return into(this, other.x, other.y); }
    Vector2f translate(float dx, float dy) { return into(this, x + dx, y + dy); }
    Vector2f scale(float factor) { return into(this, x * factor, y * factor); }
    float lengthSquared() { return dot(this, this); }
    float length() { return (float) Math.sqrt(lengthSquared()); }

    static float dot(Vector2f a, Vector2f b) { return a.x * b.x + a.y * b.y; }
    static Vector2f add(Vector2f a, Vector2f b, Vector2f result) { return into(result, a.x + b.x, a.y + b.y); }
    static Vector2f sub(Vector2f a, Vector2f b, Vector2f result) { return into(result, a.x - b.x, a.y - b.y); }
    static Vector2f into(Vector2f result, float x, float y) {
        if (result == null) return new Vector2f(x, y);
        result.set(x, y);
        return result;
    }
}
