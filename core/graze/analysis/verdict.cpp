#include "graze/analysis/verdict.hpp"

#include "graze/referee/hull.hpp"
#include "graze/referee/impact.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

bool hit_by_rule(const Algorithm& algorithm, const Pair& pair) {
    if (algorithm.swept) return first_impact(pair.a, pair.b, pair.motion.value()).has_value();
    const Relation relation = relation_of(pair.a, pair.b);
    return relation == Relation::overlapping ||
           (relation == Relation::touching && algorithm.touching);
}

}  // namespace

std::string_view name_of(Verdict verdict) {
    constexpr std::array names{"right", "missed", "phantom"};
    return names.at(static_cast<std::size_t>(verdict));
}

bool true_hit(const Variant& variant, const Pair& pair) {
    if (variant.tuning.precision == Precision::float64)
        return hit_by_rule(*variant.algorithm, pair);
    return hit_by_rule(*variant.algorithm, rounded_to(pair, Precision::float32));
}

Contact deciding_contact(const Algorithm& algorithm, const Pair& pair) {
    if (!algorithm.swept) return contact_of(pair.a, pair.b);
    return contact_of_hulls(swept_hull(pair.a, pair.motion.value()), hull_of(pair.b));
}

Judgement judge(const Variant& variant, const Pair& pair) {
    Judgement judgement{variant.run(pair)};
    judgement.verdict = verdict_of(judgement.answer.hit, true_hit(variant, pair));
    if (judgement.verdict == Verdict::right) return judgement;

    Pair received = rounded_to(pair, variant.tuning.precision);
    if (!variant->swept) received.motion.reset();
    const Contact contact = deciding_contact(*variant.algorithm, received);
    const double share = variant.tuning.precision == Precision::float32 ? 1e-5 : 1e-12;
    judgement.marginal = contact.distance + contact.depth <= share * magnitude_of(received);
    return judgement;
}

std::vector<Claim> claims_of(const Variant& variant, const Pair& pair, const Answer& answer) {
    const Pair received = rounded_to(pair, variant.tuning.precision);
    std::vector<Claim> claims;
    const auto add = [&claims](const char* name, std::optional<double> claimed, double exact) {
        if (!claimed || (*claimed == 0 && exact == 0)) return;
        claims.push_back(
            {name, brief_text(*claimed), brief_text(exact), brief_text(abs(*claimed - exact), 2)});
    };
    if (variant->swept) {
        const auto impact = first_impact(received.a, received.b, received.motion.value());
        if (impact) add("time", answer.time, impact->time);
        return claims;
    }
    const Contact contact = contact_of(received.a, received.b);
    add("distance", answer.distance, contact.distance);
    add("depth", answer.depth, contact.depth);
    const auto add_point = [&claims](const char* name, std::optional<Vec> claimed, Vec exact) {
        if (!claimed) return;
        claims.push_back({name, brief_text(*claimed, 4), brief_text(exact, 4),
                          brief_text(length(*claimed - exact), 2)});
    };
    add_point("point on a", answer.point_a, contact.point_a);
    add_point("point on b", answer.point_b, contact.point_b);
    add_point("normal", answer.normal, contact.normal);
    if (answer.side) {
        const Vec outwards = kind_of(pair.a) == Kind::box ? contact.normal : -contact.normal;
        claims.push_back({"side", std::string(name_of(*answer.side)),
                          std::string(name_of(side_facing(outwards)))});
    }
    return claims;
}

}  // namespace graze
