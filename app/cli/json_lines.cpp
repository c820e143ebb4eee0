#include "cli/json_lines.hpp"

#include <cmath>
#include <optional>
#include <utility>
#include <variant>

#include "graze/referee/impact.hpp"
#include "graze/referee/rebound.hpp"

namespace graze::cli {
namespace {

JsonText impact_json(const std::optional<Impact>& impact) {
    if (!impact) return std::nullopt;
    // Adding zero turns -0 into 0.
    return JsonText::object()
        .add("t", impact->time)
        .add("point", impact->point)
        .add("surface", -impact->normal + Vec{});
}

JsonText rebound_json(const Pair& pair) {
    const Rebound rebound = rebound_of(pair);
    JsonText object = JsonText::object();
    object.add("velocity", rebound.after.a).add("move", rebound.moves.a);
    if (has_two_free_bodies(pair))
        object.add("velocity_b", rebound.after.b).add("move_b", rebound.moves.b);
    return object.add("impact", impact_json(rebound.impact));
}

}  // namespace

JsonText exact_json(const Pair& pair, const Question& asked) {
    const Contact contact = contact_of(pair.a, pair.b);
    JsonText exact = JsonText::object();
    exact.add("relation", name_of(contact.relation)).add("distance", contact.distance);
    exact.add("depth", contact.depth).add("point_a", contact.point_a);
    exact.add("point_b", contact.point_b).add("normal", contact.normal);
    if (pair.motion) {
        const std::optional<Impact> impact = first_impact(pair.a, pair.b, *pair.motion);
        exact.add("toi", impact ? JsonText(impact->time) : std::nullopt)
            .add("impact", impact_json(impact));
        exact.add("slide",
                  !is_solid(pair.a) ? questions::move().exact_answer(pair).move : std::nullopt);
    }
    if (asked.is_a_bounce() && asked.accepts(pair)) exact.add("bounce", rebound_json(pair));
    exact.add("push", contact.normal * -contact.depth + Vec{});
    if (const auto* ray = std::get_if<SegmentD>(&pair.a))
        exact.add("ray", impact_json(first_hit(*ray, pair.b)));
    return exact;
}

JsonText names_json(Quantities quantities) {
    JsonText names = JsonText::array();
    for (const Quantity quantity : quantities.list()) names.push(name_of(quantity));
    return names;
}

JsonText with_habits(JsonText object, const BounceHabits& habits) {
    const auto fitted = [](std::optional<double> value) {
        return value ? JsonText(std::round(*value * 1000) / 1000) : std::nullopt;
    };
    return object.add("restitution", fitted(habits.restitution()))
        .add("mass_ratio", fitted(habits.mass_ratio))
        .add("wall", !habits.moves_b)
        .add("steers", habits.steers);
}

JsonText result_json(const Algorithm& algorithm, const Judgement& judgement) {
    const Question& question = algorithm.asks();
    JsonText result = JsonText::object();
    result.add("hit", judgement.answer.hit)
        .add("verdict", name_of(judgement.verdict))
        .add("marginal", judgement.marginal);
    question.add_numbers(result, judgement.answer);
    result.add("wrong", names_json(judgement.wrong));
    if (!question.is_a_bounce()) return result;
    return with_habits(result.add("notes", names_json(judgement.notes)), algorithm.habits);
}

}  // namespace graze::cli
