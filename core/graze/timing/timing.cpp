#include "graze/timing/timing.hpp"

#include <fmt/format.h>

#include <chrono>

#include "graze/broadphase/kernels.hpp"

namespace graze {

void Series::add(double nanoseconds) {
    if (samples_.size() == capacity_) samples_.erase(samples_.begin());
    samples_.push_back(nanoseconds);
    std::vector<double> sorted = samples_;
    std::sort(sorted.begin(), sorted.end());
    median_ = sorted[sorted.size() / 2];
    spread_ = sorted[sorted.size() * 3 / 4] - sorted[sorted.size() / 4];
}

bool Series::ties_with(const Series& other) const {
    return abs(median_ - other.median_) <= max(spread_, other.spread_);
}

std::string ratio_text(const Series& series, const Series& fastest) {
    if (&series == &fastest) return "best";
    if (series.ties_with(fastest)) return "tie";
    const double ratio = series.median() / fastest.median();
    return fmt::format("{:.{}f}×", ratio, ratio < 9.95 ? 1 : 0);
}

double Stopwatch::sample(double budget) {
    using Clock = std::chrono::steady_clock;
    // Drawing a frame empties the caches, which is no fault of the algorithm's.
    const std::size_t warm_up = batch_ / 16;
    workload_->run_empty(cursor_, min(warm_up + batch_, workload_->size()));
    if (!empty_loop_) workload_->run(cursor_, warm_up);
    cursor_ += warm_up;

    const Clock::time_point start = Clock::now();
    if (empty_loop_) {
        workload_->run_empty(cursor_, batch_);
    } else {
        workload_->run(cursor_, batch_);
    }
    const std::chrono::duration<double, std::nano> elapsed = Clock::now() - start;
    const double each = max(elapsed.count(), 1.0) / static_cast<double>(batch_);
    cursor_ = (cursor_ + batch_) % workload_->size();
    batch_ = static_cast<std::size_t>(std::clamp(budget / each, 1.0, 1e6));
    return each;
}

PairKinds usual_kinds(const Algorithm& algorithm) {
    return {algorithm.first.value_or(Kind::box), algorithm.second.value_or(Kind::circle),
            algorithm.swept};
}

BenchResult bench(std::span<const Variant> variants, std::size_t rounds) {
    BenchResult result{std::vector<Series>(variants.size(), Series(rounds)), Series(rounds)};
    if (variants.empty()) return result;
    std::vector<Stopwatch> watches;
    std::shared_ptr<const Workload> workload;
    for (const Variant& variant : variants) {
        workload = variant.prepare(mixed_pairs(usual_kinds(*variant.algorithm), bench_pairs));
        watches.emplace_back(workload);
    }
    Stopwatch nothing(workload, true);
    // A processor takes about a millisecond to reach full speed in a new loop of dense arithmetic.
    // The same lead-in finds the batch size.
    const auto settled_sample = [](Stopwatch& watch, double budget) {
        for (int lead_in = 0; lead_in < 3; ++lead_in) watch.sample(budget);
        return watch.sample(budget);
    };
    for (std::size_t round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < watches.size(); ++i)
            result.times[i].add(settled_sample(watches[i], 4e5));
        result.empty_loop.add(settled_sample(nothing, 2e4));
    }
    return result;
}

void LiveTimer::aim(const Pair& pair, std::span<const Variant> wanted) {
    std::vector<Variant> variants;
    std::copy_if(wanted.begin(), wanted.end(), std::back_inserter(variants),
                 [&](const Variant& variant) { return variant->fits(pair); });
    if (!pair_ || kinds_of(*pair_) != kinds_of(pair)) {
        entries_.clear();
        mixed_.clear();
        on_kernel_.reset();
        kernel_ = {};
    }
    const bool moved = pair_ != pair;
    const auto same = [](const Entry& entry, const Variant& variant) {
        return entry.variant == variant;
    };
    if (!moved &&
        std::equal(entries_.begin(), entries_.end(), variants.begin(), variants.end(), same)) {
        return;
    }
    pair_ = pair;
    rounds_left_ = variants.empty() ? 0 : 48 + static_cast<int>(variants.size());

    std::vector<Entry> entries;
    // Copies keep the loop's own overhead as low as it is for mixed pairs.
    const std::vector<Pair> copies(32, pair);
    for (const Variant& variant : variants) {
        const auto old = std::find_if(entries_.begin(), entries_.end(),
                                      [&](const Entry& entry) { return same(entry, variant); });
        Entry& entry = entries.emplace_back(old != entries_.end() ? *old : Entry{variant});
        if (!entry.on_this_pair) {
            entry.on_this_pair.emplace(variant.prepare(copies));
        } else if (moved) {
            entry.on_this_pair->replace(variant.prepare(copies));
        }
    }
    entries_ = std::move(entries);
}

void LiveTimer::tick(double budget) {
    if (settled()) return;
    --rounds_left_;
    const double share = budget / static_cast<double>(2 * entries_.size() + 1);
    bool prepared_one = false;
    for (Entry& entry : entries_) {
        // Preparing mixed pairs takes a while, so each round prepares for one algorithm.
        if (!entry.on_mixed && !std::exchange(prepared_one, true)) {
            if (mixed_.empty()) mixed_ = mixed_pairs(kinds_of(pair_.value()));
            const std::shared_ptr<const Workload> workload = entry.variant.prepare(mixed_);
            entry.on_mixed.emplace(workload).sample(share);
            entry.on_this_pair->sample(share);
            if (&entry == &entries_.front()) on_nothing_.emplace(workload, true).sample(share);
        }
        if (!entry.on_mixed) continue;
        entry.this_pair.add(entry.on_this_pair->sample(share));
        entry.mixed.add(entry.on_mixed->sample(share));
    }
    const auto vector_twin = broadphase::kernel_for(kind_of(pair_->a), kind_of(pair_->b));
    if (vector_twin && !pair_->motion && !on_kernel_ && !prepared_one)
        on_kernel_.emplace(kernel_workload(*vector_twin, mixed_)).sample(share);
    if (on_kernel_) kernel_.add(on_kernel_->sample(min(share, 1e4)));
    if (on_nothing_) empty_loop_.add(on_nothing_->sample(min(share, 1e4)));
}

const LiveTimer::Entry* LiveTimer::find(const Variant& variant) const {
    for (const Entry& entry : entries_) {
        if (entry.variant == variant && !entry.mixed.empty()) return &entry;
    }
    return nullptr;
}

const Series* LiveTimer::fastest(Series Entry::*series) const {
    const Series* best = nullptr;
    for (const Entry& entry : entries_) {
        const Series& times = entry.*series;
        if (!times.empty() && (best == nullptr || times.median() < best->median())) best = &times;
    }
    return best;
}

}  // namespace graze
