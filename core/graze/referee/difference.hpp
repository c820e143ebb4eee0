#pragma once

#include "graze/geometry/convex.hpp"
#include "graze/referee/predicates.hpp"

namespace graze::exact {

/// One edge of the Minkowski difference of two cores: an edge of one against a vertex of the
/// other. Keeping the original points, and never subtracting them, keeps it exact.
struct Facet {
    Vec from;
    Vec to;
    Vec vertex;
    bool edge_of_a = true;

    /// Positive when the origin is on this edge's inner side.
    int side() const { return orientation(from, to, vertex); }
    bool before_start() const { return dot_sign(from, to, from, vertex) < 0; }
    bool past_end() const { return dot_sign(from, to, to, vertex) > 0; }
};

/// Visits the facets of a - b in order round it, until `visit` returns false. Both must come
/// from hull_of(). Two single points have no facet.
template <class Visit>
void walk_difference(const Convex<double>& a, const Convex<double>& b, Visit visit) {
    std::size_t i = 0;
    auto j = static_cast<std::size_t>(
        std::max_element(b.points().begin(), b.points().end(), precedes) - b.points().begin());
    std::size_t left_in_a = a.size() > 1 ? a.size() : 0;
    std::size_t left_in_b = b.size() > 1 ? b.size() : 0;

    // Merges a's edges and b's reversed edges by angle: first by half-turn, then within it.
    const auto a_comes_first = [&] {
        if (left_in_a == 0 || left_in_b == 0) return left_in_b == 0;
        const bool a_rightwards = precedes(a[i], a[a.next(i)]);
        const bool b_rightwards = precedes(b[b.next(j)], b[j]);
        if (a_rightwards != b_rightwards) return a_rightwards;
        return cross_sign(a[i], a[a.next(i)], b[b.next(j)], b[j]) >= 0;
    };
    while (left_in_a + left_in_b > 0) {
        if (a_comes_first()) {
            if (!visit(Facet{a[i], a[a.next(i)], b[j], true})) return;
            i = a.next(i);
            --left_in_a;
        } else {
            if (!visit(Facet{b[j], b[b.next(j)], a[i], false})) return;
            j = b.next(j);
            --left_in_b;
        }
    }
}

/// Where two cores are nearest.
struct Nearest {
    enum class Where : std::uint8_t {
        vertices,  ///< Between `facet.from` and `facet.vertex`.
        edge,      ///< Between the facet's edge and its vertex, which may lie on it.
        inside     ///< Nowhere: the cores overlap.
    };
    Where where = Where::inside;
    Facet facet;
};

Nearest locate(const Convex<double>& a, const Convex<double>& b);

/// The sign of the cores' distance less the radii; negative when the cores overlap.
int compare_gap(const Nearest& nearest, Reach reach);

}  // namespace graze::exact
