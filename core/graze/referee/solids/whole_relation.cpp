#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "graze/geometry/transform.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/predicates.hpp"
#include "graze/referee/solids/surroundings.hpp"
#include "graze/referee/solids/whole.hpp"

namespace graze {
namespace {

using exact::cross_sign;
using exact::orientation;

/// The directions into a piece from a point on its border: those between two, turning from +x to
/// +y.
struct Wedge {
    SegmentD first;
    SegmentD last;
    bool is_round = false;  ///< Its own two directions lead out of the piece.
};

int turn_between(const SegmentD& p, const SegmentD& q) {
    return cross_sign(p.from, p.to, q.from, q.to);
}

/// Whether the directions just past this one lead into the wedge.
bool carries_on(const Wedge& wedge, const SegmentD& direction) {
    const int from_first = turn_between(wedge.first, direction);
    if (from_first == 0) {
        return !wedge.is_round &&
               exact::dot_sign(wedge.first.from, wedge.first.to, direction.from, direction.to) > 0;
    }
    return from_first > 0 && turn_between(direction, wedge.last) > 0;
}

/// Empty for a piece with no area.
std::optional<Wedge> wedge_at(Vec point, const Convex<double>& hull) {
    for (std::size_t i = 0; i < hull.size() && hull.size() + (hull.radius > 0 ? 2 : 0) > 2; ++i) {
        const Vec corner = hull[i];
        const Vec next = hull[hull.next(i)];
        const Vec before = hull[(i + hull.size() - 1) % hull.size()];
        if (hull.radius == 0 && point == corner) return Wedge{{corner, next}, {corner, before}};
        const bool is_beside = exact::dot_sign(corner, next, corner, point) > 0 &&
                               exact::dot_sign(next, corner, next, point) > 0;
        if (is_beside && (hull.radius > 0 ? orientation(corner, next, point) < 0
                                          : orientation(corner, next, point) == 0))
            return Wedge{{corner, next}, {next, corner}};
    }
    for (const Vec corner : hull.points()) {
        if (hull.radius > 0 && exact::compare_distance(point, corner, {hull.radius}) == 0) {
            return Wedge{{quarter_turn(corner), quarter_turn(point)},
                         {quarter_turn(point), quarter_turn(corner)},
                         true};
        }
    }
    return std::nullopt;
}

bool is_surrounded(Vec point, const std::vector<Convex<double>>& touched) {
    std::vector<Wedge> wedges;
    for (const Convex<double>& hull : touched) {
        if (const std::optional<Wedge> wedge = wedge_at(point, hull)) wedges.push_back(*wedge);
    }
    return !wedges.empty() && std::ranges::all_of(wedges, [&wedges](const Wedge& wedge) {
        return std::ranges::any_of(wedges, [&wedge](const Wedge& other) {
            return carries_on(other, wedge.last) &&
                   (!wedge.is_round || turn_between(other.first, wedge.last) != 0);
        });
    });
}

/// Whether some stretch of a segment has a piece's edge along each side of it.
bool runs_along_a_seam(Vec start, Vec end, const std::vector<Convex<double>>& touched) {
    std::array<std::vector<SegmentD>, 2> sides;
    for (const Convex<double>& hull : touched) {
        for (std::size_t i = 0; i < hull.size() && hull.size() + (hull.radius > 0 ? 1 : 0) > 2;
             ++i) {
            const Vec from = hull[i];
            const Vec to = hull[hull.next(i)];
            const bool is_on_the_line = cross_sign(from, to, start, end) == 0 &&
                                        orientation(from, to, start) == (hull.radius > 0 ? -1 : 0);
            if (is_on_the_line) {
                sides.at(precedes(from, to) ? 0 : 1)
                    .push_back(precedes(from, to) ? SegmentD{from, to} : SegmentD{to, from});
            }
        }
    }
    const auto comes_before = [&](Vec p, Vec q) { return exact::dot_sign(start, end, p, q) > 0; };
    for (const SegmentD& left : sides[0]) {
        for (const SegmentD& right : sides[1]) {
            if (comes_before(max({start, left.from, right.from}, comes_before),
                             min({end, left.to, right.to}, comes_before)))
                return true;
        }
    }
    return false;
}

}  // namespace

Relation relation_among(const Shape& a, std::span<const Piece> pieces) {
    if (is_solid(a)) return whole::relation_of(a, compound_of({pieces.begin(), pieces.end()}));
    const Convex<double> own = hull_of(a);
    const bool is_thin = !has_area(a);
    bool touches = false;
    std::vector<Convex<double>> touched;
    for (const Piece& piece : pieces) {
        const Relation relation = relation_of(a, piece.shape);
        if (relation == Relation::overlapping) return relation;
        touches = touches || relation == Relation::touching;
        if (relation == Relation::touching && is_thin) touched.push_back(hull_of(piece.shape));
    }
    if (touched.size() < 2) return touches ? Relation::touching : Relation::separate;
    return (own.size() == 1 ? is_surrounded(own[0], touched)
                            : runs_along_a_seam(own[0], own[1], touched))
               ? Relation::overlapping
               : Relation::touching;
}

Relation whole::relation_of(const Shape& a, const Shape& b) {
    if (!is_solid(a)) return relation_among(a, pieces_near(b, area_reached(a, {})));
    if (!is_solid(b)) return whole::relation_of(b, a);
    Relation deepest = Relation::separate;
    for (const auto& [own, other] : {std::pair{&a, &b}, std::pair{&b, &a}}) {
        // Only a piece with no area can be inside the other solid and overlap none of its pieces.
        visit_pieces(
            *own, area_reached(*other, {}), Among::all,
            [&, whole = other, is_second = own == &b](const Piece& piece) {
                if (deepest != Relation::overlapping && !(is_second && has_area(piece.shape)))
                    deepest = max(deepest, whole::relation_of(piece.shape, *whole));
            });
    }
    return deepest;
}

bool whole::within_distance(const Shape& a, const Shape& b, double limit) {
    if (!is_solid(b)) return whole::within_distance(b, a, limit);
    bool is_near = false;
    visit_pieces(b, area_reached(a, grown_by(BoxD{}, limit)), Among::all, [&](const Piece& piece) {
        is_near = is_near || graze::within_distance(a, piece.shape, limit);
    });
    return is_near;
}

}  // namespace graze
