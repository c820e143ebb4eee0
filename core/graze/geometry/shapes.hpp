#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "graze/geometry/vec2.hpp"

namespace graze {

// Every shape is a closed set, and may have zero size.

template <class T>
struct Point {
    Vec2<T> at;
    bool operator==(const Point&) const = default;
};

template <class T>
struct Segment {
    Vec2<T> from;
    Vec2<T> to;
    bool operator==(const Segment&) const = default;
};

template <class T>
struct Box {
    Vec2<T> min;  ///< At most `max` on both axes; box_between() sorts two corners.
    Vec2<T> max;
    bool operator==(const Box&) const = default;
};

template <class T>
struct Circle {
    Vec2<T> center;
    T radius{};  ///< Never negative.
    bool operator==(const Circle&) const = default;
};

template <class T>
struct Capsule {
    Vec2<T> from;
    Vec2<T> to;
    T radius{};
    bool operator==(const Capsule&) const = default;
};

/// A rotated box.
template <class T>
struct Obb {
    Vec2<T> center;
    Vec2<T> half;  ///< Half its width and height, before it is turned. Never negative.
    T angle{};     ///< In degrees, from +x towards +y.
    bool operator==(const Obb&) const = default;
};

template <class T>
struct Polygon {
    std::vector<Vec2<T>> points;  ///< At least one. Convex, in either winding.
    bool operator==(const Polygon&) const = default;
};

using PointD = Point<double>;
using SegmentD = Segment<double>;
using BoxD = Box<double>;
using CircleD = Circle<double>;
using CapsuleD = Capsule<double>;
using PolygonD = Polygon<double>;
using ObbD = Obb<double>;

// geometry/solid.hpp defines these, and makes solids of them.
struct Piece;
struct Compound;
struct Rings;
struct Tiles;

using PieceVisitor = std::function<void(const Piece&)>;

/// Which pieces a search wants. A piece deep inside a solid is never the nearest to anything
/// outside.
enum class Among : std::uint8_t { all, surface };

/// One object that need not be convex, and is made of convex pieces. It never changes, so copies
/// share its parts. A visitor of Shape can take all three kinds as `const Solid&`.
class Solid {
public:
    /// It keeps `form` alive.
    Solid(std::vector<Piece> pieces, std::shared_ptr<const void> form);
    explicit Solid(std::shared_ptr<const Tiles> tiles);

    /// For tiles it is the whole grid, empty cells and all.
    const BoxD& bounds() const;
    /// About how many convex pieces it has.
    std::size_t piece_count() const;
    /// About how large they are.
    double grain() const;
    /// Each convex piece that meets the area, and perhaps some that are only near it.
    void visit_near(const BoxD& area, Among among, const PieceVisitor& visit) const;
    /// The same for all its copies. It expires with the last of them.
    std::weak_ptr<const void> identity() const { return index_; }

private:
    struct Index;
    std::shared_ptr<const Index> index_;
};

/// A solid, with the form in which it was given.
template <class Form>
struct SolidOf : Solid {
    /// The solid owns it. A second count of owners would slow a map, whose threads all copy it.
    const Form* form;
    bool operator==(const SolidOf& other) const;
};

using CompoundSolid = SolidOf<Compound>;
using OutlineSolid = SolidOf<Rings>;
using TileSolid = SolidOf<Tiles>;

using Shape = std::variant<PointD, SegmentD, BoxD, CircleD, CapsuleD, PolygonD, ObbD, CompoundSolid,
                           OutlineSolid, TileSolid>;

/// In the order of Shape's alternatives.
enum class ShapeType : std::uint8_t {
    point,
    segment,
    box,
    circle,
    capsule,
    polygon,
    obb,
    compound,
    outline,
    tiles
};

inline constexpr std::array convex_types{ShapeType::point,  ShapeType::segment, ShapeType::box,
                                         ShapeType::circle, ShapeType::capsule, ShapeType::polygon,
                                         ShapeType::obb};
inline constexpr std::array solid_types{ShapeType::compound, ShapeType::outline, ShapeType::tiles};
static_assert(convex_types.size() + solid_types.size() == std::variant_size_v<Shape>);

inline ShapeType type_of(const Shape& shape) {
    return static_cast<ShapeType>(shape.index());
}

inline bool is_solid(ShapeType type) {
    return type >= solid_types.front();
}

inline bool is_solid(const Shape& shape) {
    return is_solid(type_of(shape));
}

inline bool has_inside(ShapeType type) {
    return type != ShapeType::point && type != ShapeType::segment;
}

/// Whether it is given by corners that may point any way.
inline bool is_polygonal(ShapeType type) {
    return type == ShapeType::polygon || type == ShapeType::obb;
}

/// As files and commands spell it, such as "obb".
std::string_view name_of(ShapeType type);
/// As a sentence would, such as "rotated box".
std::string_view noun_for(ShapeType type);
std::optional<ShapeType> type_named(std::string_view name);

/// Like std::get_if, for a solid of any form.
const Solid* solid_in(const Shape& shape);

/// A convex shape as it is, and the box round a solid. It is for pictures and estimates.
Shape convex_or_bounds(const Shape& shape);

/// What a function for convex shapes does when it is given a solid. Throws std::invalid_argument.
[[noreturn]] void refuse_a_solid();

/// Two shapes, and a's straight move over one step as it is seen from b.
struct Pair {
    Shape a;
    Shape b;
    std::optional<Vec> motion;
    std::optional<Vec> motion_b = {};  ///< b's own, which only a bounce asks about.
    bool operator==(const Pair&) const = default;

