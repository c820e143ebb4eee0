// Graze's own small stand-ins for Slick2D's geometry. Its versions differ over a shape's far sides
// and its centre, and test a circle against a rectangle in their own ways, so those are left out.

class Vector2f {
    float x, y;
    Vector2f() { }
    Vector2f(float x, float y) { set(x, y); }
    Vector2f(Vector2f other) { set(other); }

    float getX() { return x; }
    float getY() { return y; }
    Vector2f set(float newX, float newY) {
        x = newX;
        y = newY;
        return this;
    }
    void set(Vector2f other) { set(other.x, other.y); }
    Vector2f copy() { return new Vector2f(this); }
    Vector2f add(Vector2f other) { return set(x + other.x, y + other.y); }
    Vector2f sub(Vector2f other) { return set(x - other.x, y - other.y); }
    Vector2f scale(float factor) { return set(x * factor, y * factor); }
    Vector2f negate() { return copy().negateLocal(); }
    Vector2f negateLocal() { return scale(-1); }
    Vector2f normalise() { return length() == 0 ? this : set(x / length(), y / length()); }
    Vector2f getNormal() { return copy().normalise(); }

    float dot(Vector2f other) { return x * other.x + y * other.y; }
    float lengthSquared() { return dot(this); }
    float length() { return (float) Math.sqrt(lengthSquared()); }
    float distanceSquared(Vector2f other) { return copy().sub(other).lengthSquared(); }
    float distance(Vector2f other) { return (float) Math.sqrt(distanceSquared(other)); }

    public boolean equals(Object other) { return other instanceof Vector2f && x == ((Vector2f) other).x && y == ((Vector2f) other).y; }
    public int hashCode() { return Float.hashCode(x) ^ Float.hashCode(y); }
}

abstract class Shape {
    float x, y;

    float getX() { return x; }
    float getY() { return y; }
    void setX(float to) { x = to; }
    void setY(float to) { y = to; }
    void setLocation(float toX, float toY) {
        x = toX;
        y = toY;
    }
    void setLocation(Vector2f to) { setLocation(to.x, to.y); }
    abstract float getWidth();
    abstract float getHeight();
    abstract boolean intersects(Shape other);
}

class Rectangle extends Shape {
    float width, height;
    Rectangle(float x, float y, float width, float height) { setBounds(x, y, width, height); }

    float getWidth() { return width; }
    float getHeight() { return height; }
    void setWidth(float to) { width = to; }
    void setHeight(float to) { height = to; }
    void setSize(float toWidth, float toHeight) { setBounds(x, y, toWidth, toHeight); }
    void setBounds(float toX, float toY, float toWidth, float toHeight) {
        setLocation(toX, toY);
        width = toWidth;
        height = toHeight;
    }
    // Touching counts.
    boolean intersects(Shape shape) {
        if (!(shape instanceof Rectangle)) throw GrazeMake.lack("Graze's stand-in for Slick2D tests only rectangles.");
        Rectangle other = (Rectangle) shape;
        return x <= other.x + other.width && other.x <= x + width && y <= other.y + other.height && other.y <= y + height;
    }
}
