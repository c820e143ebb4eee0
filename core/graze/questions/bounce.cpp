#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>

#include "graze/questions/bounce_faults.hpp"
#include "graze/questions/question.hpp"
#include "graze/questions/sampling/random_bounces.hpp"
#include "graze/referee/rebound.hpp"
#include "graze/text/format.hpp"
#include "graze/text/json_writer.hpp"

namespace graze {
namespace {

/// Three decimals keep rounding noise such as 1e-12 out of it.
std::string rounded_text(Vec v) {
    return brief_text(Vec{std::round(v.x * 1000), std::round(v.y * 1000)} / 1000 + Vec{}, 4);
}

/// The pair as the referee takes it.
Pair with_walls_still(const Pair& pair) {
    return has_two_free_bodies(pair) ? pair : against_a_wall(pair);
}

/// For shapes that overlap, and do not approach.
std::string when_they_part(const Pair& pair) {
    const Vec motion = with_walls_still(pair).motion.value();
    if (motion == Vec{}) return "";
    // From beyond b and backwards, the first contact is the last.
    const double steps = 2 * length(size_of(bounds_of(pair))) / length(motion);
    const std::optional<Impact> last =
        first_impact(translated(pair.a, motion * steps), pair.b, motion * -steps);
    if (!last) return "";
    const std::string count = brief_text(steps * (1 - last->time), 3);
    return fmt::format(" They only touch after {} step{}.", count, count == "1" ? "" : "s");
}

/// Whether the shapes overlap, and two faces are about as near.
bool has_two_ways_out(const Gauge& gauge) {
    const Region::Nearest nearest = gauge.nearest();
    const double reach = 0.004 * length(size_of(gauge.bounds_of_a()));
    const auto finds_another = [&](Vec nudge) {
        return dot(gauge.nearest(nudge * reach).outward, nearest.outward) < 0.99;
    };
    return nearest.gap < 0 &&
           std::ranges::any_of(std::array<Vec, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}},
                               finds_another);
}

/// A bounce is judged by its faults, in bounce_faults.hpp. Its hit is a change of velocity.
class BounceApart final : public Question {
public:
    BounceApart()
        : Question({.id = "bounce",
                    .title = "Bounce",
                    .asks = "a and b may be in contact. What are their velocities afterwards?",
                    .returns = "a's velocity, and then b's unless b is a wall",
                    .needs = "a \"motion\", a first shape that is a circle or a box, and a second "
                             "that is convex",
                    .cues = " bounce bounces rebound reflect deflect elastic impulse ",
                    .cue_strength = 6,
                    .first_half = "shapes that must bounce",
                    .second_half = "shapes that need no bounce"},
                   {.in_order = {&answer_field::velocity, &answer_field::velocity_b},
                    .by_name = {&answer_field::push}}) {}

    bool needs_motion() const override { return true; }
    bool accepts(ShapeType a, ShapeType b) const override {
        return (a == ShapeType::circle || a == ShapeType::box) && !is_solid(b);
    }
    bool is_symmetric() const override { return false; }
    Answer swapped_back(Answer answer, const Pair& /*pair*/) const override { return answer; }
    std::optional<bool> touch_rule() const override { return false; }

    bool true_hit(const Pair& pair, bool /*touching*/) const override {
        return relation_of(pair.a, pair.b) == Relation::overlapping;
    }
    Contact deciding_contact(const Pair& pair) const override { return contact_of(pair.a, pair.b); }
    Answer exact_answer(const Pair& pair) const override {
        const Rebound rebound = rebound_of(pair);
        Answer exact{.hit = rebound.impact.has_value(), .velocity = rebound.after.a};
        if (has_two_free_bodies(pair)) exact.velocity_b = rebound.after.b;
        exact.move = rebound.moves.a;
        if (!rebound.impact) return exact;
        exact.point_b = rebound.impact->point;
        exact.normal = rebound.impact->normal;
        exact.time = rebound.impact->time;
        return exact;
    }

    Pair gauged(const Pair& pair) const override { return {pair.a, pair.b}; }
    bool numbers_differ(const Answer& first, const Answer& second,
                        const Gauge& /*gauge*/) const override {
        const auto differ = [](std::optional<Vec> one, std::optional<Vec> other) {
            return one && other && !(length(*one - *other) <= 0.01 * length(*one) + 1e-4);
        };
        return differ(first.velocity, second.velocity) ||
               differ(first.velocity_b, second.velocity_b);
    }

