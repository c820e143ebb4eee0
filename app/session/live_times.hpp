#pragma once

#include <memory>
#include <string>
#include <vector>

#include "graze/analysis/timing/timing.hpp"
#include "graze/support/background.hpp"

namespace graze {

/// The running times of the algorithms in view. Users' code has a lane of its own, so that a slow
/// script holds up no other figure.
class LiveTimes {
public:
    explicit LiveTimes(Scheduler& scheduler) : built_in_(scheduler), foreign_(scheduler) {}

    void update(const Pair& pair, const std::vector<Variant>& variants);
    bool busy() const { return built_in_.job.busy() || foreign_.job.busy(); }

    /// Null until it has been timed.
    const Timings::Entry* find(const Variant& variant) const;
    const Timings& built_in() const { return built_in_.timings; }
    /// Why the user's code has no times, if it cannot be timed.
    const std::string& failure() const { return foreign_.failure; }

private:
    struct Lane {
        explicit Lane(Scheduler& scheduler) : job(scheduler) {}
        void update(const Pair& wanted_pair, std::vector<Variant> wanted, bool patient);

        Background<Timings> job;
        std::shared_ptr<LiveTimer> timer = std::make_shared<LiveTimer>();
        Timings timings;
        Pair pair;
        std::vector<Variant> variants;
        bool has_reported = false;
        std::string failure = {};
    };

    Lane built_in_;
    Lane foreign_;
};

}  // namespace graze
