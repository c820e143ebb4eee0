#include "graze/referee/difference.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/polynomial.hpp"
#include "graze/referee/referee.hpp"
#include "graze/referee/solids/whole.hpp"

// The general method is the last lines of relation_of(). The rest are short cuts for common
// pairs, and a test holds them to the general answer.

namespace graze {
namespace {

Relation relation_for_gap(int sign) {
    if (sign == 0) return Relation::touching;
    return sign > 0 ? Relation::separate : Relation::overlapping;
}

Relation relate_boxes(const BoxD& a, const BoxD& b) {
    if (!boxes_meet(a, b)) return Relation::separate;
    const bool deep =
        a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
    return deep ? Relation::overlapping : Relation::touching;
}

Relation relate_box_circle(const BoxD& box, const CircleD& circle) {
    if (strictly_contains(box, circle.center)) return Relation::overlapping;
    const Vec nearest = clamp_each(circle.center, box.min, box.max);
    return relation_for_gap(exact::compare_distance(nearest, circle.center, {circle.radius}));
}

[[gnu::noinline]] Relation relate_close_segments(const SegmentD& a, const SegmentD& b) {
    if (!boxes_meet(box_between(a.from, a.to), box_between(b.from, b.to))) {
        return Relation::separate;
    }
    const int b_sides =
        exact::orientation(a.from, a.to, b.from) * exact::orientation(a.from, a.to, b.to);
    if (b_sides > 0) return Relation::separate;
    const int a_sides =
        exact::orientation(b.from, b.to, a.from) * exact::orientation(b.from, b.to, a.to);
    if (a_sides > 0) return Relation::separate;
    return a_sides < 0 && b_sides < 0 ? Relation::overlapping : Relation::touching;
}

Relation relate_segment_box(const SegmentD& segment, const BoxD& box) {
    const Relation of_bounds = relate_boxes(box_between(segment.from, segment.to), box);
    if (of_bounds == Relation::separate || segment.from == segment.to) return of_bounds;
    // The only other axis is the segment's normal, along which two corners are the extremes.
    const std::array<Vec, 4> corners = corners_of(box);
    const std::size_t first =
        (segment.from.x < segment.to.x) == (segment.from.y < segment.to.y) ? 1 : 0;
    const int sides = exact::orientation(segment.from, segment.to, corners.at(first)) *
                      exact::orientation(segment.from, segment.to, corners.at(first + 2));
    return sides < 0 ? of_bounds : relation_for_gap(sides);
}

BoxD sorted(const BoxD& box) {
    return box_between(box.min, box.max);
}

}  // namespace

std::string_view name_of(Relation relation) {
    constexpr std::array names{"separate", "touching", "overlapping"};
    return names.at(static_cast<std::size_t>(relation));
}

Relation relation_of(const SegmentD& a, const SegmentD& b) {
    // Four cross products under one error bound, with no branch to mispredict.
    const Vec along_a = a.to - a.from;
    const Vec along_b = b.to - b.from;
    const Vec between = b.from - a.from;
    const double turn = cross(along_a, along_b);
    const double b_from = cross(along_a, between);
    const double a_from = cross(between, along_b);
    const double b_to = b_from + turn;
    const double a_to = a_from - turn;
    const Vec size = abs_each(along_a) + abs_each(along_b) + abs_each(between);
    // Each is two cross products and a sum, so its error is under 5u × 2 × size.x × size.y.
    const double error = size.x * size.y * 4 * 0x1p-51 + 0x1p-500;
    if (!(lesser(lesser(abs(b_from), abs(b_to)), lesser(abs(a_from), abs(a_to))) > error))
        return relate_close_segments(a, b);
    return static_cast<Relation>(static_cast<int>(greater(b_from * b_to, a_from * a_to) < 0) *
                                 static_cast<int>(Relation::overlapping));
}

Relation relation_of(const Shape& a, const Shape& b) {
    if (a.index() > b.index()) return relation_of(b, a);
    if (const auto* box = std::get_if<BoxD>(&a)) {
        if (const auto* other = std::get_if<BoxD>(&b)) {
            return relate_boxes(sorted(*box), sorted(*other));
        }
        if (const auto* circle = std::get_if<CircleD>(&b)) {
            return relate_box_circle(sorted(*box), *circle);
        }
    }
    if (type_of(a) == ShapeType::circle && type_of(b) == ShapeType::circle) {
        const auto& first = std::get<CircleD>(a);
        const auto& second = std::get<CircleD>(b);
        return relation_for_gap(
            exact::compare_distance(first.center, second.center, {first.radius, second.radius}));
    }
    if (type_of(a) == ShapeType::segment && type_of(b) == ShapeType::box) {
        return relate_segment_box(std::get<SegmentD>(a), sorted(std::get<BoxD>(b)));
    }
    if (type_of(a) == ShapeType::segment && type_of(b) == ShapeType::segment) {
        return relation_of(std::get<SegmentD>(a), std::get<SegmentD>(b));
    }
    if (has_a_solid(a, b)) return whole::relation_of(a, b);
    const Convex<double> hull_a = hull_of(a);
    const Convex<double> hull_b = hull_of(b);
    return relation_for_gap(
        exact::compare_gap(exact::locate(hull_a, hull_b), {hull_a.radius, hull_b.radius}));
}

bool within_distance(const Shape& a, const Shape& b, double limit) {
    if (has_a_solid(a, b)) return whole::within_distance(a, b, limit);
    const Convex<double> hull_a = hull_of(a);
    const Convex<double> hull_b = hull_of(b);
    const exact::Nearest nearest = exact::locate(hull_a, hull_b);
    if (nearest.where == exact::Nearest::Where::inside) return true;
    const exact::Facet& facet = nearest.facet;
    return exact::sign_of([&](auto lift) {
               const auto reach = lift(hull_a.radius) + lift(hull_b.radius) + lift(limit);
               const auto offset = lift(facet.vertex) - lift(facet.from);
               if (nearest.where == exact::Nearest::Where::vertices) {
                   return length_squared(offset) - squared(reach);
               }
               const auto along = lift(facet.to) - lift(facet.from);
               return squared(cross(along, offset)) - squared(reach) * length_squared(along);
           }) <= 0;
}

}  // namespace graze
