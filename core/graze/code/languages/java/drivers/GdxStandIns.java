// Graze's own small stand-ins for the parts of libGDX that collision code uses. Its sine and cosine
// come from a table, so they are left out.

class MathUtils {
    static final float PI = (float) Math.PI, PI2 = 2 * PI, FLOAT_ROUNDING_ERROR = 1e-6f;
    static final float radiansToDegrees = 180 / PI, radDeg = radiansToDegrees, degreesToRadians = PI / 180, degRad = degreesToRadians;
    static float clamp(float value, float low, float high) { return value < low ? low : value > high ? high : value; }
    static double clamp(double value, double low, double high) { return value < low ? low : value > high ? high : value; }
    static int clamp(int value, int low, int high) { return value < low ? low : value > high ? high : value; }
    static float lerp(float a, float b, float t) { return a + (b - a) * t; }
    static boolean isZero(float value, float tolerance) { return Math.abs(value) <= tolerance; }
    static boolean isZero(float value) { return isZero(value, FLOAT_ROUNDING_ERROR); }
    static boolean isEqual(float a, float b, float tolerance) { return isZero(a - b, tolerance); }
    static boolean isEqual(float a, float b) { return isZero(a - b); }
}

class Vector2 {
    static final Vector2 X = new Vector2(1, 0), Y = new Vector2(0, 1), Zero = new Vector2(0, 0);
    float x, y;
    Vector2() { }
    Vector2(float x, float y) { set(x, y); }
    Vector2(Vector2 other) { set(other); }

    Vector2 set(float newX, float newY) {
        x = newX;
        y = newY;
        return this;
    }
    Vector2 set(Vector2 other) { return set(other.x, other.y); }
    Vector2 setZero() { return set(0, 0); }
    Vector2 cpy() { return new Vector2(this); }
    Vector2 add(float dx, float dy) { return set(x + dx, y + dy); }
    Vector2 add(Vector2 other) { return add(other.x, other.y); }
    Vector2 sub(float dx, float dy) { return set(x - dx, y - dy); }
    Vector2 sub(Vector2 other) { return sub(other.x, other.y); }
    Vector2 scl(float byX, float byY) { return set(x * byX, y * byY); }
    Vector2 scl(float factor) { return scl(factor, factor); }
    Vector2 scl(Vector2 other) { return scl(other.x, other.y); }
    Vector2 mulAdd(Vector2 other, float factor) { return add(other.x * factor, other.y * factor); }
    Vector2 lerp(Vector2 to, float t) { return set(x * (1 - t) + to.x * t, y * (1 - t) + to.y * t); }
    // A zero vector stays as it is.
    Vector2 nor() { return len() == 0 ? this : set(x / len(), y / len()); }
    Vector2 rotate90(int way) { return way >= 0 ? set(-y, x) : set(y, -x); }
    Vector2 rotateRad(float angle) {
        float cos = (float) Math.cos(angle), sin = (float) Math.sin(angle);
        return set(x * cos - y * sin, x * sin + y * cos);
    }
    Vector2 rotateDeg(float angle) { return rotateRad(angle * MathUtils.degreesToRadians); }
    Vector2 rotate(float angle) { return rotateDeg(angle); }

    static float len2(float x, float y) { return x * x + y * y; }
    static float len(float x, float y) { return (float) Math.sqrt(len2(x, y)); }
    static float dst2(float x1, float y1, float x2, float y2) { return len2(x2 - x1, y2 - y1); }
    static float dst(float x1, float y1, float x2, float y2) { return len(x2 - x1, y2 - y1); }
    static float dot(float x1, float y1, float x2, float y2) { return x1 * x2 + y1 * y2; }
    float len2() { return len2(x, y); }
    float len() { return len(x, y); }
    float dst2(float toX, float toY) { return dst2(x, y, toX, toY); }
    float dst2(Vector2 to) { return dst2(to.x, to.y); }
    float dst(float toX, float toY) { return dst(x, y, toX, toY); }
    float dst(Vector2 to) { return dst(to.x, to.y); }
    float dot(float otherX, float otherY) { return dot(x, y, otherX, otherY); }
    float dot(Vector2 other) { return dot(other.x, other.y); }
    float crs(float otherX, float otherY) { return x * otherY - y * otherX; }
    float crs(Vector2 other) { return crs(other.x, other.y); }
    boolean isZero() { return x == 0 && y == 0; }

    public boolean equals(Object other) { return other instanceof Vector2 && Float.compare(x, ((Vector2) other).x) == 0 && Float.compare(y, ((Vector2) other).y) == 0; }
    public int hashCode() { return Float.hashCode(x) ^ Float.hashCode(y); }
}

class Rectangle {
    float x, y, width, height;
    Rectangle() { }
    Rectangle(float x, float y, float width, float height) { set(x, y, width, height); }
    Rectangle(Rectangle other) { set(other); }

