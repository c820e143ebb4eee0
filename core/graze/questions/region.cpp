#include "graze/questions/region.hpp"

#include <cmath>

namespace graze {

Region::Region(const Convex<double>& hull) : core_bounds_{hull[0], hull[0]}, radius_(hull.radius) {
    edges_.reserve(hull.size());
    for (std::size_t i = 0; i < hull.size(); ++i) {
        const Vec side = hull[hull.next(i)] - hull[i];
        edges_.push_back({hull[i], unit(side), dot(side, unit(side))});
        core_bounds_ = joined(core_bounds_, {hull[i], hull[i]});
    }
}

double Region::Edge::overhang(Vec point) const {
    const double foot = dot(point - from, along);
    return foot - lesser(greater(foot, 0.0), length);
}

std::pair<const Region::Edge*, double> Region::nearest_edge(Vec point) const {
    const Edge* nearest = edges_.data();
    double least = HUGE_VAL;
    double highest = -HUGE_VAL;
    for (const Edge& edge : edges_) {
        const double height = edge.height(point);
        const double distance2 = squared(height) + squared(edge.overhang(point));
        nearest = distance2 < least ? &edge : nearest;
        least = lesser(least, distance2);
        highest = greater(highest, height);
    }
    // Along the line of a sliver, rounding can put a far point behind every edge.
    const bool inside = highest <= 0 && edges_.size() > 2 && contains(core_bounds_, point);
    return {nearest, inside ? highest : sqrt(least)};
}

double Region::gap(Vec point) const {
    return nearest_edge(point).second - radius_;
}

Region::Nearest Region::nearest_to(Vec point) const {
    const auto [edge, core_gap] = nearest_edge(point);
    const Vec normal = -quarter_turn(edge->along);
    if (core_gap <= 0) return {core_gap - radius_, normal};
    const Vec away = normal * edge->height(point) + edge->along * edge->overhang(point);
    return {core_gap - radius_, away / core_gap};
}

double Region::gap(Vec from, Vec to) const {
    if (from == to) return gap(from);
    const Vec path = to - from;
    const Edge line{from, path / length(path), length(path)};
    // Separating axes: each edge's normal, and the segment's own.
    double separation = -HUGE_VAL;
    Range<double> across{HUGE_VAL, -HUGE_VAL};
    for (const Edge& edge : edges_) {
        separation = greater(separation, lesser(edge.height(from), edge.height(to)));
        across = {lesser(across.low, line.height(edge.from)),
                  greater(across.high, line.height(edge.from))};
    }
    separation = max({separation, across.low, -across.high});
    if (separation < 0 && boxes_meet(core_bounds_, box_between(from, to)))
        return separation - radius_;

    double least = HUGE_VAL;
    for (const Edge& edge : edges_)
        least = lesser(least, squared(line.height(edge.from)) + squared(line.overhang(edge.from)));
    return min({sqrt(least) - radius_, gap(from), gap(to)});
}

double Region::entry(Vec from, Vec motion) const {
    // Newton's method. The gap is convex along a line, so it never overshoots, and on a flat face
    // it lands in one step.
    double share = 0;
    for (int round = 0; round < 64; ++round) {
        const Nearest nearest = nearest_to(from + motion * share);
        const double closing = -dot(motion, nearest.outward);
        if (!(nearest.gap > 0 && closing > 0)) break;
        const double step = nearest.gap / closing;
        if (share + step > 1) return 1;
        share += step;
        if (step < 1e-12) break;
    }
    return share;
}

double Region::reach(Vec direction) const {
    double farthest = -HUGE_VAL;
    for (const Edge& edge : edges_) farthest = greater(farthest, dot(edge.from, direction));
    return farthest + radius_;
}

}  // namespace graze