    /// Other shapes, which move as these do.
    Pair with_shapes(Shape first, Shape second) const {
        return {std::move(first), std::move(second), motion, motion_b};
    }
};

/// Each shape's own.
template <class T>
struct Velocities {
    Vec2<T> a;
    Vec2<T> b;
    bool operator==(const Velocities&) const = default;
};

inline Velocities<double> velocities_of(const Pair& pair) {
    const Vec of_b = pair.motion_b.value_or(Vec{});
    return {pair.motion.value_or(Vec{}) + of_b, of_b};
}

/// a keeps its own velocity, and b stands still.
inline Pair against_a_wall(const Pair& pair) {
    return {pair.a, pair.b, velocities_of(pair).a};
}

/// The types of a pair's two shapes, and whether the first moves.
struct PairTypes {
    ShapeType a = ShapeType::box;
    ShapeType b = ShapeType::circle;
    bool moving = false;
    bool operator==(const PairTypes&) const = default;

    /// Points and segments alone, which can hardly meet except by touching.
    bool lines_only() const { return !has_inside(a) && !has_inside(b); }
};

inline PairTypes types_of(const Pair& pair) {
    return {type_of(pair.a), type_of(pair.b), pair.motion.has_value()};
}

template <class T>
inline Box<T> box_between(const Vec2<T>& corner, const Vec2<T>& opposite) {
    return {min_each(corner, opposite), max_each(corner, opposite)};
}

template <class T>
Box<T> grown_by(const Box<T>& box, const T& margin) {
    return {box.min - Vec2<T>{margin, margin}, box.max + Vec2<T>{margin, margin}};
}

template <class T>
Box<T> joined(const Box<T>& a, const Box<T>& b) {
    return {min_each(a.min, b.min), max_each(a.max, b.max)};
}

template <class T>
Vec2<T> center_of(const Box<T>& box) {
    return (box.min + box.max) / 2;
}

template <class T>
Vec2<T> size_of(const Box<T>& box) {
    return box.max - box.min;
}

/// The border counts.
template <class T>
bool contains(const Box<T>& box, const Vec2<T>& p) {
    return box.min.x <= p.x && p.x <= box.max.x && box.min.y <= p.y && p.y <= box.max.y;
}

template <class T>
bool strictly_contains(const Box<T>& box, const Vec2<T>& p) {
    return box.min.x < p.x && p.x < box.max.x && box.min.y < p.y && p.y < box.max.y;
}

/// Touching counts.
template <class T>
bool boxes_meet(const Box<T>& a, const Box<T>& b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

/// In order round the box, turning from +x to +y.
template <class T>
std::array<Vec2<T>, 4> corners_of(const Box<T>& box) {
    return {box.min, Vec2<T>{box.max.x, box.min.y}, box.max, Vec2<T>{box.min.x, box.max.y}};
}

/// In the same order. They are the same doubles on every platform, and the referee judges them.
std::array<Vec, 4> corners_of(const ObbD& box);

inline PolygonD polygon_of(const std::array<Vec, 4>& corners) {
    return {{corners.begin(), corners.end()}};
}

/// Top is the side of least y, as on a screen.
enum class Side : std::uint8_t { top, bottom, right, left };

inline constexpr std::array all_sides{Side::top, Side::bottom, Side::right, Side::left};

std::string_view name_of(Side side);

template <class T>
Segment<T> edge_of(const Box<T>& box, Side side) {
    switch (side) {
        case Side::top: return {box.min, {box.max.x, box.min.y}};
        case Side::bottom: return {{box.min.x, box.max.y}, box.max};
        case Side::right: return {{box.max.x, box.min.y}, box.max};
        case Side::left: break;
    }
    return {box.min, {box.min.x, box.max.y}};
}

/// The side of a box that faces most nearly along `outwards`.
Side side_facing(Vec outwards);

/// Lets std::visit take one lambda for each alternative.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace graze
