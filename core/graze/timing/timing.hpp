#pragma once

#include "graze/algorithms/algorithm.hpp"
#include "graze/sampling/generate.hpp"

namespace graze {

/// Recent timings, in nanoseconds per call.
class Series {
public:
    Series() = default;
    explicit Series(std::size_t capacity) : capacity_(capacity) {}

    void add(double nanoseconds);
    const std::vector<double>& samples() const { return samples_; }  ///< Oldest first.
    bool empty() const { return samples_.empty(); }
    double median() const { return median_; }
    double spread() const { return spread_; }  ///< The interquartile range.

    /// Whether the difference is inside the spread.
    bool ties_with(const Series& other) const;

private:
    std::size_t capacity_ = 48;
    std::vector<double> samples_;
    double median_ = 0;
    double spread_ = 0;
};

/// "2.4×", or "best" for the fastest and "tie" inside its spread.
std::string ratio_text(const Series& series, const Series& fastest);

/// Times batches of one workload. A single call is shorter than reading the clock.
class Stopwatch {
public:
    explicit Stopwatch(std::shared_ptr<const Workload> workload, bool empty_loop = false)
        : workload_(std::move(workload)), empty_loop_(empty_loop) {}

    /// Runs the next batch, sized to take about `budget` nanoseconds. Batches walk on through
    /// the workload, so a branch predictor sees all of it.
    double sample(double budget);
    /// Keeps the batch size.
    void replace(std::shared_ptr<const Workload> workload) { workload_ = std::move(workload); }

private:
    std::shared_ptr<const Workload> workload_;
    bool empty_loop_;
    std::size_t cursor_ = 0;
    std::size_t batch_ = 2;
};

/// The kinds that an algorithm is timed on when no pair suggests others.
PairKinds usual_kinds(const Algorithm& algorithm);

/// With nothing else running between batches, a predictor partly learns even 4,096 pairs.
inline constexpr std::size_t bench_pairs = 16'384;

struct BenchResult {
    std::vector<Series> times;  ///< One for each variant.
    Series empty_loop;
};

/// Interleaves the variants on mixed pairs of their usual kinds.
BenchResult bench(std::span<const Variant> variants, std::size_t rounds = 35);

/// The workbench's running figures for one pair.
class LiveTimer {
public:
    struct Entry {
        Variant variant;
        Series this_pair{16};  ///< Short, so that it follows a drag down another branch.
        Series mixed;
        std::optional<Stopwatch> on_this_pair;
        std::optional<Stopwatch> on_mixed;
    };

    /// Keeps the figures of variants that stay, unless the kinds of shape changed. Those that do
    /// not fit are left out: a click can change the pair after a panel has chosen them.
    void aim(const Pair& pair, std::span<const Variant> wanted);
    /// One interleaved round, of about `budget` nanoseconds in all.
    void tick(double budget = 350'000);
    /// True once enough rounds have passed since the last change.
    bool settled() const { return rounds_left_ == 0; }

    const Entry* find(const Variant& variant) const;
    const Series& empty_loop() const { return empty_loop_; }
    /// The vector kernel's time on the same mixed pairs. Empty if these kinds have no kernel.
    const Series& kernel() const { return kernel_; }
    /// Null until something has been timed.
    const Series* fastest(Series Entry::*series) const;

private:
    std::optional<Pair> pair_;
    std::vector<Pair> mixed_;
    std::vector<Entry> entries_;
    std::optional<Stopwatch> on_nothing_;
    Series empty_loop_;
    std::optional<Stopwatch> on_kernel_;
    Series kernel_;
    int rounds_left_ = 0;
};

}  // namespace graze
