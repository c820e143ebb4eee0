#include "graze/referee/hull.hpp"

#include <limits>

#include "graze/referee/difference.hpp"
#include "graze/referee/predicates.hpp"

namespace graze {
namespace {

Convex<double> ends_hull(Vec from, Vec to, double radius) {
    if (from == to) return {{from}, radius};
    return precedes(from, to) ? Convex<double>{{from, to}, radius}
                              : Convex<double>{{to, from}, radius};
}

double distance_to_segment(Vec p, Vec from, Vec to) {
    const Vec along = unit(to - from);
    const double reach = std::clamp(dot(p - from, along), 0.0, dot(to - from, along));
    const Vec offset = p - from - along * reach;
    return std::hypot(offset.x, offset.y);
}

/// Walks the outline once round its hull in one direction. Returns the first vertex that is not
/// on the hull edge being walked, and so how far the walk got.
std::optional<std::size_t> first_stray(std::span<const Vec> outline, const Convex<double>& hull,
                                       bool backwards, double slack) {
    const std::size_t count = outline.size();
    const auto start = static_cast<std::size_t>(std::find(outline.begin(), outline.end(), hull[0]) -
                                                outline.begin());
    std::size_t corner = 0;
    std::size_t corners_passed = 0;
    for (std::size_t step = 1; step <= count; ++step) {
        const std::size_t index = (backwards ? start + count - step : start + step) % count;
        const Vec next = hull[hull.next(corner)];
        if (distance_to_segment(outline[index], hull[corner], next) > slack) return index;
        if (outline[index] == next) {
            corner = hull.next(corner);
            if (++corners_passed > hull.size()) return index;
        }
    }
    return std::nullopt;
}

}  // namespace

Convex<double> hull_of(std::vector<Vec> points, double radius) {
    std::sort(points.begin(), points.end(), precedes);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() == 1) return {{points[0]}, radius};

    Convex<double> hull;
    hull.radius = radius;
    std::vector<Vec> chain;
    chain.reserve(points.size());
    for (int half = 0; half < 2; ++half) {
        chain.clear();
        for (const Vec point : points) {
            while (chain.size() >= 2 &&
                   exact::orientation(chain[chain.size() - 2], chain.back(), point) <= 0) {
                chain.pop_back();
            }
            chain.push_back(point);
        }
        for (std::size_t i = 0; i + 1 < chain.size(); ++i) hull.add(chain[i]);
        std::reverse(points.begin(), points.end());
    }
    return hull;
}

Convex<double> hull_of(const Shape& shape) {
    return std::visit(
        Overloaded{[](const PointD& s) { return ends_hull(s.at, s.at, 0); },
                   [](const SegmentD& s) { return ends_hull(s.from, s.to, 0); },
                   [](const BoxD& s) {
                       if (s.min.x == s.max.x || s.min.y == s.max.y) {
                           return ends_hull(s.min, s.max, 0);
                       }
                       const auto c = corners_of(box_between(s.min, s.max));
                       return Convex<double>{{c[0], c[1], c[2], c[3]}, 0};
                   },
                   [](const CircleD& s) { return ends_hull(s.center, s.center, s.radius); },
                   [](const CapsuleD& s) { return ends_hull(s.from, s.to, s.radius); },
                   [](const PolygonD& s) { return hull_of(s.points); },
                   [](const ObbD& s) { return hull_of(polygon_of(corners_of(s)).points); },
                   [](const Solid&) -> Convex<double> { refuse_a_solid(); }},
        shape);
}

std::optional<std::size_t> concave_vertex(std::span<const Vec> outline) {
    const Convex<double> hull = hull_of(std::vector<Vec>(outline.begin(), outline.end()));
    if (hull.size() < 3) return std::nullopt;

    double magnitude = 0;
    double twice_area = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        magnitude = max({magnitude, abs(outline[i].x), abs(outline[i].y)});
        twice_area +=
            cross(outline[i] - outline[0], outline[(i + 1) % outline.size()] - outline[0]);
    }
    // Below the least normal number, rounding errors shrink no further.
    const double slack = 8 * std::numeric_limits<double>::epsilon() *
                         max(magnitude, std::numeric_limits<double>::min());
    // The area of a sliver has no trustworthy sign, so the other winding gets its chance too.
    if (!first_stray(outline, hull, twice_area >= 0, slack)) return std::nullopt;
    return first_stray(outline, hull, twice_area < 0, slack);
}

Convex<double> swept_hull(const Shape& shape, Vec motion) {
    const Convex<double> start = convex_of<double>(shape);
    std::vector<Vec> points;
    for (const Vec point : start.points()) points.insert(points.end(), {point, point + motion});
    return hull_of(std::move(points), start.radius);
}

Convex<double> minkowski_difference(const Convex<double>& a, const Convex<double>& b) {
    const auto tidy = [](const Convex<double>& shape) {
        return hull_of(std::vector<Vec>(shape.points().begin(), shape.points().end()));
    };
    std::vector<Vec> points{a[0] - b[0]};
    exact::walk_difference(tidy(a), tidy(b), [&](const exact::Facet& facet) {
        points.push_back(facet.edge_of_a ? facet.from - facet.vertex : facet.vertex - facet.from);
        return true;
    });
    if (points.size() > 1) points.erase(points.begin());
    return hull_of(std::move(points), a.radius + b.radius);
}

}  // namespace graze
