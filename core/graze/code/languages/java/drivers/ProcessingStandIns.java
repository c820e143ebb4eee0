// Graze's own small stand-ins for the parts of Processing that collision code uses.

class PApplet {
    static final float PI = (float) Math.PI, HALF_PI = PI / 2, QUARTER_PI = PI / 4, TWO_PI = 2 * PI, TAU = TWO_PI;
    static final float EPSILON = 0.0001f, MAX_FLOAT = Float.MAX_VALUE, MIN_FLOAT = -Float.MAX_VALUE;
    static final int MAX_INT = Integer.MAX_VALUE, MIN_INT = Integer.MIN_VALUE;
    static final int CORNER = 0, CORNERS = 1, RADIUS = 2, CENTER = 3, CLOSE = 2, UP = 38, DOWN = 40, LEFT = 37, RIGHT = 39, TOP = 101, BOTTOM = 102;

    // The window is larger than any level, and nothing is ever pressed.
    static int width = 4096, height = 4096, frameCount, keyCode;
    static float frameRate = 64;
    static boolean keyPressed, mousePressed;
    static char key;
    static final int CODED = 0xFFFF, SHIFT = 16;
    static int millis() { return 0; }

    static float sqrt(float value) { return (float) Math.sqrt(value); }
    static float sq(float value) { return value * value; }
    static float pow(float value, float power) { return (float) Math.pow(value, power); }
    static float abs(float value) { return value < 0 ? -value : value; }
    static int abs(int value) { return Math.abs(value); }
    // Unlike Java's own, these keep the second number when either is NaN.
    static float min(float a, float b) { return a < b ? a : b; }
    static float max(float a, float b) { return a > b ? a : b; }
    static float min(float a, float b, float c) { return min(min(a, b), c); }
    static float max(float a, float b, float c) { return max(max(a, b), c); }
    static int min(int a, int b) { return Math.min(a, b); }
    static int max(int a, int b) { return Math.max(a, b); }
    static int min(int a, int b, int c) { return min(min(a, b), c); }
    static int max(int a, int b, int c) { return max(max(a, b), c); }
    static float min(float[] values) {
        float least = values[0];
        for (float value : values) least = min(value, least);
        return least;
    }
    static float max(float[] values) {
        float most = values[0];
        for (float value : values) most = max(value, most);
        return most;
    }
    static float constrain(float value, float low, float high) { return value < low ? low : value > high ? high : value; }
    static int constrain(int value, int low, int high) { return value < low ? low : value > high ? high : value; }
    static int floor(float value) { return (int) Math.floor(value); }
    static int ceil(float value) { return (int) Math.ceil(value); }
    static int round(float value) { return Math.round(value); }
    static float mag(float x, float y) { return sqrt(x * x + y * y); }
    static float dist(float x1, float y1, float x2, float y2) { return mag(x2 - x1, y2 - y1); }
    static float lerp(float a, float b, float t) { return a + (b - a) * t; }
    static float norm(float value, float low, float high) { return (value - low) / (high - low); }
    static float map(float value, float low, float high, float a, float b) { return lerp(a, b, norm(value, low, high)); }
    static float sin(float angle) { return (float) Math.sin(angle); }
    static float cos(float angle) { return (float) Math.cos(angle); }
    static float tan(float angle) { return (float) Math.tan(angle); }
    static float asin(float value) { return (float) Math.asin(value); }
    static float acos(float value) { return (float) Math.acos(value); }
    static float atan(float value) { return (float) Math.atan(value); }
    static float atan2(float y, float x) { return (float) Math.atan2(y, x); }
    static float radians(float degrees) { return degrees * (PI / 180); }
    static float degrees(float radians) { return radians * (180 / PI); }

    // A sketch writes these as int(x), float(x) and boolean(x).
    static int parseInt(float value) { return (int) value; }
    static int parseInt(int value) { return value; }
    static int parseInt(boolean value) { return value ? 1 : 0; }
    static float parseFloat(float value) { return value; }
    static boolean parseBoolean(int value) { return value != 0; }

    static void arrayCopy(Object from, Object to) { System.arraycopy(from, 0, to, 0, java.lang.reflect.Array.getLength(from)); }

    static void print(Object... values) {
        for (int i = 0; i < values.length; ++i) System.out.print((i > 0 ? " " : "") + values[i]);
    }
    static void println(Object... values) {
        print(values);
        System.out.println();
    }

    /** A grey, or red, green and blue, and then perhaps its opacity. */
    static int color(float... parts) {
        int packed = parts.length % 2 == 0 ? (int) constrain(parts[parts.length - 1], 0, 255) : 255;
        for (int i = 0; i < 3; ++i) packed = packed << 8 | (int) constrain(parts[parts.length < 3 ? 0 : i], 0, 255);
        return packed;
    }

