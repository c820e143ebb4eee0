#include "graze/import/outline.hpp"

#include <numeric>

#include "graze/broadphase/broadphase.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/io/input_error.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/predicates.hpp"

namespace graze {
namespace {

using exact::orientation;

/// Neighbouring edges meet, which makes as many pairs as edges. Any more is a crossing.
bool is_simple(const std::vector<Vec>& ring) {
    std::vector<Shape> edges;
    edges.reserve(ring.size());
    for (std::size_t i = 0; i < ring.size(); ++i)
        edges.emplace_back(SegmentD{ring[i], ring[(i + 1) % ring.size()]});
    return broadphase::find_pairs(edges, {.keep_pairs = false, .most_pairs = ring.size()}).count ==
           ring.size();
}

/// Cuts off ears until only triangles are left, then joins those wherever the result is convex.
class Cutter {
public:
    explicit Cutter(const std::vector<Vec>& ring) : ring_(ring), clipped_(ring.size()) {
        const std::size_t count = ring.size();
        for (std::size_t i = 0; i < count; ++i) {
            edges_.push_back({i, (i + count - 1) % count, (i + 1) % count});
            if (orientation(ring[(i + count - 1) % count], ring[i], ring[(i + 1) % count]) <= 0)
                blockers_.push_back(i);
        }
        const BoxD bounds = bounds_of(convex_of<double>(PolygonD{ring}));
        axis_ = size_of(bounds).x >= size_of(bounds).y ? &Vec::x : &Vec::y;
        std::sort(blockers_.begin(), blockers_.end(),
                  [&](std::size_t i, std::size_t j) { return ring[i].*axis_ < ring[j].*axis_; });
    }

    std::vector<PolygonD> pieces() {
        std::size_t at = 0;
        for (std::size_t left = ring_.size(), failures = 0; left > 3; at = edges_[at].next) {
            if (is_ear(at)) {
                at = clip(at);
                --left;
                failures = 0;
            } else if (++failures > left) {
                return {};
            }
        }
        join_across_cuts();
        std::vector<PolygonD> result;
        for (std::size_t first = 0; first < edges_.size(); ++first) {
            PolygonD piece;
            for (std::size_t edge = first; !std::exchange(edges_[edge].gone, true);
                 edge = edges_[edge].next)
                piece.points.push_back(start_of(edge));
            if (!piece.points.empty()) result.push_back(std::move(piece));
        }
        return result;
    }

private:
    struct HalfEdge {
        std::size_t start;
        std::size_t previous;
        std::size_t next;
        bool gone = false;
    };

    Vec start_of(std::size_t edge) const { return ring_[edges_[edge].start]; }

    void link(std::size_t from, std::size_t to) {
        edges_[from].next = to;
        edges_[to].previous = from;
    }

    bool is_ear(std::size_t edge) const {
        const Vec a = start_of(edges_[edge].previous);
        const Vec b = start_of(edge);
        const Vec c = start_of(edges_[edge].next);
        if (orientation(a, b, c) <= 0) return false;
        const BoxD bounds = joined(box_between(a, b), {c, c});
        auto blocker = std::partition_point(blockers_.begin(), blockers_.end(), [&](std::size_t i) {
            return ring_[i].*axis_ < bounds.min.*axis_;
        });
        for (; blocker != blockers_.end() && ring_[*blocker].*axis_ <= bounds.max.*axis_;
             ++blocker) {
            const Vec p = ring_[*blocker];
            if (!contains(bounds, p) || clipped_[*blocker] || p == a || p == b || p == c) continue;
            if (orientation(a, b, p) >= 0 && orientation(b, c, p) >= 0 && orientation(c, a, p) >= 0)
                return false;
        }
        return true;
    }

    /// Adds the cut as two half-edges, side by side in the list. Returns the edge after it.
    std::size_t clip(std::size_t edge) {
        const std::size_t before = edges_[edge].previous;
        const std::size_t after = edges_[edge].next;
        const std::size_t in_ear = edges_.size();
        clipped_[edges_[edge].start] = true;
        edges_.push_back({edges_[after].start, 0, 0});
        edges_.push_back({edges_[before].start, 0, 0});
        link(edges_[before].previous, in_ear + 1);
        link(in_ear + 1, after);
        link(edge, in_ear);
        link(in_ear, before);
        return after;
    }

    std::size_t corners_round(std::size_t first) const {
        std::size_t count = 1;
        for (std::size_t edge = edges_[first].next; edge != first; edge = edges_[edge].next)
            ++count;
        return count;
    }

    void join_across_cuts() {
        const auto stays_convex = [&](std::size_t edge, std::size_t twin) {
            return orientation(start_of(edges_[edge].previous), start_of(edge),
                               start_of(edges_[edges_[twin].next].next)) >= 0;
        };
        for (std::size_t edge = ring_.size(); edge < edges_.size(); edge += 2) {
            const std::size_t twin = edge + 1;
            if (!stays_convex(edge, twin) || !stays_convex(twin, edge) ||
                corners_round(edge) + corners_round(twin) - 2 > limits::polygon_points)
                continue;
            link(edges_[edge].previous, edges_[twin].next);
            link(edges_[twin].previous, edges_[edge].next);
            edges_[edge].gone = edges_[twin].gone = true;
        }
    }

    const std::vector<Vec>& ring_;
    std::vector<HalfEdge> edges_;
    std::vector<bool> clipped_;
    std::vector<std::size_t>
        blockers_;  ///< The corners that can lie inside an ear, sorted along `axis_`.
    double Vec::*axis_;
};

}  // namespace

std::vector<PolygonD> convex_pieces(std::vector<Vec> outline) {
    outline.erase(std::unique(outline.begin(), outline.end()), outline.end());
    if (outline.size() > 1 && outline.front() == outline.back()) outline.pop_back();
    if (outline.size() <= limits::polygon_points && !concave_vertex(outline))
        return {{std::move(outline)}};
    if (!is_simple(outline)) return {};

    std::rotate(outline.begin(), std::min_element(outline.begin(), outline.end(), precedes),
                outline.end());
    if (orientation(outline.back(), outline[0], outline[1]) < 0)
        std::reverse(outline.begin(), outline.end());
    return Cutter(outline).pieces();
}

}  // namespace graze
