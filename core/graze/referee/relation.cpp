#include "graze/referee/difference.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/polynomial.hpp"
#include "graze/referee/referee.hpp"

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

Relation relate_close_segments(const SegmentD& a, const SegmentD& b) {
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

BoxD sorted(const BoxD& box) {
    return box_between(box.min, box.max);
}

}  // namespace

std::string_view name_of(Relation relation) {
    constexpr std::array names{"separate", "touching", "overlapping"};
    return names.at(static_cast<std::size_t>(relation));
}

Relation relation_of(const SegmentD& a, const SegmentD& b) {
    return relate_close_segments(a, b);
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
    if (kind_of(a) == Kind::circle && kind_of(b) == Kind::circle) {
        const auto& first = std::get<CircleD>(a);
        const auto& second = std::get<CircleD>(b);
        return relation_for_gap(
            exact::compare_distance(first.center, second.center, {first.radius, second.radius}));
    }
    if (kind_of(a) == Kind::segment && kind_of(b) == Kind::segment) {
        return relation_of(std::get<SegmentD>(a), std::get<SegmentD>(b));
    }
    const Convex<double> hull_a = hull_of(a);
    const Convex<double> hull_b = hull_of(b);
    return relation_for_gap(
        exact::compare_gap(exact::locate(hull_a, hull_b), {hull_a.radius, hull_b.radius}));
}

bool within_distance(const Shape& a, const Shape& b, double limit) {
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