    bool means_a_hit(const Answer& /*answer*/) const override { return true; }

    Pair random_case(Random& random, PairTypes types, Placement placement) const override {
        return random_bounce(random, types, placement);
    }
    std::optional<Pair> exercise_from(Pair placed, Random& random) const override {
        return random_bounce(random, types_of(placed), Placement::small_integers);
    }
    /// A function may go by where a was a step ago, and its game may never begin a step inside.
    bool is_uncontested(const Pair& pair) const override {
        const Gauge gauge(gauged(pair), Precision::float32);
        const Vec motion = pair.motion.value();
        return !is_too_deep_to_bounce(gauge) && !has_two_ways_out(gauge) &&
               (dot(motion, gauge.nearest().outward) >= 0 || gauge.gap(-motion) > 0);
    }
    bool is_in_first_half(const Pair& pair, bool /*hit*/) const override {
        return true_hit(pair, false) && rebound_of(pair).impact;
    }
    /// Games differ on purpose.
    bool has_one_answer(const Pair& /*pair*/) const override { return false; }

    void add_numbers(JsonText& object, const Answer& answer) const override {
        Question::add_numbers(object, answer);
        if (answer.normal) object.add("surface", -*answer.normal + Vec{});
    }
    std::string brief(const Answer& answer) const override {
        if (!answer.velocity) return "no change";
        return rounded_text(*answer.velocity) +
               (answer.velocity_b ? "  " + rounded_text(*answer.velocity_b) : "");
    }
    Headline headline(const Pair& pair) const override {
        if (is_too_deep_to_bounce(Gauge(gauged(pair), Precision::float32)))
            return {"too deep", "", "a's centre is inside b, so no bounce is judged."};
        const Rebound rebound = rebound_of(pair);
        if (!rebound.impact && !true_hit(pair, false))
            return {"clear", "no bounce", "They do not run into each other in this step."};
        if (!rebound.impact) {
            return {"parting", "no bounce",
                    "They overlap, but do not approach, so the velocities stay." +
                        when_they_part(pair)};
        }
        const std::string of_b =
            has_two_free_bodies(pair) ? " and " + rounded_text(rebound.after.b) : "";
        const double t = rebound.impact->time;
        return {"bounce", "to " + rounded_text(rebound.after.a) + of_b,
                fmt::format("{}, where b's normal is {}. a ends the step at {}.",
                            t > 0 ? "They meet at t = " + brief_text(t, 4) : "They approach",
                            rounded_text(-rebound.impact->normal),
                            rounded_text(anchor_of(pair.a) + rebound.moves.a))};
    }
    std::string caption(const Answer& exact) const override { return exact.hit ? "bounce" : ""; }

    void draw_setting(draw::Drawing& drawing, const Pair& pair) const override {
        const Velocities<double> before = velocities_of(pair);
        const Vec a = anchor_of(pair.a);
        const Vec b = anchor_of(pair.b);
        drawing.push_back({draw::Arrow{a, a + before.a}, {draw::Role::first, 1.75}});
        if (has_two_free_bodies(pair))
            drawing.push_back({draw::Arrow{b, b + before.b}, {draw::Role::second, 1.75}});
    }
    void draw(draw::Drawing& drawing, const Pair& pair, const Answer& answer,
              const Pen& pen) const override {
        const Velocities<double> before = velocities_of(pair);
        const Velocities<double> after = velocities_after(answer, before);
        if (!std::isfinite(length(after.a - after.b))) return;
        const double t = answer.time.value_or(0);
        const Vec a = anchor_of(pair.a) + before.a * t;
        const Vec b = anchor_of(pair.b) + before.b * t;
        const draw::Style style{pen.role, pen.is_referee() ? 2 : 3.0};
        drawing.push_back({draw::Arrow{a, a + after.a}, style});
        if (answer.velocity_b) drawing.push_back({draw::Arrow{b, b + after.b}, style});
        drawing.push_back({draw::Label{a + after.a, pen.label}, {pen.role, 0, 0.8}});
    }
};

}  // namespace

const Question& questions::bounce() {
    static const BounceApart question;
    return question;
}

}  // namespace graze
