#include "graze/analysis/wording.hpp"

#include <fmt/format.h>

#include "graze/referee/impact.hpp"
#include "graze/text/format.hpp"

namespace graze {

std::string measure_text(const Contact& contact) {
    return contact.relation == Relation::overlapping
               ? "depth " + brief_text(contact.depth, 6)
               : "distance " + brief_text(contact.distance, 6);
}

std::string verdict_text(const Judgement& judgement) {
    if (judgement.clearly_wrong())
        return judgement.verdict == Verdict::missed ? "MISSED" : "PHANTOM";
    return std::string(name_of(judgement.verdict)) + (judgement.marginal ? " (marginal)" : "");
}

std::string impact_text(const Pair& pair) {
    const std::optional<Impact> impact = first_impact(pair.a, pair.b, pair.motion.value());
    if (!impact) return "no contact during the step";
    return fmt::format("first contact at t = {}, normal {}", brief_text(impact->time, 6),
                       brief_text(impact->normal, 3));
}

std::optional<std::string> rounding_note(const Pair& pair) {
    const Contact contact = contact_of(pair.a, pair.b);
    const double magnitude = magnitude_of(pair);
    const double off = contact.distance + contact.depth;
    if (off == 0 || off > 1e-14 * magnitude) return std::nullopt;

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
