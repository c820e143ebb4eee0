#include "graze/draw/clip.hpp"

#include "graze/referee/hull.hpp"

namespace graze::draw {
namespace {

struct Arc {
    Vec center;
    double radius;
    const BoxD& window;
    std::vector<Vec>& points;

    /// Adds the points after `from`, up to `to`: unit vectors at most a quarter turn apart.
    void add(Vec from, Vec to) const {
        const Vec start = center + from * radius;
        const Vec end = center + to * radius;
        const double bulge = radius * length_squared(to - from) / 6;
        if (bulge < 0.1 || !boxes_meet(grown_by(box_between(start, end), bulge), window)) {
            points.push_back(end);
            return;
        }
        const Vec middle = unit(from + to);
        add(from, middle);
        add(middle, to);
    }
};

/// Interpolates from the end nearer the boundary, which keeps precision when the other is far.
Vec crossing(Vec p, double p_excess, Vec q, double q_excess) {
    if (abs(p_excess) > abs(q_excess)) return crossing(q, q_excess, p, p_excess);
    return p + (q - p) * (p_excess / (p_excess - q_excess));
}

std::array<std::pair<Vec, double>, 4> half_planes(const BoxD& window) {
    return {{{{1, 0}, window.max.x},
             {{-1, 0}, -window.min.x},
             {{0, 1}, window.max.y},
             {{0, -1}, -window.min.y}}};
}

}  // namespace

std::vector<Vec> clipped(const std::vector<Vec>& outline, Vec normal, double limit) {
    std::vector<Vec> kept;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec p = outline[i];
        const Vec q = outline[(i + 1) % outline.size()];
        const double p_excess = dot(p, normal) - limit;
        const double q_excess = dot(q, normal) - limit;
        if (p_excess <= 0) kept.push_back(p);
        if (p_excess * q_excess < 0) kept.push_back(crossing(p, p_excess, q, q_excess));
    }
    return kept;
}

std::vector<Vec> clipped(std::vector<Vec> outline, const BoxD& window) {
    if (std::all_of(outline.begin(), outline.end(), [&](Vec p) { return contains(window, p); })) {
        return outline;
    }
    for (const auto& [normal, limit] : half_planes(window)) {
        outline = clipped(outline, normal, limit);
    }
    for (Vec& point : outline) point = clamp_each(point, window.min, window.max);
    return outline;
}

std::optional<SegmentD> clipped(const SegmentD& segment, const BoxD& window) {
    Vec p = segment.from;
    Vec q = segment.to;
    for (const auto& [normal, limit] : half_planes(window)) {
        const double p_excess = dot(p, normal) - limit;
        const double q_excess = dot(q, normal) - limit;
        if (p_excess > 0 && q_excess > 0) return std::nullopt;
        if (p_excess > 0 || q_excess > 0) {
            (p_excess > 0 ? p : q) = crossing(p, p_excess, q, q_excess);
        }
    }
    return SegmentD{clamp_each(p, window.min, window.max), clamp_each(q, window.min, window.max)};
}

std::vector<Vec> tessellated(const Convex<double>& shape, const Camera& camera,
                             const BoxD& window) {
    std::vector<Vec> points;
    for (const Vec point : shape.points()) points.push_back(camera.to_pixels(point));
    const Convex<double> core = hull_of(std::move(points));
    if (shape.radius == 0) return {core.points().begin(), core.points().end()};

    points = {};
    for (std::size_t i = 0; i < core.size(); ++i) {
        const Vec corner = core[core.next(i)];
        const Vec after = core[core.next(core.next(i))];
        Vec from = -quarter_turn(unit(corner - core[i]));
        const Vec to = -quarter_turn(unit(after - corner));
        const Arc arc{corner, shape.radius * camera.scale, window, points};
        points.push_back(corner + from * arc.radius);
        const int quarters = core.size() == 1 ? 3 : static_cast<int>(dot(from, to) < 0);
        for (int turn = 0; turn < quarters; ++turn, from = quarter_turn(from)) {
            arc.add(from, quarter_turn(from));
        }
        arc.add(from, to);
    }
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() > 1 && points.front() == points.back()) points.pop_back();
    return points;
}

}  // namespace graze::draw
