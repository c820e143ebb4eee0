// SFML 2's Rect.

#if __has_include(<SFML/Graphics/Rect.hpp>) && !__has_include(<SFML/System/Angle.hpp>)
#include <SFML/Graphics/Rect.hpp>
#define GRAZE_HAS_SFML
#else
namespace sf {
template <class T>
struct Vector2;

template <class T>
struct Rect {
    T left = 0, top = 0, width = 0, height = 0;

    Rect() = default;
    Rect(T left, T top, T width, T height) : left(left), top(top), width(width), height(height) {}
    Rect(const sf::Vector2<T>& position, const sf::Vector2<T>& size)
        : Rect(position.x, position.y, size.x, size.y) {}
    template <class U>
    explicit Rect(const Rect<U>& other)
        : Rect(T(other.left), T(other.top), T(other.width), T(other.height)) {}

    sf::Vector2<T> getPosition() const { return {left, top}; }
    sf::Vector2<T> getSize() const { return {width, height}; }
    bool contains(const sf::Vector2<T>& point) const { return contains(point.x, point.y); }
    bool contains(T x, T y) const {
        return graze_least(left, width) <= x && x < graze_most(left, width) &&
               graze_least(top, height) <= y && y < graze_most(top, height);
    }
    bool intersects(const Rect& other) const {
        Rect shared;
        return intersects(other, shared);
    }
    bool intersects(const Rect& other, Rect& shared) const {
        Rect made;
        const bool meets =
            graze_share(left, width, other.left, other.width, made.left, made.width) &&
            graze_share(top, height, other.top, other.height, made.top, made.height);
        shared = meets ? made : Rect();
        return meets;
    }
};
}  // namespace sf
#endif

template <class T>
sf::Vector2<T> graze_size_of(const sf::Rect<T>& box) {
    return {box.width, box.height};
}
