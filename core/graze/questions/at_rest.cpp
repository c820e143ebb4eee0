#include "graze/questions/at_rest.hpp"

#include <fmt/format.h>

#include <utility>

#include "graze/questions/checks.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

/// The shortest way out: as long as the depth, and out.
bool push_works(Vec push, double depth, const Gauge& gauge) {
    return abs(length(push) - depth) <= gauge.tolerance() && gauge.gap(push) >= -gauge.tolerance();
}

/// Each point is on its shape, and as near to the other as any. Where the shapes overlap, the two
/// ends of a shortest way out serve as well.
bool points_work(const Answer& answer, double gap, const Gauge& gauge) {
    const std::optional<Vec>& on_a = answer.point_a;
    const std::optional<Vec>& on_b = answer.point_b;
    if ((on_a && !gauge.is_on_a(*on_a)) || (on_b && !gauge.is_on_b(*on_b))) return false;
    const double allowed = max(gap, 0.0) + 2 * gauge.tolerance();
    if (!on_b) return gauge.gap_to_b(on_a.value()) <= allowed;
    if (!on_a) return gauge.gap_to_a(*on_b) <= allowed;
    return length(*on_b - *on_a) <= allowed || (gap < 0 && push_works(*on_b - *on_a, -gap, gauge));
}

}  // namespace

Answer AtRest::swapped_back(Answer answer, const Pair& /*pair*/) const {
    std::swap(answer.point_a, answer.point_b);
    if (answer.normal) answer.normal = -*answer.normal;
    if (answer.push) answer.push = -*answer.push + Vec{};
    return answer;
}

bool AtRest::true_hit(const Pair& pair, bool touching) const {
    const Relation relation = relation_of(pair.a, pair.b);
    return relation == Relation::overlapping ||
           (relation == Relation::touching && touch_rule().value_or(touching));
}

Answer AtRest::exact_answer(const Pair& pair) const {
    const Contact contact = contact_of(pair.a, pair.b);
    const bool touches = contact.relation == Relation::touching;
    return {.hit = touches ? touch_rule().value_or(true) : contact.depth > 0,
            .side = exact_side(pair, -contact.normal),
            .distance = contact.distance,
            .depth = contact.depth,
            .point_a = contact.point_a,
            .point_b = contact.point_b,
            .normal = contact.normal,
            .push = contact.normal * -contact.depth + Vec{}};
}

Quantities AtRest::wrong_in(const Answer& answer, const Gauge& gauge) const {
    const double gap = gauge.gap();
    const double depth = max(-gap, 0.0);
    const auto is_near = [&gauge](double value, double exact) {
        return abs(value - exact) <= gauge.tolerance();
    };
    Quantities wrong;
    // For shapes that overlap, many libraries give less the depth in place of zero.
    wrong.add_if(answer.distance && !is_near(*answer.distance, max(gap, 0.0)) &&
                     !is_near(*answer.distance, gap),
                 Quantity::distance);
    wrong.add_if(answer.depth && !is_near(*answer.depth, depth), Quantity::depth);
    wrong.add_if((answer.point_a || answer.point_b) && !points_work(answer, gap, gauge),
                 Quantity::point);
    wrong.add_if(answer.push && !push_works(*answer.push, depth, gauge), Quantity::push);
    wrong.add_if(answer.side && !side_fits(*answer.side, gauge), Quantity::side);
    wrong.add_if(answer.normal && !normal_fits(-*answer.normal, gauge), Quantity::normal);
    return wrong;
}

bool AtRest::numbers_differ(const Answer& first, const Answer& second, const Gauge& gauge) const {
    const double allowed = 2 * gauge.tolerance();
    return (first.distance && second.distance &&
            !(abs(*first.distance - *second.distance) <= allowed)) ||
           (first.push && second.push && !(length(*first.push - *second.push) <= allowed));
}

