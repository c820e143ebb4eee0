#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "graze/analysis/timing/stopwatch.hpp"
#include "graze/support/job.hpp"

namespace graze {

/// The shapes that an algorithm is timed on when no pair suggests others.
PairTypes usual_types(const Algorithm& algorithm);

/// The varied pairs that a question's algorithms are timed on.
std::vector<Pair> pairs_to_time(const Question& question, PairTypes types);

struct BenchResult {
    std::vector<Series> times;  ///< One for each variant.
    Series empty_loop;
};

/// Takes turns between the variants, on mixed pairs of their usual shapes.
BenchResult bench(std::span<const Variant> variants, std::size_t rounds = 35);

/// The running figures for one pair.
struct Timings {
    struct Entry {
        Variant variant;
        Series this_pair{16};  ///< Short, so that it follows a drag down another branch.
        Series mixed;
    };

    std::vector<Entry> entries;
    Series empty_loop;
    /// The vector kernel's time on the same mixed pairs. Empty if there is none for them.
    Series kernel;

    /// Null until it has been timed.
    const Entry* find(const Variant& variant) const;
    const Series* fastest(Series Entry::*series) const;
};

/// Keeps Timings up to date as the pair changes.
class LiveTimer {
public:
    /// Keeps the figures of variants that stay, unless the kinds of shape changed. Those that do
    /// not fit the pair are left out. All must answer one question.
    void aim(const Pair& pair, std::span<const Variant> wanted);
    /// Takes the next sample. The variants take turns.
    void tick();
    /// True once enough rounds have passed since the last change.
    bool settled() const { return rounds_left_ == 0; }
    const Timings& timings() const { return timings_; }

private:
    struct Watches {
        Stopwatch this_pair;
        std::optional<Stopwatch> mixed;  ///< Prepared on its first turn.
    };

    std::optional<PairTypes> types_;
    bool times_bounces_ = false;
    std::vector<Pair> mixed_;
    Timings timings_;
    std::vector<Watches> watches_;  ///< For each of the entries.
    std::optional<Stopwatch> on_nothing_;
    std::optional<Stopwatch> on_kernel_;
    int rounds_left_ = 0;
    std::size_t turn_ = 0;
};

/// Aims the timer and runs it until it settles. Only one job at a time may hold a timer.
Job<Timings> time_live(std::shared_ptr<LiveTimer> timer, Pair pair, std::vector<Variant> variants);

}  // namespace graze
