#include "session/live_times.hpp"

#include <optional>
#include <utility>

namespace graze {

/// A patient lane lets a job report once before a drag replaces it, or a slow one never would.
void LiveTimes::Lane::update(const Pair& wanted_pair, std::vector<Variant> wanted, bool patient) {
    if (std::optional<Timings> latest = job.take()) {
        timings = std::move(*latest);
        failure.clear();
        has_reported = true;
    }
    if (std::optional<std::string> cause = job.take_failure()) {
        failure = std::move(*cause);
        has_reported = true;
    }
    if (wanted == variants && (wanted.empty() || wanted_pair == pair || (patient && !has_reported)))
        return;
    if (types_of(wanted_pair) != types_of(pair)) timings = {};
    if (wanted != variants) failure.clear();
    pair = wanted_pair;
    variants = std::move(wanted);
    has_reported = false;
    if (variants.empty()) return job.cancel();
    job.start(time_live(timer, pair, variants));
}

void LiveTimes::update(const Pair& pair, const std::vector<Variant>& variants) {
    std::vector<Variant> ours;
    std::vector<Variant> theirs;
    for (const Variant& variant : variants)
        (variant->is_foreign() ? theirs : ours).push_back(variant);
    built_in_.update(pair, std::move(ours), false);
    foreign_.update(pair, std::move(theirs), true);
}

const Timings::Entry* LiveTimes::find(const Variant& variant) const {
    const Timings::Entry* entry =
        (variant->is_foreign() ? foreign_ : built_in_).timings.find(variant);
    // One interrupted batch would be the median of fewer.
    return entry != nullptr && entry->mixed.samples().size() >= 3 ? entry : nullptr;
}

}  // namespace graze
