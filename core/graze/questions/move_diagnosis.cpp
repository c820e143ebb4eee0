#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "graze/geometry/moving_parts.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/questions/move_faults.hpp"
#include "graze/questions/move_setting.hpp"
#include "graze/questions/moving_frame.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/solids/moving_solids.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

using draw::Role;

void blame(Diagnosis& diagnosis, const Piece& piece) {
    diagnosis.marks.push_back({draw::outline_of(piece.shape), {Role::missed, 1.5, 0.18}});
}

void add_normal(Diagnosis& diagnosis, Vec at, Vec normal, Role role) {
    diagnosis.marks.push_back({draw::Arrow{at, at + normal * (1 + length(at)), 36}, {role, 2.5}});
}

/// The edge of a piece that faces most nearly this way.
SegmentD edge_facing(const Shape& piece, Vec outward) {
    const Convex<double> hull = hull_of(piece);
    SegmentD best{hull[0], hull[hull.next(0)]};
    for (std::size_t i = 1; i < hull.size(); ++i) {
        const SegmentD edge{hull[i], hull[hull.next(i)]};
        if (cross(outward, unit(edge.to - edge.from)) > cross(outward, unit(best.to - best.from)))
            best = edge;
    }
    return best;
}

/// Whether the piece has an edge with this normal. Otherwise the body meets it at a corner.
bool has_an_edge_facing(const Shape& piece, Vec outward) {
    const SegmentD edge = edge_facing(piece, outward);
    return edge.from != edge.to && abs(dot(unit(edge.to - edge.from), outward)) < 1e-6;
}

/// Whether another piece lies against this edge, at the end of it that the body touches.
bool is_covered(const MoveSetting& setting, const Piece& own, Vec outward, const Shape& body) {
    if (!has_an_edge_facing(own.shape, outward)) return false;
    SegmentD edge = edge_facing(own.shape, outward);
    const auto distance_to = [&body](Vec end) { return contact_of(body, PointD{end}).distance; };
    if (distance_to(edge.to) < distance_to(edge.from)) std::swap(edge.from, edge.to);
    const Shape on_the_edge = PointD{edge.from + (edge.to - edge.from) / 64};
    return std::ranges::any_of(setting.pieces, [&](const Piece& other) {
        return &other != &own && within_distance(on_the_edge, other.shape, 4 * setting.tolerance);
    });
}

/// What a body that has moved is up against.
struct Hindrance {
    bool is_touching = false;
    bool is_at_a_slope = false;
    bool is_at_a_buried_edge = false;
    bool is_at_a_corner = false;  ///< Of a piece whose edge is bare, but out of the body's reach.
};

void mark_buried_edge(Diagnosis& diagnosis, SegmentD edge, Vec normal, Vec body, bool is_named) {
    diagnosis.marks.push_back({draw::outline_of(edge), {Role::missed, 5}});
    add_normal(diagnosis, (edge.from + edge.to) / 2, normal, Role::missed);
    const Vec far_end = length(edge.from - body) > length(edge.to - body) ? edge.from : edge.to;
    if (is_named)
        diagnosis.marks.push_back({draw::Label{far_end, "buried edge"}, {Role::missed, 0, 0.85}});
}

/// Marks what the body touches after the move.
Hindrance mark_contacts(Diagnosis& diagnosis, const MoveSetting& setting, const Shape& body,
                        Vec move, double skin) {
    const Surroundings there(setting.obstacles, move, skin);
    const Shape moved = translated(body, move);
    const Vec lost = setting.referee.at - move;
    Hindrance found;
    for (std::size_t i = 0; i < setting.obstacles.size(); ++i) {
        const Obstacle& obstacle = setting.obstacles[i];
        if (abs(obstacle.gap(move)) > skin) continue;
        const std::vector<Vec> normals = obstacle.normals_at(move, skin);
        const Piece& piece = setting.pieces[i];
        const Vec contact = contact_of(moved, piece.shape).point_b;
        found.is_touching = true;
        if (normals.size() == 1 && dot(normals[0], setting.motion) < 0)
            add_normal(diagnosis, contact, normals[0], Role::right);
        for (const Vec normal : normals) {
            if (!there.is_buried(normal, obstacle)) {
                found.is_at_a_slope |= is_slanted(normal) && dot(normal, setting.motion) < 0 &&
                                       has_an_edge_facing(piece.shape, normal);
                continue;
            }
            if (dot(normal, lost) >= -skin) continue;
            blame(diagnosis, piece);
            if (is_covered(setting, piece, normal, moved)) {
                mark_buried_edge(diagnosis, edge_facing(piece.shape, normal), normal,
                                 anchor_of(body), !found.is_at_a_buried_edge);
                found.is_at_a_buried_edge = true;
            } else {
                add_normal(diagnosis, contact, normal, Role::missed);
                found.is_at_a_corner = true;
            }
        }
    }
    return found;
}

