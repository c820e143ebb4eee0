#pragma once

#include "graze/draw/drawing.hpp"

/// What SHOW_AS can draw, in the algorithm's own scalar type.
namespace graze::sketch {

template <class T>
draw::Primitive point(const Vec2<T>& at) {
    return draw::Dot{cast<double>(at)};
}

template <class T>
draw::Primitive segment(const Vec2<T>& from, const Vec2<T>& to) {
    return draw::Outline{{{cast<double>(from), cast<double>(to)}, 0}};
}

template <class T>
draw::Primitive disc(const Vec2<T>& center, const T& radius) {
    return draw::Outline{{{cast<double>(center)}, static_cast<double>(radius)}};
}

template <class T>
draw::Primitive area(const Box<T>& box) {
    return draw::outline_of(box_between(cast<double>(box.min), cast<double>(box.max)));
}

template <class T>
draw::Primitive area(std::span<const Vec2<T>> points, double radius = 0) {
    draw::Outline outline;
    for (const Vec2<T>& point : points) outline.shape.add(cast<double>(point));
    outline.shape.radius = radius;
    return outline;
}

template <class T>
draw::Primitive area(const Convex<T>& shape) {
    return area(shape.points(), static_cast<double>(shape.radius));
}

template <class T>
draw::Primitive arrow(const Vec2<T>& from, const Vec2<T>& offset) {
    return draw::Arrow{cast<double>(from), cast<double>(from) + cast<double>(offset)};
}

/// An arrow of fixed length on the screen.
template <class T>
draw::Primitive direction(const Vec2<T>& from, const Vec2<T>& along) {
    const Vec start = cast<double>(from);
    return draw::Arrow{start, start + cast<double>(along) * (1 + length(start)), 44};
}

/// The endless line through a point.
template <class T>
draw::Primitive line(const Vec2<T>& through, const Vec2<T>& along) {
    return draw::Band{cast<double>(through), quarter_turn(cast<double>(along))};
}

/// Everything whose dot product with `axis` lies in the range, once `origin` is taken off.
template <class T>
draw::Primitive shadow(const Range<T>& range, const Vec2<T>& axis, const Vec2<T>& origin = {}) {
    const double scale = length(cast<double>(axis));
    return draw::Band{cast<double>(origin), cast<double>(axis),
                      static_cast<double>(range.low) / scale,
                      static_cast<double>(range.high) / scale};
}

template <class T>
draw::Primitive area(const Polygon<T>& polygon) {
    return area(std::span<const Vec2<T>>(polygon.points));
}

template <class T>
draw::Primitive area(const Capsule<T>& capsule) {
    return area(Convex<T>({capsule.from, capsule.to}, capsule.radius));
}

/// A rotated box as it stands when seen in its own frame.
template <class T>
draw::Primitive unturned(const Obb<T>& box) {
    return area(Box<T>{box.center - box.half, box.center + box.half});
}

/// Everything whose foot on the segment's line lies between its ends.
template <class T>
draw::Primitive beside(const Segment<T>& segment) {
    const Vec along = cast<double>(segment.to) - cast<double>(segment.from);
    return draw::Band{cast<double>(segment.from), along, 0, length(along)};
}

template <class T>
draw::Primitive x_range(const T& low, const T& high) {
    return draw::Band{{}, {1, 0}, static_cast<double>(low), static_cast<double>(high)};
}

template <class T>
draw::Primitive y_range(const T& low, const T& high) {
    return draw::Band{{}, {0, 1}, static_cast<double>(low), static_cast<double>(high)};
}

template <class T>
draw::Primitive x_range(const Box<T>& box) {
    return x_range(box.min.x, box.max.x);
}

template <class T>
draw::Primitive y_range(const Box<T>& box) {
    return y_range(box.min.y, box.max.y);
}

}  // namespace graze::sketch
