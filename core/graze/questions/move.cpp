#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include "graze/geometry/moving_parts.hpp"
#include "graze/questions/move_faults.hpp"
#include "graze/questions/question.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "graze/questions/sampling/random_frames.hpp"
#include "graze/referee/solids/moving_solids.hpp"
#include "graze/referee/solids/slide.hpp"
#include "graze/referee/solids/whole.hpp"
#include "graze/text/format.hpp"
#include "graze/text/json_writer.hpp"

namespace graze {
namespace {

std::optional<Slide> slide_in(const Pair& pair) {
    const Pair frame = as_a_movers_frame(pair);
    return slide(frame.a, {}, frame.motion.value(), frame.b);
}

/// A mover has no hit or miss. Each answer counts as a right hit, and is judged by its faults.
class MoveAmongSolids final : public Question {
public:
    MoveAmongSolids()
        : Question({.id = "move",
                    .title = "Move",
                    .asks = "Where does a get to, moving by its motion among solids?",
                    .returns = "the move that it made, as a vector",
                    .needs = "a \"motion\", and a first shape that is convex and has an inside",
                    .cues = " move mover slide ",
                    .cue_strength = 5,
                    .first_half = "moves that are blocked",
                    .second_half = "moves that are free"},
                   {.in_order = {&answer_field::move}}) {}

    bool needs_motion() const override { return true; }
    bool accepts(ShapeType a, ShapeType /*b*/) const override {
        return has_inside(a) && !is_solid(a);
    }
    bool is_symmetric() const override { return false; }
    Answer swapped_back(Answer answer, const Pair& /*pair*/) const override { return answer; }
    std::optional<bool> touch_rule() const override { return false; }

    bool true_hit(const Pair& /*pair*/, bool /*touching*/) const override { return true; }
    Contact deciding_contact(const Pair& /*pair*/) const override { return {}; }
    Answer exact_answer(const Pair& pair) const override {
        const std::optional<Slide> slid = slide_in(pair);
        return {.hit = true, .move = slid ? std::optional(slid->at) : std::nullopt};
    }

    Pair gauged(const Pair& pair) const override { return pair; }
    bool can_gauge(const Pair& /*pair*/) const override { return false; }
    double tolerance_for(const Pair& /*pair*/, Precision /*precision*/,
                         double skin) const override {
        return skin;
    }
    bool numbers_differ(const Answer& first, const Answer& second,
                        const Gauge& /*gauge*/) const override {
        return first.move && second.move && !(length(*first.move - *second.move) <= usual_skin);
    }
    Quantities wrong_in_whole(const Answer& answer, const Pair& pair,
                              double tolerance) const override {
        return faults_in_move(pair, answer.move.value(), tolerance);
    }

    bool means_a_hit(const Answer& /*answer*/) const override { return true; }
    bool can_miss() const override { return false; }

    Pair random_case(Random& random, PairTypes types, Placement placement) const override {
        if (types.b != ShapeType::tiles) return Question::random_case(random, types, placement);
        const bool is_tidy =
            placement == Placement::small_integers || placement == Placement::quarters;
        return random_frame(
            random, {.body = types.a, .has_slopes = random.chance(0.3), .is_tidy = is_tidy});
    }
    std::optional<Pair> exercise_from(Pair placed, Random& random) const override {
        return questions::sweep().exercise_from(std::move(placed), random);
    }
    bool is_uncontested(const Pair& pair) const override {
        return relation_among(pair.a, pieces_in_play(pair.a, 0, pair.b)) != Relation::overlapping;
    }
    std::optional<std::string> problem_with_homework(PairTypes types) const override {
        if (!accepts(types.a, types.b)) return Question::problem_with_homework(types);
        const bool has_a_body = types.a == ShapeType::box || types.a == ShapeType::circle ||
                                types.a == ShapeType::capsule;
        if (has_a_body && types.b == ShapeType::tiles) return std::nullopt;
        return "a mover's pair is box-tiles, circle-tiles or capsule-tiles";
    }
    bool is_in_first_half(const Pair& pair, bool /*hit*/) const override {
        return exact_answer(pair).move != pair.motion;
    }

    void add_numbers(JsonText& object, const Answer& answer) const override {
        object.add("move", answer.move);
    }
    std::string brief(const Answer& answer) const override {
        // Three decimals keep rounding noise such as 1e-12 out of it.
        const Vec move = answer.move.value_or(Vec{}) * 1000;
        return answer.move
                   ? brief_text(Vec{std::round(move.x), std::round(move.y)} / 1000 + Vec{}, 4)
                   : "no move";
    }
    Headline headline(const Pair& pair) const override {
        const std::optional<Slide> slid = slide_in(pair);
        if (!slid || ((slid->is_crushed || slid->push != Vec{}) && !is_uncontested(pair)))
            return {"inside", "", "a begins inside a solid, so no move is judged."};
        if (slid->is_crushed)
            return {"crushed", "", "A moving solid leaves a no way out, so no move is judged."};
        const Answer exact{.move = slid->at};
        if (slid->push != Vec{}) {
            return {"pushed", "move " + brief(exact),
                    "The solids move first, and push a by " + brief({.move = slid->push}) +
                        ". Then it makes its own move."};
        }
        const bool is_free = exact.move == velocities_of(pair).a;
        return {is_free                ? "free"
                : *exact.move == Vec{} ? "blocked"
                                       : "slides",
                "move " + brief(exact),
                is_free ? "Nothing blocks a. Touching stops nothing."
                        : "a hits a surface, and slides along it for the rest of its move."};
    }
    std::string caption(const Answer& exact) const override { return exact.move ? "move" : ""; }

    void draw_setting(draw::Drawing& drawing, const Pair& given) const override {
        const Pair pair = as_a_movers_frame(given);
        const Vec start = anchor_of(pair.a);
        drawing.push_back(
            {draw::Arrow{start, start + pair.motion.value()}, {draw::Role::first, 1.75}});
        // Movers meet the solids where their motions take them.
        const BoxD area = grown_by(
            bounds_of(pair.a), length(size_of(bounds_of(pair.a))) + length(pair.motion.value()));
        for (const Piece& piece : moving_pieces_near(pair.b, area)) {
            drawing.push_back({draw::outline_of(after_its_move(piece).shape),
                               {draw::Role::second, 1.25, 0, true, 0.7}});
        }
    }
    void draw(draw::Drawing& drawing, const Pair& pair, const Answer& answer,
              const Pen& pen) const override {
        if (!answer.move || !std::isfinite(length(*answer.move))) return;
        const Shape there = translated(pair.a, *answer.move);
        drawing.push_back(
            {draw::outline_of(there), {pen.role, pen.is_referee() ? 1.5 : 2.5, 0, true}});
        const BoxD bounds = bounds_of(there);
        drawing.push_back(
            {draw::Label{pen.is_referee() ? Vec{bounds.max.x, bounds.min.y} : center_of(bounds),
                         pen.label},
             {pen.role, 0, 0.8}});
    }
};

}  // namespace

const Question& questions::move() {
    static const MoveAmongSolids question;
    return question;
}

}  // namespace graze
