#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <utility>

namespace graze {

/// Runs the latest job on a thread of its own. Starting a job cancels the one before, and
/// never waits for it. A job may publish several results, each replacing the last.
template <class Result>
class Worker {
public:
    using Cancelled = std::function<bool()>;
    using Publish = std::function<void(Result)>;
    using Job = std::function<void(const Cancelled&, const Publish&)>;

    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    ~Worker() {
        {
            const std::lock_guard lock(mutex_);
            closing_ = true;
            ++generation_;
        }
        changed_.notify_one();
        if (thread_.joinable()) thread_.join();
    }

    void start(Job job) {
        {
            const std::lock_guard lock(mutex_);
            waiting_ = std::move(job);
            result_.reset();
            failure_.reset();
            ++generation_;
        }
        if (!thread_.joinable()) thread_ = std::thread([this] { serve(); });
        changed_.notify_one();
    }

    void cancel() {
        if (thread_.joinable()) start({});
    }

    /// True while a job waits or runs, or its result has not been taken.
    bool busy() const {
        const std::lock_guard lock(mutex_);
        return waiting_ || running_ || result_;
    }

    std::optional<Result> take() {
        const std::lock_guard lock(mutex_);
        return std::exchange(result_, std::nullopt);
    }

    /// The message of an exception that ended the latest job.
    std::optional<std::string> take_failure() {
        const std::lock_guard lock(mutex_);
        return std::exchange(failure_, std::nullopt);
    }

private:
    void serve() {
        std::unique_lock lock(mutex_);
        while (true) {
            changed_.wait(lock, [this] { return closing_ || waiting_; });
            if (closing_) return;
            const Job job = std::exchange(waiting_, {});
            const unsigned mine = generation_;
            running_ = true;
            lock.unlock();
            std::optional<std::string> failure;
            try {
                job([&] { return generation_ != mine; },
                    [&](Result result) {
                        const std::lock_guard guard(mutex_);
                        if (generation_ == mine) result_ = std::move(result);
                    });
            } catch (const std::exception& error) {
                failure = error.what();
            }
            lock.lock();
            if (generation_ == mine) failure_ = std::move(failure);
            running_ = false;
        }
    }

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    Job waiting_;
    std::optional<Result> result_;
    std::optional<std::string> failure_;
    std::atomic<unsigned> generation_ = 0;
    bool running_ = false;
    bool closing_ = false;
    std::thread thread_;
};

}  // namespace graze