    Rectangle set(float newX, float newY, float newWidth, float newHeight) {
        x = newX;
        y = newY;
        width = newWidth;
        height = newHeight;
        return this;
    }
    Rectangle set(Rectangle other) { return set(other.x, other.y, other.width, other.height); }
    Rectangle setPosition(float newX, float newY) { return set(newX, newY, width, height); }
    Rectangle setPosition(Vector2 at) { return setPosition(at.x, at.y); }
    Rectangle setCenter(float centerX, float centerY) { return setPosition(centerX - width / 2, centerY - height / 2); }
    Rectangle setSize(float newWidth, float newHeight) { return set(x, y, newWidth, newHeight); }
    Rectangle setX(float newX) { return setPosition(newX, y); }
    Rectangle setY(float newY) { return setPosition(x, newY); }
    float getX() { return x; }
    float getY() { return y; }
    float getWidth() { return width; }
    float getHeight() { return height; }
    Vector2 getPosition(Vector2 into) { return into.set(x, y); }
    Vector2 getCenter(Vector2 into) { return into.set(x + width / 2, y + height / 2); }

    boolean contains(float px, float py) { return px >= x && px <= x + width && py >= y && py <= y + height; }
    boolean contains(Vector2 point) { return contains(point.x, point.y); }
    boolean overlaps(Rectangle b) { return b.x < x + width && x < b.x + b.width && b.y < y + height && y < b.y + b.height; }
}

class Circle {
    float x, y, radius;
    Circle() { }
    Circle(float x, float y, float radius) { set(x, y, radius); }
    Circle(Vector2 center, float radius) { set(center.x, center.y, radius); }

    void set(float newX, float newY, float newRadius) {
        x = newX;
        y = newY;
        radius = newRadius;
    }
    void setPosition(float newX, float newY) { set(newX, newY, radius); }
    void setPosition(Vector2 at) { setPosition(at.x, at.y); }
    boolean contains(float px, float py) { return Vector2.dst2(x, y, px, py) <= radius * radius; }
    boolean contains(Vector2 point) { return contains(point.x, point.y); }
    boolean overlaps(Circle b) { return Vector2.dst2(x, y, b.x, b.y) < (radius + b.radius) * (radius + b.radius); }
}

class Intersector {
    static boolean overlaps(Circle a, Circle b) { return a.overlaps(b); }
    static boolean overlaps(Rectangle a, Rectangle b) { return a.overlaps(b); }
    static boolean overlaps(Circle a, Rectangle b) {
        return Vector2.dst2(a.x, a.y, MathUtils.clamp(a.x, b.x, b.x + b.width), MathUtils.clamp(a.y, b.y, b.y + b.height)) < a.radius * a.radius;
    }
    static boolean intersectRectangles(Rectangle a, Rectangle b, Rectangle shared) {
        if (!a.overlaps(b)) return false;
        float left = Math.max(a.x, b.x), bottom = Math.max(a.y, b.y);
        shared.set(left, bottom, Math.min(a.x + a.width, b.x + b.width) - left, Math.min(a.y + a.height, b.y + b.height) - bottom);
        return true;
    }
}

class Texture {
    int width, height;
    int getWidth() { return width; }
    int getHeight() { return height; }
}

class Actor {
    float x, y, width, height;
    float getX() { return x; }
    float getY() { return y; }
    float getWidth() { return width; }
    float getHeight() { return height; }
    float getRight() { return x + width; }
    float getTop() { return y + height; }
    void setX(float newX) { x = newX; }
    void setY(float newY) { y = newY; }
    void setPosition(float newX, float newY) {
        x = newX;
        y = newY;
    }
    void moveBy(float dx, float dy) { setPosition(x + dx, y + dy); }
}

// It is neither turned nor scaled.
class Sprite {
    float x, y, width, height;
    float getX() { return x; }
    float getY() { return y; }
    float getWidth() { return width; }
    float getHeight() { return height; }
    Rectangle getBoundingRectangle() { return new Rectangle(x, y, width, height); }
    void setX(float newX) { x = newX; }
    void setY(float newY) { y = newY; }
    void setPosition(float newX, float newY) {
        x = newX;
        y = newY;
    }
    void translate(float dx, float dy) { setPosition(x + dx, y + dy); }
}

// The window is larger than any level, and nothing is pressed but what an adapter holds.
class Gdx {
    static final Gdx input = new Gdx(), graphics = input;
    static double grazeKeysX, grazeKeysY;
    // The y of libGDX points up.
    boolean isKeyPressed(int key) {
        return (grazeKeysX < 0 && (key == Input.Keys.LEFT || key == Input.Keys.A)) || (grazeKeysX > 0 && (key == Input.Keys.RIGHT || key == Input.Keys.D))
            || (grazeKeysY > 0 && (key == Input.Keys.UP || key == Input.Keys.W)) || (grazeKeysY < 0 && (key == Input.Keys.DOWN || key == Input.Keys.S));
    }
    boolean isKeyJustPressed(int key) { return false; }
    boolean isTouched() { return false; }
    boolean justTouched() { return false; }
    float getDeltaTime() { return 1f / 64; }
    int getWidth() { return 4096; }
    int getHeight() { return 4096; }
}

class Input {
    static class Keys {
        static final int UP = 19, DOWN = 20, LEFT = 21, RIGHT = 22, SHIFT_LEFT = 59, SPACE = 62, ENTER = 66, ESCAPE = 111;
        static final int A = 29, C = 31, D = 32, E = 33, Q = 45, R = 46, S = 47, W = 51, X = 52, Z = 54;
    }
}
