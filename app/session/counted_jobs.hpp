#pragma once

#include <atomic>
#include <memory>
#include <utility>

#include "graze/support/scheduler.hpp"

namespace graze {

/// Passes work on to the host's scheduler, and knows whether any of it still needs a frame.
class CountedJobs final : public Scheduler {
public:
    explicit CountedJobs(Scheduler& inner) : inner_(inner) {}

    void start(Slice slice) override {
        ++count_->running;
        inner_.start([slice = std::move(slice), count = count_] {
            if (slice()) return true;
            count->has_news = true;
            --count->running;
            return false;
        });
    }

    /// Call it just before the results are collected.
    void begin_frame() { count_->has_news = false; }
    /// Whether a job is running, or has ended since this frame began.
    bool busy() const { return count_->running > 0 || count_->has_news; }

private:
    /// A slice may outlive the session.
    struct Count {
        std::atomic<int> running = 0;
        std::atomic<bool> has_news = false;
    };

    Scheduler& inner_;
    std::shared_ptr<Count> count_ = std::make_shared<Count>();
};

}  // namespace graze