Quantities AtRest::wrong_in_whole(const Answer& answer, const Pair& pair, double tolerance) const {
    const Contact contact = contact_of(pair.a, pair.b);
    const auto is_near = [tolerance](double value, double exact) {
        // A solid with no piece is infinitely far away.
        return value == exact || abs(value - exact) <= tolerance;
    };
    const auto is_on = [tolerance](std::optional<Vec> point, const Shape& shape) {
        return !point ||
               (std::isfinite(length(*point)) && within_distance(PointD{*point}, shape, tolerance));
    };
    const auto ends_touching = [&](Vec move) {
        return is_near(length(move), contact.distance + contact.depth) &&
               is_near(contact_of(translated(pair.a, move), pair.b).signed_distance(), 0);
    };
    Quantities wrong;
    wrong.add_if(answer.distance && !is_near(*answer.distance, contact.distance) &&
                     !is_near(*answer.distance, contact.signed_distance()),
                 Quantity::distance);
    wrong.add_if(answer.depth && !is_near(*answer.depth, contact.depth), Quantity::depth);
    if (std::isinf(contact.distance)) return wrong;
    const bool too_far_apart = answer.point_a && answer.point_b &&
                               length(*answer.point_b - *answer.point_a) >
                                   contact.distance + contact.depth + 2 * tolerance;
    wrong.add_if(!is_on(answer.point_a, pair.a) || !is_on(answer.point_b, pair.b) || too_far_apart,
                 Quantity::point);
    wrong.add_if(answer.push && !(contact.depth > 0 ? ends_touching(*answer.push)
                                                    : is_near(length(*answer.push), 0)),
                 Quantity::push);
    wrong.add_if(answer.normal && !ends_touching(*answer.normal * contact.signed_distance()),
                 Quantity::normal);
    return wrong;
}

Question::Headline AtRest::headline(const Pair& pair) const {
    const Contact contact = contact_of(pair.a, pair.b);
    const bool deep = contact.relation == Relation::overlapping;
    return {std::string(name_of(contact.relation)),
            fmt::format("{} {}", deep ? "depth" : "distance",
                        brief_text(contact.distance + contact.depth, 6)),
            fmt::format("{} points {} on a, and {} on b", deep ? "Deepest" : "Closest",
                        brief_text(contact.point_a), brief_text(contact.point_b))};
}

std::string AtRest::caption(const Answer& exact) const {
    if (exact.distance > 0.0) return "gap " + brief_text(exact.distance.value(), 4);
    return exact.depth > 0.0 ? "depth " + brief_text(exact.depth.value(), 4) : "touching";
}

void AtRest::draw_side(draw::Drawing& drawing, const Pair& pair, const Answer& answer,
                       const Pen& pen) {
    const BoxD* box = box_with_sides(pair);
    if (pen.is_referee() || !answer.side || box == nullptr) return;
    drawing.push_back({draw::outline_of(edge_of(*box, *answer.side)), {pen.role, 4}});
}

void AtRest::draw(draw::Drawing& drawing, const Pair& pair, const Answer& answer,
                  const Pen& pen) const {
    draw_side(drawing, pair, answer, pen);
    const bool referee = pen.is_referee();
    if (answer.point_a && answer.point_b) {
        const SegmentD join{*answer.point_a, *answer.point_b};
        if (answer.depth > 0.0) {
            drawing.push_back({draw::Arrow{join.from, join.to}, {pen.role, referee ? 2 : 3.5}});
        } else if (join.from != join.to) {
            drawing.push_back(
                {draw::outline_of(join), {pen.role, referee ? 1.5 : 3.5, 0, referee}});
        }
    } else if (answer.push || (answer.depth > 0.0 && answer.normal)) {
        const Vec from = anchor_of(pair.a);
        const Vec push = answer.push ? *answer.push : *answer.normal * -answer.depth.value();
        drawing.push_back({draw::Arrow{from, from + push}, {pen.role, 2}});
    }
    // An algorithm's points are rings, so that the referee's dots show inside them.
    std::optional<Vec> middle;
    for (const std::optional<Vec>& point : {answer.point_a, answer.point_b}) {
        if (!point) continue;
        drawing.push_back({draw::Dot{*point, referee ? 3.5 : 7},
                           {pen.role, referee ? 0 : 2.0, referee ? 1 : 0.01}});
        middle = middle ? (*middle + *point) / 2 : *point;
    }
    const BoxD* box = box_with_sides(pair);
    if (!middle && answer.side && box != nullptr) middle = anchor_of(edge_of(*box, *answer.side));
    if (middle) drawing.push_back({draw::Label{*middle, pen.label}, {pen.role, 0, 0.8}});
}

}  // namespace graze