std::string snag_sentence(const MoveSetting& setting, Hindrance hindrance, Vec move, double skin) {
    if (hindrance.is_at_a_slope) return "It stopped at a slope, which it could have slid along.";
    if (hindrance.is_at_a_buried_edge) {
        return "It caught on an edge that is buried between two pieces, and is no part of the real "
               "surface.";
    }
    if (hindrance.is_at_a_corner)
        return "It caught on a corner of the marked piece, which it could have slid past.";
    const bool has_stirred = length(move) > skin;
    if (length(setting.referee.at - setting.motion) <= skin) {
        return fmt::format(
            "{}, although its way was open{}", has_stirred ? "It fell short" : "It did not move",
            hindrance.is_touching || setting.passes_one_way_pieces
                ? ": touching a surface, or a one-way piece from behind, blocks nothing."
                : ".");
    }
    if (!has_stirred)
        return "It gave up its whole motion, where only the part into the surface was blocked.";
    const Vec ahead = unit(setting.motion);
    return fmt::format("It got {} along its motion, where a slide along the surface gets {}.",
                       brief_text(max(dot(move, ahead), 0.0), 3),
                       brief_text(dot(setting.referee.at, ahead), 3));
}

std::string pop_sentence(const MoveSetting& setting, Hindrance hindrance, Vec move, double skin) {
    const Vec motion = setting.motion;
    std::string what = length(move) > length(motion) + skin
                           ? fmt::format("It was thrown {}, by a motion of only {}.",
                                         brief_text(length(move), 4), brief_text(length(motion), 4))
                           : fmt::format("It was thrown back by {}, against its motion.",
                                         brief_text(-dot(move, unit(motion)), 3));
    if (setting.gap(motion) >= -skin) return what;
    return what + (hindrance.is_at_a_buried_edge
                       ? " It ends against an edge that is buried between two pieces, as if pushed "
                         "out through it."
                       : " A push out of the marked pieces does that, if it goes the wrong way or "
                         "too far.");
}

/// As a body that is kept in whole numbers does.
bool drops_a_fraction(const MoveSetting& setting, Vec move) {
    const Vec lost = abs_each(setting.referee.at - move);
    const auto is_whole = [](Vec v) { return v == Vec{std::round(v.x), std::round(v.y)}; };
    return is_whole(move) && !is_whole(setting.motion) && max(lost.x, lost.y) < 1 &&
           setting.referee.at == setting.motion;
}

