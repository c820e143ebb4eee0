#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "graze/support/job.hpp"
#include "graze/support/scheduler.hpp"

namespace graze {

/// Runs one job at a time in the background. Starting a job drops the one before at the end of
/// its present slice, and nothing here ever waits for a slice.
template <class Result>
class Background {
public:
    explicit Background(Scheduler& scheduler) : scheduler_(&scheduler) {}
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background() { cancel(); }

    void start(Job<Result> job) {
        start([&job](const Cancelled& /*unused*/) { return std::move(job); });
    }

    /// For a job whose single slices are long, and so must ask whether they are still wanted.
    void start(const std::function<Job<Result>(Cancelled)>& make) {
        cancel();
        Job<Result> job = make([lane = lane_.get(), mine = lane_->generation.load()] {
            return lane->generation != mine;
        });
        const std::lock_guard lock(lane_->mutex);
        lane_->next = std::move(job);
        lane_->has_next = true;
        lane_->working = true;
        if (!std::exchange(lane_->scheduled, true))
            scheduler_->start([lane = lane_] { return lane->run_slice(); });
    }

    void cancel() {
        const std::lock_guard lock(lane_->mutex);
        ++lane_->generation;
        lane_->next = Job<Result>();
        lane_->has_next = true;
        lane_->working = false;
        lane_->result.reset();
        lane_->failure.reset();
    }

    /// True while a job waits or runs, or its outcome has not been taken.
    bool busy() const {
        const std::lock_guard lock(lane_->mutex);
        return lane_->working || lane_->result || lane_->failure;
    }

    /// The latest result that the job has published, once.
    std::optional<Result> take() {
        const std::lock_guard lock(lane_->mutex);
        return std::exchange(lane_->result, std::nullopt);
    }

    /// The message of an exception that ended the latest job, once.
    std::optional<std::string> take_failure() {
        const std::lock_guard lock(lane_->mutex);
        return std::exchange(lane_->failure, std::nullopt);
    }

private:
    /// Shared with the scheduler, which may still be in a slice when its owner has gone.
    struct Lane {
        std::mutex mutex;
        std::atomic<unsigned> generation = 0;
        Job<Result> next;  ///< An empty one stops the current job.
        bool has_next = false;
        Job<Result> current;  ///< Only run_slice() touches this.
        bool scheduled = false;
        bool working = false;
        std::optional<Result> result;
        std::optional<std::string> failure;

        bool run_slice() {
            std::unique_lock lock(mutex);
            Job<Result> other = std::exchange(next, {});
            const bool replaced = std::exchange(has_next, false);
            const unsigned mine = generation;
            lock.unlock();

            if (replaced) std::swap(current, other);
            other = {};  // Freeing a job can take a while, so it is done without the lock.
            std::optional<std::string> thrown;
            try {
                current.resume();
            } catch (const std::exception& error) {
                thrown = error.what();
            }
            std::optional<Result> published = current.take();

            lock.lock();
            if (generation == mine) {
                if (published) result = std::move(published);
                failure = std::move(thrown);
                working = current.unfinished();
            }
            scheduled = has_next || current.unfinished();
            return scheduled;
        }
    };

    Scheduler* scheduler_;
    std::shared_ptr<Lane> lane_ = std::make_shared<Lane>();
};

}  // namespace graze
