#include <cmath>
#include <deque>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "graze/geometry/transform.hpp"
#include "graze/referee/solids/surroundings.hpp"
#include "graze/referee/solids/way_out.hpp"
#include "graze/referee/solids/whole.hpp"

namespace graze {
namespace {

/// The normal from a towards b, after a move that makes them touch. `own` is that of one piece.
Vec unburied(Vec own, const Shape& a, const Shape& b, Vec move) {
    return -exposed_normal(-own, a, b, move) + Vec{};
}

/// Of the nearest two pieces, or the two that overlap most deeply.
std::optional<Contact> nearest_contact(const Shape& a, const Shape& b, double within, Among among) {
    std::optional<Contact> best;
    for (const Piece& part : pieces_of(a)) {
        const BoxD own = area_reached(part.shape, {});
        visit_pieces(b, grown_by(own, within * 1.001), among, [&](const Piece& piece) {
            if (best && !boxes_meet(grown_by(own, best->distance), bounds_of(piece.shape))) return;
            const Contact contact = contact_of(part.shape, piece.shape);
            if (!best || contact.signed_distance() < best->signed_distance()) best = contact;
        });
    }
    return best;
}

Contact overlap_of(const Shape& a, const Shape& b) {
    const Contact deepest = nearest_contact(a, b, 0, Among::all).value();
    const Vec push = way_out(a, b, deepest.depth);
    // One piece's own answer is the more exact, when it is also the whole's.
    if (deepest.depth > 0 &&
        length(push + deepest.normal * deepest.depth) <= 10 * tolerance_for(a, deepest.depth))
        return deepest;
    const Vec on_b =
        nearest_contact(translated(a, push), b, 100 * tolerance_for(a, length(push)), Among::all)
            .value_or(deepest)
            .point_b;
    return {.relation = Relation::overlapping,
            .depth = max(length(push), std::numeric_limits<double>::denorm_min()),
            .point_a = on_b - push,
            .point_b = on_b,
            .normal = -unit(push) + Vec{}};
}

/// The headline, the picture and each verdict all ask about the same pair, and a long body deep in
/// a level takes a while.
Contact remembered_overlap_of(const Shape& a, const Shape& b) {
    if (piece_count(b) < 64) return overlap_of(a, b);
    thread_local std::deque<std::pair<Pair, Contact>> latest;
    for (const auto& [pair, contact] : latest) {
        if (pair.a == a && pair.b == b) return contact;
    }
    latest.emplace_front(Pair{a, b}, overlap_of(a, b));
    latest.resize(min<std::size_t>(latest.size(), 3));
    return latest.front().second;
}

/// Looks along the way a stretch at a time, so that a long way costs no more than the part of it
/// before the first contact.
std::optional<Impact> earliest(const Shape& a, const Shape& b, Vec motion,
                               const std::function<std::optional<Impact>(const Shape&)>& meet) {
    const double stride =
        max({2 * length(size_of(bounds_of(a))), 2 * solid_in(b)->grain(), length(motion) / 4096});
    const int stretches =
        motion == Vec{} ? 1 : static_cast<int>(std::ceil(length(motion) / stride));
    std::optional<Impact> first;
    for (int i = 0; i < stretches && !(first && first->time * stretches <= i); ++i) {
        visit_pieces(
            b, area_reached(a, box_between(motion * i / stretches, motion * (i + 1) / stretches)),
            Among::all, [&](const Piece& piece) {
                const std::optional<Impact> impact = meet(piece.shape);
                if (impact && (!first || impact->time < first->time)) first = impact;
            });
    }
    if (first) {
        first->normal = first->time == 0 && can_be_measured(a, b)
                            ? contact_of(a, b).normal
                            : unburied(first->normal, a, b, motion * first->time);
    }
    return first;
}

}  // namespace

Contact whole::contact_of(const Shape& a, const Shape& b) {
    if (!can_be_measured(a, b)) throw std::length_error(std::string(limit_on_two_solids));
    // The work goes piece by piece through a, so that should be the one with fewer.
    if (piece_count(a) > piece_count(b)) {
        Contact contact = whole::contact_of(b, a);
        std::swap(contact.point_a, contact.point_b);
        contact.normal = -contact.normal + Vec{};
        return contact;
    }
    const Relation relation = whole::relation_of(a, b);
    if (relation == Relation::overlapping) return remembered_overlap_of(a, b);
    const double farthest = length(size_of(joined(bounds_of(a), bounds_of(b))));
    for (double within = farthest / 4096;; within *= 2) {
        std::optional<Contact> contact = nearest_contact(a, b, within, Among::surface);
        if (!(contact && contact->distance <= within) && within < farthest) continue;
        if (!contact) {
            return {.distance = HUGE_VAL,
                    .point_a = anchor_of(a),
                    .point_b = anchor_of(a),
                    .normal = {1, 0}};
        }
        if (relation == Relation::touching) contact->normal = unburied(contact->normal, a, b, {});
        return *contact;
    }
}

std::optional<Impact> whole::first_impact(const Shape& a, const Shape& b, Vec motion) {
    if (is_solid(b)) {
        return earliest(a, b, motion,
                        [&](const Shape& piece) { return graze::first_impact(a, piece, motion); });
    }
    const std::optional<Impact> seen_from_b = whole::first_impact(b, a, -motion);
    if (!seen_from_b) return std::nullopt;
    return Impact{seen_from_b->time, -seen_from_b->normal + Vec{},
                  seen_from_b->point + motion * seen_from_b->time};
}

std::optional<Impact> whole::first_hit(const SegmentD& ray, const Shape& b) {
    return earliest(PointD{ray.from}, b, ray.to - ray.from,
                    [&ray](const Shape& piece) { return graze::first_hit(ray, piece); });
}

}  // namespace graze
