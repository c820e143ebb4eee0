#include "graze/geometry/shapes.hpp"

#include <stdexcept>

#include "graze/geometry/angle.hpp"

namespace graze {
namespace {

constexpr std::array<std::string_view, std::variant_size_v<Shape>> type_names{
    "point",   "segment", "box",      "circle",  "capsule",
    "polygon", "obb",     "compound", "outline", "tiles"};
static_assert(!type_names.back().empty());

}  // namespace

std::string_view name_of(ShapeType type) {
    return type_names.at(static_cast<std::size_t>(type));
}

std::string_view noun_for(ShapeType type) {
    if (type == ShapeType::tiles) return "tile grid";
    return type == ShapeType::obb ? "rotated box" : name_of(type);
}

std::optional<ShapeType> type_named(std::string_view name) {
    for (std::size_t i = 0; i < type_names.size(); ++i) {
        if (type_names[i] == name) return static_cast<ShapeType>(i);
    }
    return std::nullopt;
}

const Solid* solid_in(const Shape& shape) {
    if (const auto* compound = std::get_if<CompoundSolid>(&shape)) return compound;
    if (const auto* outline = std::get_if<OutlineSolid>(&shape)) return outline;
    return std::get_if<TileSolid>(&shape);
}

Shape convex_or_bounds(const Shape& shape) {
    const Solid* solid = solid_in(shape);
    return solid != nullptr ? solid->bounds() : shape;
}

void refuse_a_solid() {
    throw std::invalid_argument("a solid was given where only a convex shape can go");
}

std::array<Vec, 4> corners_of(const ObbD& box) {
    const Vec turn = direction_at(box.angle);
    std::array<Vec, 4> corners = corners_of(BoxD{-box.half, box.half});
    for (Vec& corner : corners) corner = box.center + turned(corner, turn);
    return corners;
}

std::string_view name_of(Side side) {
    constexpr std::array names{"top", "bottom", "right", "left"};
    return names.at(static_cast<std::size_t>(side));
}

Side side_facing(Vec outwards) {
    if (abs(outwards.y) >= abs(outwards.x)) return outwards.y < 0 ? Side::top : Side::bottom;
    return outwards.x > 0 ? Side::right : Side::left;
}

}  // namespace graze
