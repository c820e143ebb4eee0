#include "graze/geometry/transform.hpp"

#include "graze/geometry/convex.hpp"
#include "graze/geometry/solid.hpp"

namespace graze {

std::string_view name_of(Precision precision) {
    return precision == Precision::float32 ? "float" : "double";
}

Shape translated(const Shape& shape, Vec offset) {
    if (is_solid(shape) && offset == Vec{}) return shape;
    if (const auto* solid = std::get_if<CompoundSolid>(&shape)) return moved_by(*solid, offset);
    if (const auto* solid = std::get_if<OutlineSolid>(&shape)) return moved_by(*solid, offset);
    if (const auto* solid = std::get_if<TileSolid>(&shape)) return moved_by(*solid, offset);
    if (const auto* box = std::get_if<ObbD>(&shape))
        return ObbD{box->center + offset, box->half, box->angle};
    return mapped(shape, [offset](Vec p) { return p + offset; });
}

Shape rotated_about(const Shape& shape, Vec pivot, double radians) {
    const auto turn = [&](Vec p) { return pivot + rotated(p - pivot, radians); };
    const auto* box = std::get_if<BoxD>(&shape);
    return mapped(box != nullptr ? polygon_of(corners_of(*box)) : shape, turn);
}

Vec anchor_of(const Shape& shape) {
    if (const auto* box = std::get_if<ObbD>(&shape)) return box->center;
    if (is_solid(shape)) return center_of(bounds_of(shape));
    Convex<double> core = convex_of<double>(shape);
    core.radius = 0;
    return center_of(bounds_of(core));
}

Shape placed_at(const Shape& shape, Vec anchor) {
    if (const auto* box = std::get_if<ObbD>(&shape)) return ObbD{anchor, box->half, box->angle};
    const Vec from = anchor_of(shape);
    if (is_solid(shape)) return translated(shape, anchor - from);
    return mapped(shape, [&](Vec p) { return anchor + (p - from); });
}

double rounded_to_float(double value) {
    // GCC 12's vectoriser drops a narrowing that is widened again at once.
    const volatile auto narrow = static_cast<float>(value);
    return static_cast<double>(narrow);
}

Pair rounded_to(const Pair& pair, Precision precision) {
    if (precision == Precision::float64) return pair;
    Pair rounded = with_each_number(pair, rounded_to_float);
    for (Shape* shape : {&rounded.a, &rounded.b}) {
        if (auto* box = std::get_if<ObbD>(shape)) box->angle = rounded_to_float(box->angle);
    }
    return rounded;
}

Pair on_grid(const Pair& pair, double grid) {
    if (grid == 0) return pair;
    return with_each_number(pair,
                            [grid](double value) { return std::round(value / grid) * grid + 0.0; });
}

Pair swapped(const Pair& pair) {
    Pair result{pair.b, pair.a};
    if (pair.motion) result.motion = -*pair.motion;
    if (pair.motion_b) result.motion_b = velocities_of(pair).a;
    return result;
}

BoxD bounds_of(const Shape& shape) {
    if (const auto* box = std::get_if<BoxD>(&shape)) return *box;
    if (const auto* circle = std::get_if<CircleD>(&shape)) {
        return grown_by(BoxD{circle->center, circle->center}, circle->radius);
    }
    if (const auto* segment = std::get_if<SegmentD>(&shape)) {
        return box_between(segment->from, segment->to);
    }
    if (const Solid* solid = solid_in(shape)) return solid->bounds();
    return bounds_of(convex_of<double>(shape));
}

BoxD bounds_of(const Pair& pair) {
    const BoxD both = joined(bounds_of(pair.a), bounds_of(pair.b));
    return pair.motion ? joined(both, bounds_of(translated(pair.a, *pair.motion))) : both;
}

double magnitude_of(const Shape& shape) {
    if (is_solid(shape)) return magnitude_of(bounds_of(shape));
    const Convex<double> convex = convex_of<double>(shape);
    double largest = convex.radius;
    for (const Vec point : convex.points()) largest = max({largest, abs(point.x), abs(point.y)});
    return largest;
}

double magnitude_of(const Pair& pair) {
    const Vec motion = abs_each(pair.motion.value_or(Vec{}));
    return max({magnitude_of(pair.a), magnitude_of(pair.b), motion.x, motion.y});
}

}  // namespace graze
