// Graze's own small stand-ins for the points and rectangles of android.graphics.

class Point {
    int x, y;
    Point() { }
    Point(int x, int y) { set(x, y); }
    void set(int newX, int newY) {
        x = newX;
        y = newY;
    }
}

class Rect {
    int left, top, right, bottom;
    Rect() { }
    Rect(int left, int top, int right, int bottom) { set(left, top, right, bottom); }
    Rect(Rect other) { set(other.left, other.top, other.right, other.bottom); }
    void set(int newLeft, int newTop, int newRight, int newBottom) {
        left = newLeft;
        top = newTop;
        right = newRight;
        bottom = newBottom;
    }
    void offset(int dx, int dy) { set(left + dx, top + dy, right + dx, bottom + dy); }

    int width() { return right - left; }
    int height() { return bottom - top; }
    int centerX() { return (left + right) >> 1; }
    int centerY() { return (top + bottom) >> 1; }
    boolean contains(int x, int y) { return x >= left && x < right && y >= top && y < bottom; }
    static boolean intersects(Rect a, Rect b) { return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom; }
    /** It shrinks to the part that they share. */
    boolean intersect(Rect b) {
        if (!intersects(this, b)) return false;
        set(Math.max(left, b.left), Math.max(top, b.top), Math.min(right, b.right), Math.min(bottom, b.bottom));
        return true;
    }
}

class PointF {
    float x, y;
    PointF() { }
    PointF(float x, float y) { set(x, y); }
    void set(float newX, float newY) {
        x = newX;
        y = newY;
    }
}

class RectF {
    float left, top, right, bottom;
    RectF() { }
    RectF(float left, float top, float right, float bottom) { set(left, top, right, bottom); }
    RectF(RectF other) { set(other.left, other.top, other.right, other.bottom); }
    void set(float newLeft, float newTop, float newRight, float newBottom) {
        left = newLeft;
        top = newTop;
        right = newRight;
        bottom = newBottom;
    }
    void offset(float dx, float dy) { set(left + dx, top + dy, right + dx, bottom + dy); }

    float width() { return right - left; }
    float height() { return bottom - top; }
    float centerX() { return (left + right) / 2; }
    float centerY() { return (top + bottom) / 2; }
    boolean contains(float x, float y) { return x >= left && x < right && y >= top && y < bottom; }
    static boolean intersects(RectF a, RectF b) { return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom; }
    /** It shrinks to the part that they share. */
    boolean intersect(RectF b) {
        if (!intersects(this, b)) return false;
        set(Math.max(left, b.left), Math.max(top, b.top), Math.min(right, b.right), Math.min(bottom, b.bottom));
        return true;
    }
}
