#include "graze/referee/impact.hpp"

#include "graze/geometry/transform.hpp"
#include "graze/referee/difference.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/polynomial.hpp"
#include "graze/referee/referee.hpp"
#include "graze/referee/solids/whole.hpp"

// Seen from a facet's edge, the facet's vertex moves in a straight line. The shapes first meet
// when it reaches the circle round the edge's start, or the edge moved outwards by the radii.

namespace graze {
namespace {

struct Approach {
    exact::Facet facet;
    SegmentD path;  ///< Its ends differ by the vertex's motion, relative to the edge.
    exact::Reach reach;

    auto motion(auto lift) const { return lift(path.to) - lift(path.from); }

    auto offset(auto lift) const { return lift(facet.vertex) - lift(facet.from); }
    auto edge(auto lift) const { return lift(facet.to) - lift(facet.from); }
    auto radii(auto lift) const { return lift(reach.first) + lift(reach.second); }
};

struct Arrival {
    double time = 0;
    Vec outwards;
    Vec on_edge;
};

std::optional<Arrival> reach_corner(const Approach& at) {
    const auto closing = [&](auto lift) { return -dot(at.offset(lift), at.motion(lift)); };
    const auto discriminant = [&](auto lift) {
        return squared(at.radii(lift)) * length_squared(at.motion(lift)) -
               squared(cross(at.offset(lift), at.motion(lift)));
    };
    if (exact::sign_of(closing) <= 0 || exact::sign_of(discriminant) < 0) return std::nullopt;

    const auto end = [&](auto lift) { return at.offset(lift) + at.motion(lift); };
    const bool still_closing =
        exact::sign_of([&](auto lift) { return dot(end(lift), at.motion(lift)); }) < 0;
    const auto end_excess = [&](auto lift) {
        return length_squared(end(lift)) - squared(at.radii(lift));
    };
    if (still_closing && exact::sign_of(end_excess) > 0) return std::nullopt;

    // The form of the smaller root in which nothing cancels.
    const exact::Wide root = exact::wide_root(exact::value_of(discriminant));
    const exact::Wide time = exact::value_of([&](auto lift) {
                                 return length_squared(at.offset(lift)) - squared(at.radii(lift));
                             }) /
                             (exact::value_of(closing) + root);
    // The offset at that time, along and across the motion, again with no cancellation.
    const exact::Wide across =
        exact::value_of([&](auto lift) { return cross(at.motion(lift), at.offset(lift)); });
    const Vec along = unit(at.path.to - at.path.from);
    Vec outwards = -along;
    if (!at.reach.is_zero()) {
        const exact::Wide size = root + across.magnitude();
        outwards = unit(quarter_turn(along) * exact::narrowed(across / size) -
                        along * exact::narrowed(root / size));
    }
    return Arrival{exact::narrowed(time), outwards, at.facet.from};
}

/// The sign of plain + rooted * sqrt(radicand).
int sign_with_root(const auto& plain, const auto& rooted, const auto& radicand) {
    const int first = exact::sign_of(plain);
    const int second = exact::sign_of(rooted);
    if (first == 0) return second;
    if (first * second >= 0) return first;
    return first * exact::sign_of([&](auto lift) {
               return squared(plain(lift)) - squared(rooted(lift)) * radicand(lift);
           });
}

std::optional<Arrival> reach_edge(const Approach& at) {
    // Heights and slides are lengths across and along the edge, times the edge's length.
    const auto edge_squared = [&](auto lift) { return length_squared(at.edge(lift)); };
    const auto height = [&](auto lift) { return cross(at.offset(lift), at.edge(lift)); };
    const auto descent = [&](auto lift) { return cross(at.edge(lift), at.motion(lift)); };
    const auto slide = [&](auto lift) { return dot(at.edge(lift), at.motion(lift)); };
    const auto less_radii = [&](auto lift) { return -at.radii(lift); };
    const auto end_height = [&](auto lift) { return height(lift) - descent(lift); };
    if (exact::sign_of(descent) <= 0 || sign_with_root(height, less_radii, edge_squared) <= 0 ||
        sign_with_root(end_height, less_radii, edge_squared) > 0) {
        return std::nullopt;
    }

    // Which side of an end the vertex comes down on.
    const auto lands_past = [&](Vec end) {
        return sign_with_root(
            [&](auto lift) {
                return dot(lift(at.facet.vertex) - lift(end), at.edge(lift)) * descent(lift) +
                       slide(lift) * height(lift);
            },
            [&](auto lift) { return less_radii(lift) * slide(lift); }, edge_squared);
    };
    if (lands_past(at.facet.from) < 0 || lands_past(at.facet.to) > 0) return std::nullopt;

    const exact::Wide excess = exact::value_of([&](auto lift) {
        return squared(height(lift)) - squared(at.radii(lift)) * edge_squared(lift);
    });
    const exact::Wide lifted = exact::value_of([&](auto lift) { return at.radii(lift); }) *
                               exact::wide_root(exact::value_of(edge_squared));
    const double time =
        exact::narrowed(excess / ((exact::value_of(height) + lifted) * exact::value_of(descent)));
    const Vec along = unit(at.facet.to - at.facet.from);
    const double landing =
        dot(at.facet.vertex - at.facet.from + (at.path.to - at.path.from) * time, along);
    return Arrival{time, -quarter_turn(along), at.facet.from + along * landing};
}

bool clearly_out_of_reach(const Shape& a, const Shape& b, Vec motion) {
    const BoxD start = bounds_of(a);
    const BoxD path = joined(start, {start.min + motion, start.max + motion});
    const BoxD target = bounds_of(b);
    const BoxD all = joined(path, target);
    const Vec largest = max_each(abs_each(all.min), abs_each(all.max));
    // The margin is far wider than the few roundings in these bounds.
    const double margin = 1e-12 * max(largest.x, largest.y);
    return std::isfinite(margin) && !boxes_meet(grown_by(path, margin), target);
}

/// a moves by the difference of the ends of `path`.
std::optional<Impact> impact_along(const Shape& a, const Shape& b, const SegmentD& path) {
    const Vec motion = path.to - path.from;
    if (clearly_out_of_reach(a, b, motion)) return std::nullopt;
    if (relation_of(a, b) != Relation::separate) {
        const Contact contact = contact_of(a, b);
        return Impact{0, contact.normal, contact.point_b};
    }
    if (motion == Vec{}) return std::nullopt;

    const Convex<double> hull_a = hull_of(a);
    const Convex<double> hull_b = hull_of(b);
    std::optional<Impact> first;
    const auto try_facet = [&](const exact::Facet& facet) {
        const Approach approach{facet,
                                facet.edge_of_a ? SegmentD{path.to, path.from} : path,
                                {hull_a.radius, hull_b.radius}};
        const auto consider = [&](const std::optional<Arrival>& arrival, bool wins_ties) {
            if (!arrival) return;
            const double time = min(arrival->time, 1.0);
            if (first && (time > first->time || (time == first->time && !wins_ties))) return;
            const Vec normal = (facet.edge_of_a ? arrival->outwards : -arrival->outwards) + Vec{};
            const Vec core_b = facet.edge_of_a ? facet.vertex : arrival->on_edge;
            first = Impact{time, normal, core_b - normal * hull_b.radius};
        };
        // A sharp corner has no normal of its own, so an edge that ties with it is preferred.
        consider(reach_corner(approach), false);
        if (facet.from != facet.to) consider(reach_edge(approach), true);
        return true;
    };
    if (hull_a.size() == 1 && hull_b.size() == 1) try_facet({hull_a[0], hull_a[0], hull_b[0]});
    exact::walk_difference(hull_a, hull_b, try_facet);
    return first;
}

}  // namespace

std::optional<Impact> first_impact(const Shape& a, const Shape& b, Vec motion) {
    return has_a_solid(a, b) ? whole::first_impact(a, b, motion) : impact_along(a, b, {{}, motion});
}

std::optional<Impact> first_hit(const SegmentD& ray, const Shape& b) {
    if (is_solid(b)) return whole::first_hit(ray, b);
    std::optional<Impact> hit = impact_along(PointD{ray.from}, b, ray);
    if (hit && hit->time == 0) hit->point = ray.from;
    return hit;
}

}  // namespace graze
