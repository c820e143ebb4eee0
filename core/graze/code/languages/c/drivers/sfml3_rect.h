// SFML 3's Rect.

#if __has_include(<SFML/System/Angle.hpp>)
#include <SFML/Graphics/Rect.hpp>
#define GRAZE_HAS_SFML
#else
#include <optional>
namespace sf {
template <class T>
struct Vector2;

template <class T>
struct Rect {
    sf::Vector2<T> position, size;

    Rect() = default;
    Rect(sf::Vector2<T> position, sf::Vector2<T> size) : position(position), size(size) {}
    template <class U>
    explicit operator Rect<U>() const {
        return {sf::Vector2<U>(position), sf::Vector2<U>(size)};
    }

    sf::Vector2<T> getCenter() const { return position + size / T(2); }
    bool contains(sf::Vector2<T> point) const {
        return graze_least(position.x, size.x) <= point.x &&
               point.x < graze_most(position.x, size.x) &&
               graze_least(position.y, size.y) <= point.y &&
               point.y < graze_most(position.y, size.y);
    }
    std::optional<Rect> findIntersection(const Rect& other) const {
        Rect made;
        if (graze_share(position.x, size.x, other.position.x, other.size.x, made.position.x,
                        made.size.x) &&
            graze_share(position.y, size.y, other.position.y, other.size.y, made.position.y,
                        made.size.y))
            return made;
        return std::nullopt;
    }
};
}  // namespace sf
#endif

template <class T>
sf::Vector2<T> graze_size_of(const sf::Rect<T>& box) {
    return box.size;
}
