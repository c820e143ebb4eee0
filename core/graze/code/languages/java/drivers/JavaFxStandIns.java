// Graze's own small stand-ins for JavaFX's geometry. A node's bounds depend on its stroke and its
// transforms, so they are left out.

class Point2D {
    static final Point2D ZERO = new Point2D(0, 0);
    final double x, y;
    Point2D(double x, double y) {
        this.x = x;
        this.y = y;
    }

    double getX() { return x; }
    double getY() { return y; }
    Point2D add(double dx, double dy) { return new Point2D(x + dx, y + dy); }
    Point2D add(Point2D other) { return add(other.x, other.y); }
    Point2D subtract(double dx, double dy) { return new Point2D(x - dx, y - dy); }
    Point2D subtract(Point2D other) { return subtract(other.x, other.y); }
    Point2D multiply(double factor) { return new Point2D(x * factor, y * factor); }
    double dotProduct(Point2D other) { return x * other.x + y * other.y; }
    double magnitude() { return Math.sqrt(dotProduct(this)); }
    double distance(double toX, double toY) { return subtract(toX, toY).magnitude(); }
    double distance(Point2D to) { return distance(to.x, to.y); }
    Point2D normalize() { return magnitude() == 0 ? ZERO : new Point2D(x / magnitude(), y / magnitude()); }

    public boolean equals(Object other) { return other instanceof Point2D && x == ((Point2D) other).x && y == ((Point2D) other).y; }
    public int hashCode() { return Double.hashCode(x) ^ Double.hashCode(y); }
}

class Rectangle2D {
    final double minX, minY, width, height;
    Rectangle2D(double minX, double minY, double width, double height) {
        if (width < 0 || height < 0) throw new IllegalArgumentException("A Rectangle2D's size cannot be negative.");
        this.minX = minX;
        this.minY = minY;
        this.width = width;
        this.height = height;
    }

    double getMinX() { return minX; }
    double getMinY() { return minY; }
    double getMaxX() { return minX + width; }
    double getMaxY() { return minY + height; }
    double getWidth() { return width; }
    double getHeight() { return height; }
    boolean contains(double x, double y) { return x >= minX && x <= getMaxX() && y >= minY && y <= getMaxY(); }
    boolean contains(Point2D point) { return contains(point.x, point.y); }
    boolean intersects(double x, double y, double w, double h) { return x < getMaxX() && y < getMaxY() && x + w > minX && y + h > minY; }
    boolean intersects(Rectangle2D other) { return intersects(other.minX, other.minY, other.width, other.height); }
}

class Rectangle {
    double x, y, width, height;
    Rectangle() { }
    Rectangle(double x, double y, double width, double height) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
    }

    double getX() { return x; }
    double getY() { return y; }
    double getWidth() { return width; }
    double getHeight() { return height; }
    void setX(double newX) { x = newX; }
    void setY(double newY) { y = newY; }
}

class Circle {
    double centerX, centerY, radius;
    Circle() { }
    Circle(double centerX, double centerY, double radius) {
        this.centerX = centerX;
        this.centerY = centerY;
        this.radius = radius;
    }

    double getCenterX() { return centerX; }
    double getCenterY() { return centerY; }
    double getRadius() { return radius; }
    void setCenterX(double x) { centerX = x; }
    void setCenterY(double y) { centerY = y; }
}
