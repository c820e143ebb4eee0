// SFML's vectors, and its shapes as far as they have a place and a size. The real shapes are never
// used, since a texture needs a window.

namespace sf {
#ifndef GRAZE_HAS_SFML
template <class T>
struct Vector2 {
    T x = 0, y = 0;

    constexpr Vector2() = default;
    constexpr Vector2(T x, T y) : x(x), y(y) {}
    template <class U>
    constexpr explicit Vector2(const Vector2<U>& other) : x(T(other.x)), y(T(other.y)) {}

    T dot(Vector2 b) const { return x * b.x + y * b.y; }
    T cross(Vector2 b) const { return x * b.y - y * b.x; }
    T lengthSquared() const { return x * x + y * y; }
    T length() const { return std::sqrt(x * x + y * y); }
    Vector2 normalized() const { return {x / length(), y / length()}; }
    Vector2 perpendicular() const { return {-y, x}; }
    Vector2 componentWiseMul(Vector2 b) const { return {x * b.x, y * b.y}; }
    Vector2 componentWiseDiv(Vector2 b) const { return {x / b.x, y / b.y}; }
};
template <class T>
Vector2<T> operator-(const Vector2<T>& a) {
    return {-a.x, -a.y};
}
template <class T>
Vector2<T> operator+(const Vector2<T>& a, const Vector2<T>& b) {
    return {a.x + b.x, a.y + b.y};
}
template <class T>
Vector2<T> operator-(const Vector2<T>& a, const Vector2<T>& b) {
    return {a.x - b.x, a.y - b.y};
}
template <class T>
Vector2<T> operator*(const Vector2<T>& a, T k) {
    return {a.x * k, a.y * k};
}
template <class T>
Vector2<T> operator*(T k, const Vector2<T>& a) {
    return a * k;
}
template <class T>
Vector2<T> operator/(const Vector2<T>& a, T k) {
    return {a.x / k, a.y / k};
}
template <class T>
Vector2<T>& operator+=(Vector2<T>& a, const Vector2<T>& b) {
    return a = a + b;
}
template <class T>
Vector2<T>& operator-=(Vector2<T>& a, const Vector2<T>& b) {
    return a = a - b;
}
template <class T>
Vector2<T>& operator*=(Vector2<T>& a, T k) {
    return a = a * k;
}
template <class T>
Vector2<T>& operator/=(Vector2<T>& a, T k) {
    return a = a / k;
}
template <class T>
bool operator==(const Vector2<T>& a, const Vector2<T>& b) {
    return a.x == b.x && a.y == b.y;
}
template <class T>
bool operator!=(const Vector2<T>& a, const Vector2<T>& b) {
    return !(a == b);
}

using Vector2f = sf::Vector2<float>;
using Vector2i = sf::Vector2<int>;
using Vector2u = sf::Vector2<unsigned int>;
using FloatRect = sf::Rect<float>;
using IntRect = sf::Rect<int>;
#endif

// Nothing can be read from these, and what is drawn on them is passed over.
class Drawable {};
class Texture {};
class RenderTarget {};
class RenderWindow : public sf::RenderTarget {};
class RenderStates {};

class Transformable {
public:
    sf::Vector2f position;
    sf::Vector2f graze_origin;

    const sf::Vector2f& getPosition() const { return position; }
    const sf::Vector2f& getOrigin() const { return graze_origin; }
    sf::Vector2f getScale() const { return {1, 1}; }
    void setPosition(const sf::Vector2f& to) { position = to; }
    void setPosition(float x, float y) { position = {x, y}; }
    void setOrigin(const sf::Vector2f& to) { graze_origin = to; }
    void setOrigin(float x, float y) { graze_origin = {x, y}; }
    void move(const sf::Vector2f& by) { position += by; }
    void move(float x, float y) { position += sf::Vector2f(x, y); }

    sf::FloatRect graze_placed(sf::Vector2f least, sf::Vector2f most) const {
        const sf::Vector2f shift = position - graze_origin;
        return {least + shift, (most + shift) - (least + shift)};
    }
};

class RectangleShape : public sf::Transformable {
public:
    sf::Vector2f size;

    explicit RectangleShape(const sf::Vector2f& size = {}) : size(size) {}
    const sf::Vector2f& getSize() const { return size; }
    void setSize(const sf::Vector2f& to) { size = to; }
    sf::FloatRect getLocalBounds() const { return {{0, 0}, size}; }
    sf::FloatRect getGlobalBounds() const { return graze_placed({0, 0}, size); }
};

class CircleShape : public sf::Transformable {
public:
    float radius;

    explicit CircleShape(float radius = 0) : radius(radius) {}
    float getRadius() const { return radius; }
    void setRadius(float to) { radius = to; }
    sf::FloatRect getLocalBounds() const {
        return {{graze_inset(), 0}, {2 * (radius - graze_inset()), 2 * radius}};
    }
    sf::FloatRect getGlobalBounds() const {
        return graze_placed({graze_inset(), 0}, {2 * radius - graze_inset(), 2 * radius});
    }

    /// It is drawn with 30 corners, of which none is at its left or its right.
    float graze_inset() const { return radius * 0.005478105f; }
};

class Sprite : public sf::Transformable {
public:
    sf::Vector2i size;

    void setTextureRect(const sf::IntRect& part) { size = graze_size_of(part); }
    sf::IntRect getTextureRect() const { return {{0, 0}, size}; }
    sf::FloatRect getLocalBounds() const { return {{0, 0}, sf::Vector2f(size)}; }
    sf::FloatRect getGlobalBounds() const { return graze_placed({0, 0}, sf::Vector2f(size)); }
};
}  // namespace sf
