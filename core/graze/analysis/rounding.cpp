#include "graze/analysis/rounding.hpp"

#include <cmath>

#include "graze/referee/hull.hpp"
#include "graze/referee/referee.hpp"

namespace graze {
namespace {

/// Its edges run along x or y, and a segment's length is a power of two, so that dividing by it is
/// exact.
bool is_squared_off(const Shape& shape) {
    const Convex<double> hull = hull_of(shape);
    for (std::size_t i = 0; i < hull.size(); ++i) {
        const Vec edge = abs_each(hull[hull.next(i)] - hull[i]);
        const double span = edge.x + edge.y;
        if (edge.x != 0 && edge.y != 0) return false;
        if (hull.size() == 2 && span != std::ldexp(1.0, std::ilogb(span))) return false;
    }
    return true;
}

}  // namespace

bool has_short_numbers(const Pair& pair, Precision precision) {
    const double magnitude = magnitude_of(pair);
    if (magnitude == 0) return true;
    if (magnitude < 1e-6) return false;
    // Two differences of 11 bits multiply and add within float's 24.
    const int bits = precision == Precision::float32 ? 10 : 24;
    const double grain = std::ldexp(1.0, std::ilogb(magnitude) + 1 - bits);
    const auto is_short = [grain](double value) { return std::fmod(value, grain) == 0; };
    for (const Shape* shape : {&pair.a, &pair.b}) {
        if (is_solid(*shape)) return false;
        // In radians, even a quarter turn is inexact.
        if (const auto* box = std::get_if<ObbD>(shape); box != nullptr && box->angle != 0)
            return false;
        const Convex<double> convex = convex_of<double>(*shape);
        if (!is_short(convex.radius)) return false;
        for (const Vec point : convex.points()) {
            if (!is_short(point.x) || !is_short(point.y)) return false;
        }
    }
    return true;
}

bool touches_plainly(const Pair& pair, Precision precision) {
    const Contact contact = contact_of(pair.a, pair.b);
    if (contact.relation != Relation::touching) return false;
    if (type_of(pair.a) == ShapeType::point && type_of(pair.b) == ShapeType::point) return true;
    return (contact.normal.x == 0 || contact.normal.y == 0) && has_short_numbers(pair, precision) &&
           is_squared_off(pair.a) && is_squared_off(pair.b);
}

}  // namespace graze
