#include <atomic>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "graze/code/languages/lua/interpreter.hpp"
#include "graze/code/languages/lua/lua.hpp"
#include "graze/platform/platform.hpp"

namespace graze::code {
namespace {

class LuaEngine final : public Engine {
public:
    explicit LuaEngine(std::shared_ptr<const Entry> entry)
        : entry_(std::move(entry)), chunks_(*entry_) {}

    Startup load() override {
        std::unique_ptr<Interpreter> interpreter = borrow();
        Startup startup = interpreter->startup();
        give_back(std::move(interpreter));
        return startup;
    }

    std::vector<Outcome> call(const Calls& calls, const Cancelled& cancelled) override {
        std::vector<Outcome> outcomes(calls.count);
        std::unique_ptr<Interpreter> interpreter;
        const double* row = calls.rows.data();
        int time_outs = 0;
        for (Outcome& outcome : outcomes) {
            if (time_outs == most_time_outs || (cancelled && cancelled())) break;
            if (!interpreter) interpreter = borrow();
            outcome = calls.is_watched ? interpreter->watched_call(calls.plan, row + 1)
                                       : interpreter->call(calls.plan, row + 1);
            row += 1 + static_cast<std::size_t>(*row);
            if (calls.count == 1) outcome.printed = interpreter->take_printed();
            if (outcome.kind == Outcome::Kind::timed_out) ++time_outs;
            if (interpreter->has_met_a_limit()) interpreter.reset();
        }
        if (interpreter) give_back(std::move(interpreter));
        return outcomes;
    }

    Steps steps(const Calls& calls) override {
        LineLog log(chunks_.own_lines);
        Interpreter(*entry_, chunks_).call(calls.plan, calls.rows.data() + 1, &log);
        return std::move(log.steps);
    }

    /// Each sample takes up the rows where the one before left off.
    double time(const Calls& calls) override {
        std::vector<const double*> rows;
        for (const double* row = calls.rows.data(); rows.size() < calls.count;
             row += 1 + static_cast<std::size_t>(*row))
            rows.push_back(row + 1);
        std::unique_ptr<Interpreter> interpreter = borrow();
        const double span = max(4e5, 4 * platform::clock_tick());
        const double start = platform::nanoseconds();
        double count = 0;
        double elapsed = 0;
        for (; elapsed < span; elapsed = platform::nanoseconds() - start, ++count)
            interpreter->call(calls.plan, rows[turn_++ % rows.size()]);
        give_back(std::move(interpreter));
        return elapsed / count;
    }

    bool is_remote() const override { return false; }

private:
    /// Each thread borrows an interpreter, so that none waits for another.
    std::unique_ptr<Interpreter> borrow() {
        std::unique_lock lock(mutex_);
        if (idle_.empty()) {
            lock.unlock();
            return std::make_unique<Interpreter>(*entry_, chunks_);
        }
        std::unique_ptr<Interpreter> interpreter = std::move(idle_.back());
        idle_.pop_back();
        return interpreter;
    }

    void give_back(std::unique_ptr<Interpreter> interpreter) {
        const std::lock_guard lock(mutex_);
        idle_.push_back(std::move(interpreter));
    }

    std::shared_ptr<const Entry> entry_;
    LuaChunks chunks_;
    std::atomic<std::size_t> turn_ = 0;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Interpreter>> idle_;
};

}  // namespace

std::unique_ptr<Engine> lua_engine(std::shared_ptr<const Entry> entry) {
    return std::make_unique<LuaEngine>(std::move(entry));
}

}  // namespace graze::code
