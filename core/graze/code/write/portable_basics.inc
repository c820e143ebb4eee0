// What exported algorithms use in place of the parts of Graze that are not plain. It is written in
// the same small part of C++ as they are, and is translated with them. Graze never compiles it.

/// Any shape: all that lies within `radius` of some points. A circle is one point with a radius,
/// and a box is its four corners with none.
template <class T>
struct Convex {
    std::vector<Vec2<T>> points;
    T radius;
};

template <class T>
struct Velocities {
    Vec2<T> velocity_a;
    Vec2<T> velocity_b;
};

template <class T>
Vec2<T> add(Vec2<T> a, Vec2<T> b) {
    return {a.x + b.x, a.y + b.y};
}

template <class T>
Vec2<T> subtract(Vec2<T> a, Vec2<T> b) {
    return {a.x - b.x, a.y - b.y};
}

template <class T>
Vec2<T> scale(Vec2<T> v, T factor) {
    return {v.x * factor, v.y * factor};
}

template <class T>
Vec2<T> divide(Vec2<T> v, T divisor) {
    return {v.x / divisor, v.y / divisor};
}

template <class T>
Vec2<T> negate(Vec2<T> v) {
    return {-v.x, -v.y};
}

template <class T>
bool same(Vec2<T> a, Vec2<T> b) {
    return a.x == b.x && a.y == b.y;
}

/// The cosine and sine of an angle in degrees, as x and y.
template <class T>
Vec2<T> direction_at(T degrees) {
    const T radians = degrees * (3.141592653589793 / 180);
    return {cos(radians), sin(radians)};
}

template <class T>
std::vector<Vec2<T>> corners_of(Box<T> box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

template <class T>
Box<T> bounds_of(const Convex<T>& shape) {
    Box<T> box{shape[0], shape[0]};
    for (const Vec2<T> point : shape.points()) box = joined(box, {point, point});
    return grown_by(box, shape.radius);
}

template <class T>
Convex<T> moved(const Convex<T>& shape, Vec2<T> offset) {
    std::vector<Vec2<T>> points;
    for (const Vec2<T> point : shape.points()) points.push_back(point + offset);
    return {points, shape.radius};
}

/// The shape's point that lies farthest along a direction.
template <class T>
Vec2<T> farthest(const Convex<T>& shape, Vec2<T> direction) {
    Vec2<T> best = shape[0];
    for (const Vec2<T> point : shape.points()) {
        if (dot(point - best, direction) > 0) best = point;
    }
    return best;
}
