#include "graze/referee/difference.hpp"

namespace graze::exact {

Nearest locate(const Convex<double>& a, const Convex<double>& b) {
    if (a.size() == 1 && b.size() == 1) return {Nearest::Where::vertices, {a[0], a[0], b[0]}};

    // Outside a convex polygon, the origin lies in the region of exactly one edge or vertex.
    Nearest nearest;
    std::optional<Facet> first;
    Facet previous;
    const auto at_corner = [&](const Facet& facet) {
        if (!facet.before_start() || !previous.past_end()) return false;
        nearest = {Nearest::Where::vertices, facet};
        return true;
    };
    walk_difference(a, b, [&](const Facet& facet) {
        if (first && at_corner(facet)) return false;
        if (facet.side() <= 0 && !facet.before_start() && !facet.past_end()) {
            nearest = {Nearest::Where::edge, facet};
            return false;
        }
        if (!first) first = facet;
        previous = facet;
        return true;
    });
    if (nearest.where == Nearest::Where::inside && first) at_corner(*first);
    return nearest;
}

int compare_gap(const Nearest& nearest, Reach reach) {
    const Facet& facet = nearest.facet;
    switch (nearest.where) {
        case Nearest::Where::vertices: return compare_distance(facet.from, facet.vertex, reach);
        case Nearest::Where::edge:
            return compare_line_distance(facet.vertex, facet.from, facet.to, reach);
        case Nearest::Where::inside: break;
    }
    return -1;
}

}  // namespace graze::exact
