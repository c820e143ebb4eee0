#include "graze/analysis/verdict.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graze/analysis/rounding.hpp"
#include "graze/questions/bounce_faults.hpp"
#include "graze/questions/gauge.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

bool is_at_rest(const Question& question, const Pair& pair) {
    return !question.gauged(pair).motion;
}

/// Whether rounding could turn a hit into a miss here, or a miss into a hit.
bool is_borderline(const Standard& standard, Pair pair) {
    if (!standard.question->needs_motion()) pair.motion.reset();
    const Contact contact = standard.question->deciding_contact(pair);
    const double share = standard.precision == Precision::float32 ? 1e-5 : 1e-12;
    if (contact.distance + contact.depth > share * magnitude_of(pair)) return false;
    return !standard.question->can_gauge(pair) || !is_at_rest(*standard.question, pair) ||
           !touches_plainly(pair, standard.precision);
}

/// Short numbers stay exact until they are divided, or their root is taken.
bool computed_exactly(const Variant& variant, const Pair& pair, const Pair& received) {
    if (!is_at_rest(variant->asks(), received) ||
        relation_of(received.a, received.b) != Relation::touching ||
        !has_short_numbers({received.a, received.b}, variant.tuning.precision))
        return false;
    const std::optional<OperationCounts> counts = variant.count(pair);
    return counts && counts->divides == 0 && counts->square_roots == 0;
}

Judgement judge_bounce(const Standard& standard, const Pair& pair, Answer answer) {
    const Gauge gauge(standard.question->gauged(pair), standard.precision);
    const Remarks remarks = remarks_on_bounce(answer, pair, gauge, standard.habits);
    const Velocities<double> before = velocities_of(pair);
    const Velocities<double> after = velocities_after(answer, before);
    answer.velocity = after.a;
    answer.hit = !(length(after.a - before.a) + length(after.b - before.b) <=
                   1e-5 * (length(before.a) + length(before.b)));
    return {.answer = answer, .wrong = remarks.faults, .notes = remarks.notes};
}

std::optional<Claim> claim_about(const AnswerField& field, const Question& question,
                                 const Answer& answer, const Answer& exact, Quantities wrong) {
    const std::string label(field.label);
    if (!field.quantity) {
        if (!question.asks_for(field)) return std::nullopt;
        return Claim{label, question.brief(answer), question.brief(exact),
                     wrong.empty() ? "no fault" : std::string(name_of(wrong.list().front())),
                     !wrong.empty()};
    }
    const bool is_wrong = wrong.has(*field.quantity);
    if (field.side != nullptr) {
        return Claim{label, std::string(name_of((answer.*field.side).value())),
                     std::string(name_of((exact.*field.side).value())), "", is_wrong};
    }
    if (field.number != nullptr) {
        const double claimed = (answer.*field.number).value();
        const double right = (exact.*field.number).value();
        // A gap of zero beside a depth says nothing, nor a depth of zero beside a gap.
        if (claimed == 0 && right == 0 && !question.is_a_cast() && answer.depth)
            return std::nullopt;
        return Claim{label, brief_text(claimed), brief_text(right),
                     brief_text(abs(claimed - right), 2), is_wrong};
    }
    // A cast's normal is shown as it is drawn, pointing out of b.
    const bool is_turned = question.is_a_cast() && &field == &answer_field::normal;
    const Vec claimed = (answer.*field.vector).value() * (is_turned ? -1.0 : 1.0);
    const Vec right = (exact.*field.vector).value() * (is_turned ? -1.0 : 1.0);
    const double error = length(claimed - right);
    const bool is_tied = answer.hit == exact.hit && !is_wrong && error > 0.01;
    return Claim{is_turned ? "b's normal" : label, brief_text(claimed, 4), brief_text(right, 4),
                 is_tied ? "as good" : brief_text(error, 2), is_wrong};
}

}  // namespace

std::string_view name_of(Verdict verdict) {
    constexpr std::array names{"right", "missed", "phantom"};
    return names.at(static_cast<std::size_t>(verdict));
}

bool true_hit(const Variant& variant, const Pair& pair) {
    return variant->asks().true_hit(variant.received(pair), variant->touching);
}

Contact deciding_contact(const Algorithm& algorithm, const Pair& pair) {
    return algorithm.asks().deciding_contact(pair);
}

Judgement judge(const Standard& standard, const Pair& pair, const Answer& answer) {
    const Question& question = *standard.question;
    if (question.is_a_bounce()) return judge_bounce(standard, pair, answer);
    Judgement judgement{answer, verdict_of(answer.hit, question.true_hit(pair, standard.touching))};
    const bool right = judgement.verdict == Verdict::right;
    judgement.marginal = !right && is_borderline(standard, pair);
    // A ray or sweep that should have missed has no numbers to be compared with.
    if (!has_numbers(answer) || (!right && !is_at_rest(question, pair))) return judgement;
    if (!question.can_gauge(pair)) {
        const double tolerance = question.tolerance_for(pair, standard.precision, standard.skin);
        if (!judgement.marginal) judgement.wrong = question.wrong_in_whole(answer, pair, tolerance);
        return judgement;
    }

    const Gauge gauge(question.gauged(pair), standard.precision);
    judgement.marginal = judgement.marginal || (!right && question.forgives(answer, gauge));
    if (!judgement.marginal) judgement.wrong = question.wrong_in(answer, gauge);
    return judgement;
}

Judgement judge(const Variant& variant, const Pair& pair, const Answer& answer) {
    const Pair received = variant.received(pair);
    Judgement judgement = judge({&variant->asks(), variant->touching, variant.tuning.precision,
                                 variant->skin, variant->habits},
                                received, answer);
    judgement.marginal = judgement.marginal && !computed_exactly(variant, pair, received);
    return judgement;
}

Judgement judge(const Variant& variant, const Pair& pair) {
    return judge(variant, pair, variant.run(pair));
}

std::vector<Claim> claims_of(const Variant& variant, const Pair& pair, const Answer& answer) {
    const Question& question = variant->asks();
    const Answer exact = question.exact_answer(variant.received(pair));
    const Quantities wrong = judge(variant, pair, answer).wrong;
    std::vector<Claim> claims;
    for (const AnswerField* field : answer_field::all) {
        if (!field->is_in(answer) || !field->is_in(exact)) continue;
        if (std::optional<Claim> claim = claim_about(*field, question, answer, exact, wrong)) {
            claims.insert(question.asks_for(*field) ? claims.begin() : claims.end(),
                          std::move(*claim));
        }
    }
    return claims;
}

}  // namespace graze
