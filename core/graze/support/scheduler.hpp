#pragma once

#include <deque>
#include <functional>
#include <utility>

namespace graze {

/// Decides where and when the slices of background work run.
class Scheduler {
public:
    /// Does a little work, and returns whether there is more.
    using Slice = std::function<bool()>;

    virtual ~Scheduler() = default;
    /// Calls `slice` until it returns false, but never from within this call.
    virtual void start(Slice slice) = 0;
};

/// A scheduler with no threads. Its owner runs the slices, as between two frames.
class TurnTaking final : public Scheduler {
public:
    void start(Slice slice) override { waiting_.push_back(std::move(slice)); }

    /// Runs the slice that has waited longest. Returns false if there was none.
    bool run_one() {
        if (waiting_.empty()) return false;
        Slice slice = std::move(waiting_.front());
        waiting_.pop_front();
        if (slice()) waiting_.push_back(std::move(slice));
        return true;
    }

private:
    std::deque<Slice> waiting_;
};

}  // namespace graze