    static void background(Object... ignored) { }
    static void fill(Object... ignored) { }
    static void noFill(Object... ignored) { }
    static void stroke(Object... ignored) { }
    static void noStroke(Object... ignored) { }
    static void strokeWeight(Object... ignored) { }
    static void tint(Object... ignored) { }
    static void noTint(Object... ignored) { }
    static void point(Object... ignored) { }
    static void line(Object... ignored) { }
    static void rect(Object... ignored) { }
    static void square(Object... ignored) { }
    static void ellipse(Object... ignored) { }
    static void circle(Object... ignored) { }
    static void arc(Object... ignored) { }
    static void triangle(Object... ignored) { }
    static void quad(Object... ignored) { }
    static void beginShape(Object... ignored) { }
    static void vertex(Object... ignored) { }
    static void endShape(Object... ignored) { }
    static void image(Object... ignored) { }
    static void text(Object... ignored) { }
    static void textSize(Object... ignored) { }
    static void textAlign(Object... ignored) { }
    static void rectMode(Object... ignored) { }
    static void ellipseMode(Object... ignored) { }
    static void imageMode(Object... ignored) { }
    static void pushMatrix(Object... ignored) { }
    static void popMatrix(Object... ignored) { }
    static void pushStyle(Object... ignored) { }
    static void popStyle(Object... ignored) { }
    static void push(Object... ignored) { }
    static void pop(Object... ignored) { }
    static void translate(Object... ignored) { }
    static void rotate(Object... ignored) { }
    static void scale(Object... ignored) { }
    static void loop(Object... ignored) { }
    static void noLoop(Object... ignored) { }
}

class PVector {
    float x, y, z;
    PVector() { }
    PVector(float x, float y) { set(x, y); }
    PVector(float x, float y, float z) { set(x, y, z); }
    static PVector fromAngle(float angle) { return new PVector((float) Math.cos(angle), (float) Math.sin(angle)); }

    PVector set(float newX, float newY, float newZ) {
        x = newX;
        y = newY;
        z = newZ;
        return this;
    }
    PVector set(float newX, float newY) { return set(newX, newY, 0); }
    PVector set(PVector other) { return set(other.x, other.y, other.z); }
    PVector copy() { return new PVector(x, y, z); }
    PVector get() { return copy(); }

    PVector add(float dx, float dy, float dz) { return set(x + dx, y + dy, z + dz); }
    PVector add(float dx, float dy) { return add(dx, dy, 0); }
    PVector add(PVector other) { return add(other.x, other.y, other.z); }
    PVector sub(float dx, float dy, float dz) { return set(x - dx, y - dy, z - dz); }
    PVector sub(float dx, float dy) { return sub(dx, dy, 0); }
    PVector sub(PVector other) { return sub(other.x, other.y, other.z); }
    PVector mult(float factor) { return set(x * factor, y * factor, z * factor); }
    PVector div(float divisor) { return set(x / divisor, y / divisor, z / divisor); }
    static PVector add(PVector a, PVector b) { return a.copy().add(b); }
    static PVector sub(PVector a, PVector b) { return a.copy().sub(b); }
    static PVector mult(PVector a, float factor) { return a.copy().mult(factor); }
    static PVector div(PVector a, float divisor) { return a.copy().div(divisor); }

    float dot(PVector other) { return x * other.x + y * other.y + z * other.z; }
    PVector cross(PVector b) { return new PVector(y * b.z - z * b.y, z * b.x - x * b.z, x * b.y - y * b.x); }
    float magSq() { return dot(this); }
    float mag() { return (float) Math.sqrt(magSq()); }
    float dist(PVector other) { return sub(this, other).mag(); }
    float heading() { return (float) Math.atan2(y, x); }
    static float dot(PVector a, PVector b) { return a.dot(b); }
    static float dist(PVector a, PVector b) { return a.dist(b); }

    // A zero vector stays as it is.
    PVector normalize() { return mag() == 0 ? this : div(mag()); }
    PVector setMag(float length) { return normalize().mult(length); }
    PVector limit(float most) { return magSq() > most * most ? setMag(most) : this; }
    PVector rotate(float angle) {
        PVector way = fromAngle(angle);
        return set(x * way.x - y * way.y, x * way.y + y * way.x, z);
    }
    PVector lerp(PVector to, float t) { return add(sub(to, this).mult(t)); }
    static PVector lerp(PVector a, PVector b, float t) { return a.copy().lerp(b, t); }

    public boolean equals(Object other) { return other instanceof PVector && x == ((PVector) other).x && y == ((PVector) other).y && z == ((PVector) other).z; }
    public int hashCode() { return Float.hashCode(x) ^ Float.hashCode(y); }
    public String toString() { return "[ " + x + ", " + y + ", " + z + " ]"; }
}

class PImage { int width, height; }

// These let a constructor or a field name them. They have no members, so no verdict rests on one.
class PFont {}
class PShape {}
class PGraphics extends PImage {}
