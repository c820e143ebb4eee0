#include "graze/analysis/hunt/edge_cases.hpp"

#include "graze/geometry/solid.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/referee/hull.hpp"

namespace graze {

bool has_zero_size(const Shape& shape) {
    if (is_solid(shape)) return false;
    const Convex<double> hull = hull_of(shape);
    const ShapeType type = type_of(shape);
    const bool is_round = type == ShapeType::circle || type == ShapeType::capsule;
    const bool is_straight = type == ShapeType::segment || type == ShapeType::capsule;
    const bool is_cornered = type == ShapeType::box || is_polygonal(type);
    return (is_round && hull.radius == 0) || (is_straight && hull.size() < 2) ||
           (is_cornered && hull.size() < 3);
}

std::string_view edge_case_in(const Pair& pair) {
    if (has_zero_size(pair.a) || has_zero_size(pair.b)) return "a shape has zero size";
    if (is_solid(pair.a) || is_solid(pair.b) || anchor_of(pair.a) != anchor_of(pair.b)) return "";
    return "their centres coincide";
}

}  // namespace graze
