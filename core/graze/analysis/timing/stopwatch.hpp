#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "graze/algorithms/algorithm.hpp"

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
    /// Whether the difference is inside the spread, and under a tenth. A noisy series must not
    /// swallow a clear difference.
    bool ties_with(const Series& other) const;

private:
    std::size_t capacity_ = 48;
    std::vector<double> samples_;
    double median_ = 0;
    double spread_ = 0;
};

/// "2.4×", or "best" for the fastest, or "tie".
std::string ratio_text(const Series& series, const Series& fastest);

/// Few enough to stay in the processor's cache, so that the memory is not what is timed.
inline constexpr std::size_t timed_pairs = 4096;

/// Indices below timed_pairs, in an order far too long for a branch predictor to learn.
std::span<const std::uint16_t> unlearnable_order();

/// Whether the clock is fine enough to time anything without holding a page up.
bool clock_can_time();

/// Times batches of one workload. A single call is shorter than reading the clock.
class Stopwatch {
public:
    enum class Mode : std::uint8_t {
        one_pair,  ///< The workload's first, again and again.
        mixed,     ///< Its timed_pairs, in the unlearnable order.
        empty_loop
    };

    Stopwatch(std::shared_ptr<const Workload> workload, Mode mode) : mode_(mode) {
        replace(std::move(workload));
    }

    /// Runs the next batch, sized to take about `budget` nanoseconds.
    double sample(double budget);
    /// Keeps the batch size.
    void replace(std::shared_ptr<const Workload> workload);

private:
    void run(std::size_t count);
    double sample_between_ticks(double tick);

    std::shared_ptr<const Workload> workload_;
    Mode mode_;
    std::vector<std::uint16_t> short_order_;  ///< For a workload of fewer than timed_pairs.
    std::size_t cursor_ = 0;
    std::size_t batch_ = 64;
};

}  // namespace graze
