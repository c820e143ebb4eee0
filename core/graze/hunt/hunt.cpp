#include "graze/hunt/hunt.hpp"

#include <fmt/format.h>

#include "graze/hunt/shrink.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

std::vector<PairKinds> kinds_to_try(const Algorithm& algorithm, std::optional<PairKinds> wanted) {
    if (algorithm.first) return {{*algorithm.first, algorithm.second.value(), algorithm.swept}};
    if (wanted) return {{wanted->a, wanted->b, algorithm.swept}};
    std::vector<PairKinds> all;
    for (const Kind a : all_kinds) {
        for (const Kind b : all_kinds) {
            if (algorithm.fits(a, b)) all.push_back({a, b, algorithm.swept});
        }
    }
    return all;
}

/// The few finds that are easiest to read.
class Shortlist {
public:
    void offer(const Pair& pair) {
        entries_.emplace_back(reading_cost(pair), pair);
        std::stable_sort(entries_.begin(), entries_.end(),
                         [](const auto& p, const auto& q) { return p.first < q.first; });
        if (entries_.size() > 4) entries_.pop_back();
    }

    /// Shrinking can get stuck, so it starts from each of them.
    std::optional<Pair> best_shrunk(const std::function<bool(const Pair&)>& still_wrong) const {
        std::optional<Pair> best;
        for (const auto& entry : entries_) {
            Pair shrunk = shrink(entry.second, still_wrong);
            if (!best || reading_cost(shrunk) < reading_cost(*best)) best = std::move(shrunk);
        }
        return best;
    }

private:
    std::vector<std::pair<double, Pair>> entries_;
};

}  // namespace

HuntResult hunt(const Variant& variant, const HuntOptions& options) {
    const std::vector<PairKinds> kinds = kinds_to_try(*variant.algorithm, options.kinds);
    Random random(options.seed);
    HuntResult result;
    Shortlist clear;
    Shortlist marginal;
    std::size_t clear_found = 0;
    for (; result.tried < options.cases && clear_found < 100; ++result.tried) {
        if (options.cancelled && options.cancelled()) return result;
        const Placement placement = all_placements.at(result.tried % all_placements.size());
        const Pair pair = rounded_to(random_pair(random, random.pick(kinds), placement),
                                     variant.tuning.precision);
        const Judgement judgement = judge(variant, pair);
        if (judgement.clearly_wrong()) {
            ++clear_found;
            clear.offer(pair);
        } else if (judgement.marginal && ++result.marginal_found < 500) {
            marginal.offer(pair);
        }
    }
    result.example = (clear_found > 0 ? clear : marginal).best_shrunk([&](const Pair& pair) {
        const Judgement judgement = judge(variant, pair);
        return clear_found > 0 ? judgement.clearly_wrong() : judgement.marginal;
    });
    if (result.example) result.judgement = judge(variant, *result.example);
    return result;
}

std::string summary_of(const HuntResult& result) {
    const std::string tried = count_text(result.tried);
    if (!result.example) return fmt::format("No wrong answer in {} cases.", tried);
    if (result.judgement.marginal) {
        return fmt::format(
            "No clear fault in {} cases. {} were marginally wrong: at touching, or within "
            "rounding of it.",
            tried, count_text(result.marginal_found));
    }
    return fmt::format("Found a {} hit among {} cases, and shrank it.",
                       name_of(result.judgement.verdict), tried);
}

}  // namespace graze
