#pragma once

#include <coroutine>
#include <exception>
#include <functional>
#include <optional>
#include <utility>

namespace graze {

/// Asked between pieces of work. Returning true abandons it.
using Cancelled = std::function<bool()>;

/// What a job yields when it has nothing new to show.
struct Pause {};

/// Thrown where a wait is needed and impossible, as for a worker's answer in a page. The same call
/// will succeed later. It is no std::exception, so nothing takes it for a failure.
struct NotYet {};

/// Returns false if the action must be tried again in a later slice. The action must change nothing
/// until it has all that it waits for.
template <class Action>
bool try_now(const Action& action) {
    try {
        action();
        return true;
    } catch (const NotYet&) {
        return false;
    }
}

/// Long work that runs a slice at a time, so that it can live on a thread or between frames.
///
/// A job is a coroutine. `co_yield Pause{}` ends a slice, `co_yield result` also publishes a
/// result so far, and `co_return result` publishes the last. It outlives the call that made it,
/// so it takes its arguments by value.
template <class Result>
class [[nodiscard]] Job {
public:
    struct promise_type {
        std::optional<Result> latest;
        std::exception_ptr failure;

        Job get_return_object() { return Job(Handle::from_promise(*this)); }
        std::suspend_always initial_suspend() { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        std::suspend_always yield_value(Pause /*nothing*/) { return {}; }
        std::suspend_always yield_value(const Result& so_far) {
            latest = so_far;
            return {};
        }
        void return_value(Result result) { latest = std::move(result); }
        void unhandled_exception() { failure = std::current_exception(); }
    };

    Job() = default;
    Job(Job&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
    Job& operator=(Job&& other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~Job() {
        if (handle_) handle_.destroy();
    }

    bool unfinished() const { return handle_ && !handle_.done(); }

    /// Runs one slice, and passes on what that throws. Returns whether there is more to do.
    bool resume() {
        if (!unfinished()) return false;
        handle_.resume();
        if (handle_.promise().failure) std::rethrow_exception(handle_.promise().failure);
        return unfinished();
    }

    /// The latest result, once.
    std::optional<Result> take() {
        return handle_ ? std::exchange(handle_.promise().latest, std::nullopt) : std::nullopt;
    }

    /// Runs all the slices that are left, here and now.
    Result finish() {
        while (resume()) continue;
        return take().value();
    }

private:
    using Handle = std::coroutine_handle<promise_type>;
    explicit Job(Handle handle) : handle_(handle) {}

    Handle handle_;
};

}  // namespace graze
