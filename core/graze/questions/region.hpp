#pragma once

#include <utility>
#include <vector>

#include "graze/geometry/convex.hpp"

namespace graze {

/// A convex shape, made ready for many quick measurements in doubles. They are good to a few ulps
/// of the coordinates: plenty for a tolerance, though only the referee can decide touching.
class Region {
public:
    /// Takes a result of hull_of().
    explicit Region(const Convex<double>& hull);

    struct Nearest {
        double gap;   ///< Negative inside.
        Vec outward;  ///< The border's normal where it is nearest.
    };

    Nearest nearest_to(Vec point) const;
    /// The distance from a point, or less its depth.
    double gap(Vec point) const;
    /// The same for the segment between two points.
    double gap(Vec from, Vec to) const;
    /// The share of `motion` after which a point that does meet the region first does so.
    double entry(Vec from, Vec motion) const;
    /// How far the region extends along a unit vector.
    double reach(Vec direction) const;

    /// Whether it is a bare segment, which has two faces in one place.
    bool is_flat() const { return edges_.size() == 2 && radius_ == 0; }

private:
    struct Edge {
        Vec from;
        Vec along;  ///< A unit vector.
        double length;

        /// Positive on the outer side.
        double height(Vec point) const { return cross(point - from, along); }
        /// How far the point's foot lies before the start (negative) or past the end.
        double overhang(Vec point) const;
    };

    /// The edge that is nearest, and the signed distance from the core.
    std::pair<const Edge*, double> nearest_edge(Vec point) const;

    std::vector<Edge> edges_;
    BoxD core_bounds_;
    double radius_;
};

}  // namespace graze