Diagnosis diagnosis_among_moving(Quantity fault, const Pair& pair, Vec move, double skin) {
    const MovingFrame frame(pair, move, skin);
    const Vec push = frame.push.value_or(Vec{});
    Diagnosis diagnosis;
    double depth = 0;
    bool is_in_a_lift = false;
    bool was_run_into = false;
    for (const Piece& piece : frame.pieces) {
        const Obstacle before(pair.a, piece.shape);
        const bool runs_in = piece.motion != Vec{} && before.entry({}, -piece.motion, skin / 16);
        const double sunk = -before.gap(move - piece.motion);
        if (!runs_in || (fault == Quantity::inside && sunk <= skin)) continue;
        blame(diagnosis, after_its_move(piece));
        depth = max(depth, sunk);
        is_in_a_lift = is_in_a_lift || piece.one_way;
        was_run_into = true;
    }
    if (fault == Quantity::crushed) {
        diagnosis.sentence =
            "A moving solid has caught it, and no push as short as that solid's motion gets it "
            "out. That is no fault of a mover's.";
    } else if (fault == Quantity::popped) {
        diagnosis.sentence = fmt::format(
            "It was thrown by {}. Its own motion was {}, and the solids' motions do not explain "
            "the rest.",
            brief_text(move, 3), brief_text(pair.motion.value(), 3));
    } else if (was_run_into && fault == Quantity::inside) {
        diagnosis.sentence = fmt::format(
            is_in_a_lift ? fmt::runtime("It sank {} into a one-way platform that moved into it. It "
                                        "was on the solid side before that, so it should be held.")
                         : fmt::runtime("A solid moved into it, and it ends {} deep in that. "
                                        "Getting out is the mover's job."),
            brief_text(depth, 3));
    } else if (was_run_into && fault == Quantity::tunnelled) {
        diagnosis.sentence = "A solid moved into it, and it ends on the far side of something.";
    } else {
        return diagnosis_of(fault, {translated(pair.a, push), frame.still, pair.motion},
                            move - push, skin);
    }
    return diagnosis;
}

}  // namespace

Diagnosis diagnosis_of(Quantity fault, const Pair& pair, Vec move, double skin) {
    if (!(length(move) < 1e100)) return {"Its move is not a number, or is endless."};
    if (pair.motion_b) return diagnosis_of(fault, as_a_movers_frame(pair), move, skin);
    if (fault == Quantity::crushed || is_among_moving_solids(pair, skin))
        return diagnosis_among_moving(fault, pair, move, skin);
    const MoveSetting setting(pair, move, skin);
    Diagnosis diagnosis;
    const auto blame_each = [&](const auto& is_to_blame) {
        for (std::size_t i = 0; i < setting.obstacles.size(); ++i) {
            if (is_to_blame(setting.obstacles[i])) blame(diagnosis, setting.pieces[i]);
        }
    };
    const Vec motion = setting.motion;
    if (fault == Quantity::inside) {
        blame_each([&](const Obstacle& obstacle) { return obstacle.gap(move) < -skin; });
        diagnosis.sentence = fmt::format(
            "It began {}, and ends {} deep in a solid piece.",
            setting.gap({}) < -setting.tolerance ? "within its skin of the surface" : "clear",
            brief_text(-setting.gap(move), 3));
    } else if (fault == Quantity::tunnelled) {
        blame_each(
            [&](const Obstacle& obstacle) { return obstacle.entry({}, move, skin).has_value(); });
        diagnosis.sentence =
            "It went through something solid: it ends clear, but no path that short leads there.";
    } else if (fault != Quantity::jitter && drops_a_fraction(setting, move)) {
        diagnosis.sentence = fmt::format(
            "It moved by {}, where it could have moved by {}. It has lost the fractions of its "
            "motion.",
            brief_text(move), brief_text(setting.referee.at, 3));
    } else if (fault == Quantity::popped) {
        blame_each([&](const Obstacle& obstacle) { return obstacle.gap(motion) < -skin; });
        const Hindrance hindrance = mark_contacts(diagnosis, setting, pair.a, move, skin);
        diagnosis.sentence = pop_sentence(setting, hindrance, move, skin);
    } else if (fault == Quantity::gap) {
        double gap = 0;
        for (const Vec normal : setting.blockers())
            gap = max(gap, dot(move - setting.referee.at, normal));
        blame_each([&](const Obstacle& obstacle) {
            return obstacle.gap(setting.referee.at) <= skin && obstacle.gap(move) > skin;
        });
        mark_contacts(diagnosis, setting, pair.a, setting.referee.at, skin);
        diagnosis.sentence =
            fmt::format("It stopped {} short of what blocked it.", brief_text(gap, 3));
    } else {
        const Hindrance hindrance = mark_contacts(diagnosis, setting, pair.a, move, skin);
        diagnosis.sentence =
            fault == Quantity::jitter
                ? "It keeps moving to and fro under a steady push, where it should come to rest."
                : snag_sentence(setting, hindrance, move, skin);
    }
    return diagnosis;
}

}  // namespace graze
