#include "graze/analysis/wording.hpp"

#include <fmt/format.h>

#include "graze/referee/impact.hpp"
#include "graze/scene/shape_json.hpp"
#include "graze/text/format.hpp"

namespace graze {

namespace {

Complaint off_by(const AnswerField& field, double claimed, double exact) {
    if (!std::isfinite(claimed)) return {.how = std::isnan(claimed) ? "not a number" : "infinite"};
    return {.how = fmt::format("too {}", claimed < exact ? field.too_low : field.too_high),
            .by = abs(claimed - exact)};
}

Complaint about_a_vector(const AnswerField& field, Vec claimed, Vec exact) {
    const double excess = length(claimed) / length(exact) - 1;
    const double alignment = dot(unit(claimed), unit(exact));
    if (!std::isfinite(length(claimed))) return {.how = "not a number"};
    const bool only_length = alignment > 0.999 && abs(excess) > 1e-6;
    return only_length ? off_by(field, length(claimed), length(exact))
                       : Complaint{.how = "wrong direction"};
}

const AnswerField* field_for(Quantity quantity) {
    for (const AnswerField* field : answer_field::all) {
        if (field->quantity == quantity) return field;
    }
    return nullptr;
}

}  // namespace

std::string measure_text(const Contact& contact) {
    return contact.relation == Relation::overlapping
               ? "depth " + brief_text(contact.depth, 6)
               : "distance " + brief_text(contact.distance, 6);
}

std::optional<Quantity> main_mistake(Quantities wrong) {
    for (const Quantity quantity :
         {Quantity::t, Quantity::push, Quantity::distance, Quantity::depth, Quantity::normal,
          Quantity::side, Quantity::point}) {
        if (wrong.has(quantity)) return quantity;
    }
    return wrong.empty() ? std::nullopt : std::optional(wrong.list().front());
}

Complaint complaint_about(Quantity quantity, const Answer& answer, const Answer& exact) {
    const AnswerField* field = field_for(quantity);
    if (field == nullptr) return {.how = std::string(name_of(quantity)), .names_it = true};
    if (field->number != nullptr)
        return off_by(*field, (answer.*field->number).value(), (exact.*field->number).value());
    if (!field->too_low.empty()) {
        return about_a_vector(*field, (answer.*field->vector).value(),
                              (exact.*field->vector).value());
    }
    if (field == &answer_field::normal && abs(length(answer.normal.value()) - 1) > 1e-3) {
        return {.how = "normal of length " + brief_text(length(answer.normal.value()), 3),
                .names_it = true};
    }
    return {.how = "wrong " + std::string(name_of(quantity)), .names_it = true};
}

std::string verdict_text(const Judgement& judgement, const Answer& exact) {
    if (judgement.clearly_wrong())
        return judgement.verdict == Verdict::missed ? "MISSED" : "PHANTOM";
    if (const auto quantity = main_mistake(judgement.wrong)) {
        const Complaint complaint = complaint_about(*quantity, judgement.answer, exact);
        return complaint.by ? complaint.how + " by " + brief_text(*complaint.by, 3) : complaint.how;
    }
    if (!judgement.notes.empty())
        return fmt::format("right ({})", name_of(judgement.notes.list().front()));
    return std::string(name_of(judgement.verdict)) + (judgement.marginal ? " (marginal)" : "");
}

std::string verdict_text(const Variant& variant, const Pair& pair, const Judgement& judgement) {
    return verdict_text(judgement, judgement.wrong.empty()
                                       ? Answer{}
                                       : variant->asks().exact_answer(variant.received(pair)));
}

std::string referee_text(const Question& question, const Pair& pair) {
    const Question::Headline lines = question.headline(pair);
    if (lines.rest.empty()) return lines.word;
    return lines.word + (lines.rest.starts_with("at ") ? " " : ", ") + lines.rest;
}

std::string shapes_text(const Pair& pair) {
    const Velocities<double> own = velocities_of(pair);
    return fmt::format("{} {} and {} {}{}{}", noun_for(type_of(pair.a)), brief_text(pair.a),
                       noun_for(type_of(pair.b)), brief_text(pair.b),
                       pair.motion ? ", the first moving by " + brief_text(own.a) : "",
                       pair.motion_b ? " and the second by " + brief_text(own.b) : "");
}

std::string takes_text(const Algorithm& algorithm) {
    std::string shapes =
        algorithm.takes.is_narrowed() ? "a shape with edges and no capsule" : "two shapes";
    if (const std::optional<PairTypes> types = algorithm.types()) {
        shapes = fmt::format("a {} and a{} {}", noun_for(types->a),
                             types->b == ShapeType::outline ? "n" : "", noun_for(types->b));
        if (algorithm.takes(types->a, ShapeType::compound)) {
            shapes = fmt::format("a {} and any solid", algorithm.fits(ShapeType::capsule, types->b)
                                                           ? "shape"
                                                           : noun_for(types->a));
        }
    }
    if (algorithm.habits.moves_b) return shapes + ", each with a \"motion\"";
    // Its shapes have said the rest.
    if (algorithm.asks().is_about_movers() || (algorithm.asks().is_a_bounce() && algorithm.types()))
        return shapes + ", with a \"motion\"";
    const std::string_view needs = algorithm.asks().words.needs;
    return needs.empty() ? shapes : fmt::format("{}, with {}", shapes, needs);
}

std::string impact_text(const Pair& pair) {
    const std::optional<Impact> impact = first_impact(pair.a, pair.b, pair.motion.value());
    if (!impact) return "no contact during the step";
    return fmt::format("first contact at t = {}, where b's normal is {}",
                       brief_text(impact->time, 6), brief_text(-impact->normal, 3));
}

std::optional<std::string> rounding_note(const Pair& pair) {
    const Contact contact = contact_of(pair.a, pair.b);
    const double magnitude = magnitude_of(pair);
    const double off = contact.distance + contact.depth;
    if (off == 0 || off > 1e-14 * magnitude || !questions::overlap().can_gauge(pair))
        return std::nullopt;

    // Scaled to whole numbers, short decimals are exact in doubles, and the referee can judge them.
    double scale = 10;
    for (int places = 1; places <= 22 && magnitude * scale < 0x1p50; ++places, scale *= 10) {
        bool whole = true;
        const Pair scaled = with_each_number({pair.a, pair.b}, [&](double value) {
            const double integer = std::round(value * scale);
            whole = whole && integer / scale == value;
            return integer;
        });
        if (!whole) continue;
        if (relation_of(scaled.a, scaled.b) != Relation::touching) return std::nullopt;
        return fmt::format(
            "As written in decimal these shapes touch. Binary cannot hold those decimals "
            "exactly, and the nearest doubles {} by {}.",
            contact.distance > 0 ? "miss" : "overlap", brief_text(off, 2));
    }
    return std::nullopt;
}

std::string duration_text(double nanoseconds) {
    double value = nanoseconds;
    for (const char* unit : {"ns", "µs", "ms"}) {
        if (value < 999.5) return fmt::format("{:.{}f} {}", value, value < 99.95 ? 1 : 0, unit);
        value /= 1000;
    }
    return fmt::format("{:.1f} s", value);
}

}  // namespace graze
