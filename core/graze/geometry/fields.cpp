#include "graze/geometry/fields.hpp"

namespace graze {

Fields fields_of(Shape& shape) {
    const auto position = [](std::string_view key, auto& value) {
        return Field{key, Field::Role::position, &value};
    };
    const auto extent = [](std::string_view key, auto& value) {
        return Field{key, Field::Role::length, &value};
    };
    // clang-format off
    return std::visit(Overloaded{
        [&](PointD& s) { return Fields{position("at", s.at)}; },
        [&](SegmentD& s) { return Fields{position("from", s.from), position("to", s.to)}; },
        [&](BoxD& s) { return Fields{position("min", s.min), position("max", s.max)}; },
        [&](CircleD& s) { return Fields{position("center", s.center), extent("radius", s.radius)}; },
        [&](CapsuleD& s) {
            return Fields{position("from", s.from), position("to", s.to), extent("radius", s.radius)};
        },
        [&](PolygonD& s) { return Fields{position("points", s.points)}; },
        [&](ObbD& s) {
            return Fields{position("center", s.center), extent("half", s.half),
                          Field{"angle", Field::Role::angle, &s.angle}};
        },
        [](Solid&) { return Fields{}; }}, shape);
    // clang-format on
}

Shape blank_shape(ShapeType type) {
    static const std::array blanks = std::to_array<Shape>(
        {PointD{}, SegmentD{}, BoxD{}, CircleD{}, CapsuleD{}, PolygonD{}, ObbD{}});
    static_assert(std::tuple_size_v<decltype(blanks)> == convex_types.size());
    return blanks.at(static_cast<std::size_t>(type));
}

void sort_corners(Shape& shape) {
    auto* box = std::get_if<BoxD>(&shape);
    // Sorted corners stay as they are, down to the sign of a zero.
    if (box != nullptr && !(box->min.x <= box->max.x && box->min.y <= box->max.y))
        *box = box_between(box->min, box->max);
}

}  // namespace graze
