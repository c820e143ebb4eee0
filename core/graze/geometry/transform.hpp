#pragma once

#include "graze/geometry/fields.hpp"
#include "graze/geometry/shapes.hpp"

namespace graze {

enum class Precision : std::uint8_t { float32, float64 };

/// "float" or "double".
std::string_view name_of(Precision precision);

/// Passes every point through `move` and the radius through `resize`. A rotated box comes back
/// as a polygon, since `move` need not keep it a box. It refuses a solid.
template <class Move, class Resize>
Shape mapped(const Shape& shape, Move move, Resize resize) {
    const auto moved_polygon = [&](PolygonD s) -> Shape {
        for (Vec& point : s.points) point = move(point);
        return s;
    };
    // clang-format off
    return std::visit(Overloaded{
        [&](const PointD& s) -> Shape { return PointD{move(s.at)}; },
        [&](const SegmentD& s) -> Shape { return SegmentD{move(s.from), move(s.to)}; },
        [&](const BoxD& s) -> Shape {
            const Vec first = move(s.min);
            return box_between(first, move(s.max));
        },
        [&](const CircleD& s) -> Shape { return CircleD{move(s.center), resize(s.radius)}; },
        [&](const CapsuleD& s) -> Shape { return CapsuleD{move(s.from), move(s.to), resize(s.radius)}; },
        [&](const PolygonD& s) { return moved_polygon(s); },
        [&](const ObbD& s) { return moved_polygon(polygon_of(corners_of(s))); },
        [](const Solid&) -> Shape { refuse_a_solid(); }}, shape);
    // clang-format on
}

template <class Move>
Shape mapped(const Shape& shape, Move move) {
    return mapped(shape, move, [](double radius) { return radius; });
}

/// Passes every coordinate, length and motion through `change`. Angles and solids stay as they are.
template <class Change>
Pair with_each_number(const Pair& pair, Change change) {
    const auto changed = [&change](Shape shape) {
        for (const Field& field : fields_of(shape)) {
            if (field.role != Field::Role::angle)
                for_each_number(field, [&change](double& value) { value = change(value); });
        }
        sort_corners(shape);
        return shape;
    };
    Pair result{changed(pair.a), changed(pair.b)};
    if (pair.motion) result.motion = Vec{change(pair.motion->x), change(pair.motion->y)};
    if (pair.motion_b) result.motion_b = Vec{change(pair.motion_b->x), change(pair.motion_b->y)};
    return result;
}

Shape translated(const Shape& shape, Vec offset);

/// A box, rotated or not, comes back as a polygon.
Shape rotated_about(const Shape& shape, Vec pivot, double radians);

/// The point that stands for a shape's position: the centre of its core's bounds.
Vec anchor_of(const Shape& shape);
Shape placed_at(const Shape& shape, Vec anchor);

double rounded_to_float(double value);

/// The numbers that an algorithm of this precision receives.
Pair rounded_to(const Pair& pair, Precision precision);

/// With every number but the angles rounded to a multiple of `grid`. Zero changes nothing.
Pair on_grid(const Pair& pair, double grid);

/// The same situation with a and b exchanged.
Pair swapped(const Pair& pair);

/// Rounded to nearest, so a round shape may exceed it by half an ulp.
BoxD bounds_of(const Shape& shape);

/// Both shapes, and a at the end of its motion.
BoxD bounds_of(const Pair& pair);

/// The largest absolute coordinate or radius.
double magnitude_of(const Shape& shape);
double magnitude_of(const Pair& pair);

}  // namespace graze
