#include "graze/analysis/timing/stopwatch.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "graze/platform/platform.hpp"
#include "graze/questions/sampling/random.hpp"

namespace graze {
namespace {

constexpr std::size_t order_length = std::size_t{1} << 19U;
constexpr std::size_t largest_batch = std::size_t{1} << 17U;

}  // namespace

void Series::add(double nanoseconds) {
    if (samples_.size() == capacity_) samples_.erase(samples_.begin());
    samples_.push_back(nanoseconds);
    std::vector<double> sorted = samples_;
    std::sort(sorted.begin(), sorted.end());
    median_ = sorted[sorted.size() / 2];
    spread_ = sorted[sorted.size() * 3 / 4] - sorted[sorted.size() / 4];
}

bool Series::ties_with(const Series& other) const {
    return abs(median_ - other.median_) <=
           min(max(spread_, other.spread_), min(median_, other.median_) / 10);
}

std::string ratio_text(const Series& series, const Series& fastest) {
    if (&series == &fastest) return "best";
    const double ratio = series.median() / fastest.median();
    if (series.ties_with(fastest) || ratio < 1.05) return "tie";
    if (ratio >= 9999.5) return fmt::format("{:.0f}k×", ratio / 1000);
    return fmt::format("{:.{}f}×", ratio, ratio < 9.95 ? 1 : 0);
}

std::span<const std::uint16_t> unlearnable_order() {
    static const std::vector<std::uint16_t> order = [] {
        Random random(timed_pairs);
        std::vector<std::uint16_t> picks(order_length);
        for (std::uint16_t& pick : picks)
            pick = static_cast<std::uint16_t>(random.bits() % timed_pairs);
        return picks;
    }();
    return order;
}

void Stopwatch::replace(std::shared_ptr<const Workload> workload) {
    workload_ = std::move(workload);
    short_order_.clear();
    const std::size_t size = workload_->size();
    if (mode_ != Mode::mixed || size == 0 || size >= timed_pairs) return;
    for (const std::uint16_t pick : unlearnable_order())
        short_order_.push_back(static_cast<std::uint16_t>(pick % size));
}

void Stopwatch::run(std::size_t count) {
    static const std::vector<std::uint16_t> always_the_first(timed_pairs);
    if (mode_ == Mode::empty_loop) return workload_->run_empty(0, count);
    std::span<const std::uint16_t> order =
        mode_ == Mode::mixed ? unlearnable_order() : always_the_first;
    if (!short_order_.empty()) order = short_order_;
    while (count > 0) {
        const std::size_t now = min(count, order.size() - cursor_);
        workload_->run_picked(order.subspan(cursor_, now));
        cursor_ = (cursor_ + now) % order.size();
        count -= now;
    }
}

bool clock_can_time() {
    return platform::clock_tick() < 2.5e6;
}

/// A coarse clock is right only at the moment when it ticks. So this starts at one tick, and counts
/// the calls that fit before a later one.
double Stopwatch::sample_between_ticks(double tick) {
    const double before = platform::nanoseconds();
    double start = before;
    for (; start == before; start = platform::nanoseconds()) run(batch_);
    // A call that takes many ticks has just been timed well enough.
    if (batch_ == 1 && start - before > max(8 * tick, 4e6)) return start - before;
    // Browsers also move each tick about at random, so it takes several.
    const double span = max(3.5 * tick, 7.5e5);
    double elapsed = 0;
    std::size_t batches = 0;
    for (; elapsed < span; elapsed = platform::nanoseconds() - start, ++batches) run(batch_);

    const double each = elapsed / static_cast<double>(batches) / static_cast<double>(batch_);
    const std::size_t used =
        std::exchange(batch_, static_cast<std::size_t>(std::clamp(
                                  span / 32 / each, 1.0, static_cast<double>(largest_batch))));
    // Batches that were far too short have timed the clock.
    return batch_ > 4 * used ? sample_between_ticks(tick) : each;
}

double Stopwatch::sample(double budget) {
    if (const auto own = mode_ == Mode::empty_loop ? std::nullopt : workload_->time_itself())
        return *own;
    // Other work has emptied the caches since the last batch, which is no fault of the algorithm's.
    workload_->run_empty(0, workload_->size());
    if (platform::clock_tick() > 1000) return sample_between_ticks(platform::clock_tick());
    run(batch_ / 16);
    const double start = platform::nanoseconds();
    run(batch_);
    const double each = max(platform::nanoseconds() - start, 1.0) / static_cast<double>(batch_);
    batch_ = static_cast<std::size_t>(
        std::clamp(budget / each, 1.0, static_cast<double>(min(8 * batch_, largest_batch))));
    return each;
}

}  // namespace graze
