#include "graze/script/lua_runner.hpp"

#include <functional>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/script/interpreter.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::script {
namespace {

class LuaWorkload final : public Workload {
public:
    LuaWorkload(const Source& source, const Question& question, std::span<const Pair> pairs)
        : interpreter_(source), question_(question), pairs_(pairs.begin(), pairs.end()) {}

    /// A pair on which the script fails is dropped, with those after it if that keeps happening.
    void run(std::size_t first, std::size_t count) const override {
        for (std::size_t i = first; i < first + count && !pairs_.empty(); ++i) {
            const std::size_t at = i % pairs_.size();
            try {
                interpreter_.ask(question_, pairs_[at]);
            } catch (const ScriptError&) {
                const auto failed = pairs_.begin() + static_cast<std::ptrdiff_t>(at);
                pairs_.erase(failed, ++failures_ < 3 || at == 0 ? failed + 1 : pairs_.end());
            }
        }
    }

    void run_empty(std::size_t /*first*/, std::size_t /*count*/) const override {}
    std::size_t size() const override { return max<std::size_t>(pairs_.size(), 1); }

private:
    mutable Interpreter interpreter_;
    const Question& question_;
    mutable std::vector<Pair> pairs_;
    mutable int failures_ = 0;
};

class LuaRunner final : public Runner {
public:
    LuaRunner(Source source, const Question& question)
        : source_(std::move(source)), question_(question) {
        idle_.push_back(std::make_unique<Interpreter>(source_));
    }

    Answer run(const Pair& pair, Tuning tuning) const override {
        return ask(pair, tuning, nullptr).answer.value();
    }

    Answer trace(const Pair& pair, Tuning tuning, Trace& steps) const override {
        LineLog log;
        try {
            const std::optional<Answer> answer = ask(pair, tuning, &log).answer;
            steps = log.to_trace(source_.name, answer);
            return answer.value();
        } catch (const ScriptError&) {
            // The way to the error is worth seeing.
            steps = log.to_trace(source_.name, std::nullopt);
            throw;
        }
    }

    /// A case that reaches a limit ends the batch, since each like it would take as long.
    std::vector<Reply> answer_all(std::span<const Pair> pairs, Tuning tuning,
                                  const std::function<bool()>& cancelled) const override {
        std::vector<Reply> replies(pairs.size());
        for (std::size_t i = 0; i < pairs.size() && !(cancelled && cancelled()); ++i) {
            try {
                replies[i] = ask(pairs[i], tuning, nullptr);
            } catch (const ScriptError& error) {
                replies[i].error = error.what();
                if (error.over_limit) break;
            }
        }
        return replies;
    }

    std::optional<OperationCounts> count(const Pair& /*pair*/, Tuning /*tuning*/) const override {
        return std::nullopt;
    }

    std::unique_ptr<Workload> prepare(std::span<const Pair> pairs,
                                      Tuning /*tuning*/) const override {
        return std::make_unique<LuaWorkload>(source_, question_, pairs);
    }

    bool interpreted() const override { return true; }
    Capabilities capabilities() const override {
        return {.foreign = true,
                .both_precisions = false,
                .parallel = false,
                .comparable_times = false,
                .engine = "Lua 5.4"};
    }

    std::string_view source(std::string_view /*file*/) const override { return source_.text; }

    Listing listing(std::string_view file) const override {
        Listing lines{std::string(file), {}, true};
        for (const std::string_view line : split_lines(source_.text)) {
            std::string code;
            for (const char c : line.substr(0, 1000)) code.append(c == '\t' ? 4 : 1, c);
            lines.lines.push_back({static_cast<int>(lines.lines.size()) + 1, printable(code)});
        }
        return lines;
    }

private:
    /// Each thread borrows an interpreter, so that none waits for another. One that has failed is
    /// not returned, since it may be out of memory.
    Reply ask(const Pair& pair, Tuning tuning, LineLog* log) const {
        std::unique_ptr<Interpreter> interpreter;
        std::unique_lock lock(mutex_);
        if (!idle_.empty()) {
            interpreter = std::move(idle_.back());
            idle_.pop_back();
        }
        lock.unlock();
        if (!interpreter) interpreter = std::make_unique<Interpreter>(source_);
        Reply reply = interpreter->ask(question_, rounded_to(pair, tuning.precision), log);
        lock.lock();
        idle_.push_back(std::move(interpreter));
        return reply;
    }

    Source source_;
    const Question& question_;
    mutable std::mutex mutex_;
    mutable std::vector<std::unique_ptr<Interpreter>> idle_;
};

}  // namespace

std::shared_ptr<const Runner> lua_runner(Source source, const Question& question) {
    return std::make_shared<const LuaRunner>(std::move(source), question);
}

}  // namespace graze::script
