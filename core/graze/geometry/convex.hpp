#pragma once

#include <initializer_list>

#include "graze/geometry/shapes.hpp"

namespace graze {

/// Any convex shape, as everything within `radius` of a convex core: a circle is one point with a
/// radius, a capsule two. Only cores of more than four points allocate.
template <class T>
class Convex {
public:
    Convex() = default;
    Convex(std::initializer_list<Vec2<T>> points, T rounding) : radius(rounding) {
        for (const Vec2<T>& point : points) add(point);
    }

    void add(const Vec2<T>& point) {
        if (size_ == few_.size()) many_.assign(few_.begin(), few_.end());
        if (size_ < few_.size()) {
            few_[size_] = point;
        } else {
            many_.push_back(point);
        }
        ++size_;
    }

    /// Keeps the radius, and any memory that it holds.
    void clear() { size_ = 0; }

    std::span<const Vec2<T>> points() const {
        return {size_ <= few_.size() ? few_.data() : many_.data(), size_};
    }
    std::size_t size() const { return size_; }
    const Vec2<T>& operator[](std::size_t index) const { return points()[index]; }
    std::size_t next(std::size_t index) const { return index + 1 == size_ ? 0 : index + 1; }

    T radius{};

private:
    std::array<Vec2<T>, 4> few_{};
    std::vector<Vec2<T>> many_;
    std::size_t size_ = 0;
};

/// The shape's own points, in their own order. It refuses a solid.
template <class T>
Convex<T> convex_of(const Shape& shape) {
    Convex<T> convex;
    const auto add = [&convex](std::span<const Vec> points, double radius) {
        for (const Vec point : points) convex.add(cast<T>(point));
        convex.radius = static_cast<T>(radius);
    };
    std::visit(Overloaded{[&](const PointD& s) {
                              add({&s.at, 1}, 0);
                          },
                          [&](const SegmentD& s) {
                              add(std::array{s.from, s.to}, 0);
                          },
                          [&](const BoxD& s) { add(corners_of(s), 0); },
                          [&](const CircleD& s) {
                              add({&s.center, 1}, s.radius);
                          },
                          [&](const CapsuleD& s) {
                              add(std::array{s.from, s.to}, s.radius);
                          },
                          [&](const PolygonD& s) { add(s.points, 0); },
                          [&](const ObbD& s) { add(corners_of(s), 0); },
                          [](const Solid&) { refuse_a_solid(); }},
               shape);
    return convex;
}

template <class T>
Box<T> bounds_of(const Convex<T>& shape) {
    Box<T> box{shape[0], shape[0]};
    for (const Vec2<T>& point : shape.points().subspan(1)) box = joined(box, {point, point});
    return grown_by(box, shape.radius);
}

template <class T>
Convex<T> moved(const Convex<T>& shape, const Vec2<T>& offset) {
    Convex<T> result;
    for (const Vec2<T>& point : shape.points()) result.add(point + offset);
    result.radius = shape.radius;
    return result;
}

/// The core's point that lies farthest along `direction`.
template <class T>
Vec2<T> farthest(const Convex<T>& shape, const Vec2<T>& direction) {
    Vec2<T> best = shape[0];
    for (const Vec2<T>& point : shape.points().subspan(1)) {
        if (dot(point - best, direction) > 0) best = point;
    }
    return best;
}

}  // namespace graze
