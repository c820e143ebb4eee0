#include <cmath>
#include <numbers>
#include <optional>
#include <string>
#include <string_view>

#include "graze/questions/at_rest.hpp"
#include "graze/questions/gauge.hpp"
#include "graze/questions/sampling/random.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

class PushOut final : public AtRest {
public:
    PushOut()
        : AtRest({.id = "push",
                  .title = "Push-out",
                  .asks = "What is the shortest move that takes a out of b?",
                  .returns = "a vector, or nothing if they do not overlap",
                  .cues = " push pushout mtv resolve separate separation penetration depenetrate ",
                  .cue_strength = 4},
                 {.in_order = {&answer_field::push},
                  .by_name = {&answer_field::depth, &answer_field::point_a, &answer_field::point_b,
                              &answer_field::side, &answer_field::normal}}) {}

    std::optional<bool> touch_rule() const override { return false; }
    /// A push too small to measure is as good as none.
    bool forgives(const Answer& answer, const Gauge& gauge) const override {
        return length(answer.push.value_or(Vec{})) <= gauge.tolerance() &&
               gauge.gap() >= -gauge.tolerance() && answer.hit;
    }

    bool means_a_hit(const Answer& answer) const override { return answer.push != Vec{}; }

    bool has_one_answer(const Pair& pair) const override {
        const Answer exact = exact_answer(pair);
        if (!exact.hit) return true;
        const Gauge gauge(pair, Precision::float32);
        for (int degrees = 10; degrees <= 350; degrees += 5) {
            const Vec other_way =
                rotated(unit(exact.push.value()), degrees * std::numbers::pi / 180);
            if (gauge.way_out(other_way) < exact.depth.value() * 1.0001) return false;
        }
        return true;
    }

    void add_numbers(JsonText& object, const Answer& answer) const override {
        Answer with_a_push = answer;
        with_a_push.push = answer.push.value_or(Vec{});
        AtRest::add_numbers(object, with_a_push);
    }

    std::string brief(const Answer& answer) const override {
        return answer.hit ? brief_text(answer.push.value_or(Vec{}), 3) : "no push";
    }

    Headline headline(const Pair& pair) const override {
        Headline lines = AtRest::headline(pair);
        const Answer exact = exact_answer(pair);
        lines.detail = "They do not overlap, so a needs no push.";
        if (!exact.hit) return lines;
        lines.rest = "push " + brief_text(exact.push.value(), 5);
        lines.detail =
            "The shortest way out for a is " + brief_text(exact.depth.value(), 6) + " long.";
        return lines;
    }

    std::string caption(const Answer& exact) const override {
        return exact.hit ? "push " + brief_text(exact.depth.value(), 4) : AtRest::caption(exact);
    }

    /// An arrow from a's middle, and a where the push leaves it.
    void draw(draw::Drawing& drawing, const Pair& pair, const Answer& answer,
              const Pen& pen) const override {
        if (!answer.hit && pen.is_referee()) return AtRest::draw(drawing, pair, answer, pen);
        draw_side(drawing, pair, answer, pen);
        const Vec push = answer.push.value_or(Vec{});
        const Vec middle = anchor_of(pair.a);
        if (!answer.hit || !std::isfinite(length(push))) {
            drawing.push_back({draw::Label{middle, pen.label}, {pen.role, 0, 0.8}});
            return;
        }
        // The two arrows often lie along one line, so each keeps to a side of it.
        const Vec across = quarter_turn(unit(precedes(push, {}) ? -push : push));
        const Vec from = middle + across * (pen.is_referee() ? -7 * pen.pixel : 7 * pen.pixel);
        if (!is_solid(pair.a)) {
            drawing.push_back({draw::outline_of(translated(pair.a, push)),
                               {pen.role, pen.is_referee() ? 1.25 : 2, 0, true, 0.85}});
        }
        drawing.push_back({draw::Arrow{from, from + push}, {pen.role, 3}});
        drawing.push_back({draw::Label{from + push, pen.label}, {pen.role, 0, 0.8}});
    }
};

}  // namespace

const Question& questions::push() {
    static const PushOut question;
    return question;
}

}  // namespace graze
