#include "graze/questions/cast.hpp"

#include <fmt/format.h>

#include <cmath>

#include "graze/questions/checks.hpp"
#include "graze/referee/solids/surroundings.hpp"
#include "graze/text/format.hpp"
#include "graze/text/json_writer.hpp"

namespace graze {

Cast::Cast(Words question_words)
    : Question(question_words,
               {.in_order = {&answer_field::t, &answer_field::point, &answer_field::normal},
                .by_name = {&answer_field::side}}) {}

Answer Cast::swapped_back(Answer answer, const Pair& pair) const {
    if (answer.normal) answer.normal = -*answer.normal + Vec{};
    // It was found with a standing still.
    if (answer.point_b)
        answer.point_b = *answer.point_b + pair.motion.value() * answer.time.value_or(0);
    return answer;
}

Answer Cast::exact_answer(const Pair& pair) const {
    const std::optional<Impact> impact = impact_of(pair);
    if (!impact) return {};
    return {.hit = true,
            .side = exact_side(pair, -impact->normal),
            .point_b = impact->point,
            .normal = impact->normal,
            .time = impact->time};
}

Quantities Cast::wrong_in(const Answer& answer, const Gauge& gauge) const {
    Quantities wrong;
    if (!answer.hit || !answer.time) return wrong;
    // A time is right when the shapes meet then, and had not gone through each other before.
    const double tolerance = gauge.tolerance();
    const Vec move = gauge.motion() * *answer.time;
    const bool at_once = length_squared(move) <= tolerance * tolerance;
    const bool in_time =
        gauge.gap(move) <= tolerance && (at_once || gauge.path_gap(move) >= -tolerance);
    wrong.add_if(!in_time, Quantity::t);
    // The rest is judged where the contact really is.
    const Vec to_contact = in_time ? move : gauge.motion() * gauge.first_contact();
    if (!answer.point_b && !answer.normal && !answer.side) return wrong;
    wrong.add_if(answer.point_b && !gauge.is_on_b(*answer.point_b), Quantity::point);
    // From in or on b, any point of b passes, and any normal.
    if (gauge.gap() <= tolerance) return wrong;
    wrong.add_if(answer.point_b && !gauge.is_on_a(*answer.point_b, to_contact), Quantity::point);

    wrong.add_if(answer.side && !side_fits(*answer.side, gauge, to_contact), Quantity::side);
    if (!answer.normal) return wrong;
    const Vec outward = -*answer.normal;
    const bool from_behind =
        gauge.meets_a_bare_line() && dot(outward, gauge.motion()) > 2 * tolerance &&
        normal_fits(-outward, gauge, to_contact) && gauge.way_out(-outward) < -tolerance;
    wrong.add_if(!normal_fits(outward, gauge, to_contact) || from_behind, Quantity::normal);
    return wrong;
}

Quantities Cast::wrong_in_whole(const Answer& answer, const Pair& pair, double tolerance) const {
    Quantities wrong;
    if (!answer.hit || !answer.time) return wrong;
    wrong.add_if(!std::isfinite(*answer.time), Quantity::t);
    if (!wrong.empty()) return wrong;
    const Pair path = gauged(pair);
    const Vec move = path.motion.value() * *answer.time;
    const std::vector<Obstacle> obstacles =
        obstacles_for(path.a, path.b, grown_by(box_between(Vec{}, move), tolerance), 0);
    const auto is_passed = [&](const Obstacle& obstacle) {
        return obstacle.entry({}, move, tolerance).has_value();
    };
    const Surroundings there(obstacles, move, tolerance);
    const std::vector<Vec> normals = there.normals();
    wrong.add_if(
        normals.empty() || (length(move) > tolerance && std::ranges::any_of(obstacles, is_passed)),
        Quantity::t);
    if (!wrong.empty() || !answer.normal || within_distance(path.a, path.b, tolerance))
        return wrong;
    // It must face the body from a piece that is touched, and no edge may be more open to the air.
    const Vec outward = -*answer.normal;
    const auto is_faced = [&](const Obstacle& obstacle) {
        const double step = 1e3 * tolerance + 1e-3 * obstacle.radius();
        return obstacle.gap(move) <= tolerance &&
               obstacle.gap(move + outward * step) > -tolerance &&
               !obstacle.entry(move - quarter_turn(outward) * step,
                               quarter_turn(outward) * (2 * step), tolerance + 1e-3 * step);
    };
    const Vec exposed = exposed_normal(outward, path.a, path.b, move);
    wrong.add_if(!(abs(length(outward) - 1) <= 1e-3) || std::ranges::none_of(obstacles, is_faced) ||
                     length(exposed - outward) > 1e-3,
                 Quantity::normal);
    return wrong;
}

bool Cast::means_a_hit(const Answer& answer) const {
    // NaN is no way to say miss, so it is judged as a time.
    return answer.time && !(*answer.time < 0 || *answer.time > 1);
}

bool Cast::is_uncontested(const Pair& pair) const {
    const Pair start = gauged(pair);
    return relation_of(start.a, start.b) == Relation::separate;
}

bool Cast::numbers_differ(const Answer& first, const Answer& second, const Gauge& gauge) const {
    const double apart = first.time && second.time ? abs(*first.time - *second.time) : 0;
    return !(apart * length(gauge.motion()) <= 2 * gauge.tolerance()) ||
           (first.time > 0.0 && first.normal && second.normal &&
            !(length(*first.normal - *second.normal) <= 0.02));
}

void Cast::add_numbers(JsonText& object, const Answer& answer) const {
    if (needs_motion()) object.add("toi", answer.time);
    Question::add_numbers(object, {.side = answer.side,
                                   .distance = answer.distance,
                                   .depth = answer.depth,
                                   .point_a = answer.point_a});
    if (answer.point_b) object.add("point", *answer.point_b);
    if (answer.normal) object.add("normal", *answer.normal);
    object.add("t", answer.time);
    if (answer.normal) object.add("surface", -*answer.normal + Vec{});
}

std::string Cast::brief(const Answer& answer) const {
    if (!answer.hit) return "no hit";
    std::string text = answer.time ? "t " + brief_text(*answer.time, 3) : "hit";
    if (!answer.normal) return text;
    // Two decimals keep rounding noise such as 1e-08 out of a direction.
    const Vec outward = *answer.normal * -100;
    return text + "  " + brief_text(Vec{std::round(outward.x), std::round(outward.y)} / 100, 3);
}

Question::Headline Cast::headline(const Pair& pair) const {
    const std::optional<Impact> impact = impact_of(pair);
    if (!impact) return {"no hit", "", "From t = 0 to t = 1, a never meets b."};
    const std::string where = fmt::format(
        "At {}, where b's normal is {}", brief_text(impact->point), brief_text(-impact->normal, 3));
    return {"hit", "at t = " + brief_text(impact->time, 6),
            is_uncontested(pair) ? where : "It starts in or on b, so any normal will do."};
}

std::string Cast::caption(const Answer& exact) const {
    return exact.hit ? "t = " + brief_text(exact.time.value(), 4) : "";
}

void Cast::draw(draw::Drawing& drawing, const Pair& pair, const Answer& answer,
                const Pen& pen) const {
    const Pair path = gauged(pair);
    const bool referee = pen.is_referee();
    const Shape there =
        translated(path.a, path.motion.value() * (answer.hit ? answer.time.value_or(1) : 1));
    Vec at = anchor_of(there);
    if (answer.hit && std::isfinite(length(at))) {
        if (type_of(there) != ShapeType::point && !is_solid(there)) {
            drawing.push_back(
                {draw::outline_of(there), {pen.role, referee ? 1.5 : 2.5, 0, !referee}});
        }
        at = answer.point_b ? *answer.point_b : contact_of(there, path.b).point_a;
        // The algorithm's arrow is the longer, so that its head shows beyond the referee's.
        if (answer.normal) {
            drawing.push_back(
                {draw::Arrow{at, at - *answer.normal * (1 + length(at)), referee ? 40.0 : 64},
                 {pen.role, referee ? 2 : 3.0}});
        }
        drawing.push_back(
            {draw::Dot{at, referee ? 3.5 : 7}, {pen.role, referee ? 0 : 2.0, referee ? 1 : 0.01}});
        if (answer.normal && !referee && std::isfinite(length(*answer.normal)))
            at = at - unit(*answer.normal) * (64 * pen.pixel);
    }
    const BoxD* box = box_with_sides(pair);
    if (!referee && answer.side && box != nullptr)
        drawing.push_back({draw::outline_of(edge_of(*box, *answer.side)), {pen.role, 4}});
    drawing.push_back({draw::Label{at, pen.label}, {pen.role, 0, 0.8}});
}

}  // namespace graze
