#include "graze/script/script.hpp"

#include <fmt/format.h>

#include <mutex>

#include "graze/referee/referee.hpp"
#include "graze/script/interpreter.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::script {
namespace {

class ScriptWorkload final : public Workload {
public:
    ScriptWorkload(const Source& source, std::span<const Pair> pairs)
        : interpreter_(source), pairs_(pairs.begin(), pairs.end()) {}

    /// A pair on which the script fails is dropped, with those after it if that keeps happening.
    void run(std::size_t first, std::size_t count) const override {
        for (std::size_t i = first; i < first + count && !pairs_.empty(); ++i) {
            const std::size_t at = i % pairs_.size();
            try {
                interpreter_.collide(pairs_[at].a, pairs_[at].b);
            } catch (const ScriptError&) {
                const auto failed = pairs_.begin() + static_cast<std::ptrdiff_t>(at);
                pairs_.erase(failed, ++failures_ < 3 ? failed + 1 : pairs_.end());
            }
        }
    }
    void run_empty(std::size_t /*first*/, std::size_t /*count*/) const override {}
    std::size_t size() const override { return max<std::size_t>(pairs_.size(), 1); }

private:
    mutable Interpreter interpreter_;
    mutable std::vector<Pair> pairs_;
    mutable int failures_ = 0;
};

class ScriptRunner final : public Runner {
public:
    explicit ScriptRunner(Source source) : source_(std::move(source)) {
        idle_.push_back(std::make_unique<Interpreter>(source_));
    }

    Answer run(const Pair& pair, Tuning /*tuning*/) const override {
        return {.hit = ask(pair, nullptr)};
    }

    Answer trace(const Pair& pair, Tuning /*tuning*/, Trace& steps) const override {
        LineLog log;
        try {
            const bool hit = ask(pair, &log);
            steps = log.to_trace(source_.name, hit);
            return {.hit = hit};
        } catch (const ScriptError&) {
            steps =
                log.to_trace(source_.name, std::nullopt);  // The way to the error is worth seeing.
            throw;
        }
    }

    std::optional<OperationCounts> count(const Pair& /*pair*/, Tuning /*tuning*/) const override {
        return std::nullopt;
    }
    std::unique_ptr<Workload> prepare(std::span<const Pair> pairs,
                                      Tuning /*tuning*/) const override {
        return std::make_unique<ScriptWorkload>(source_, pairs);
    }
    std::string_view source(std::string_view /*file*/) const override { return source_.text; }
    bool interpreted() const override { return true; }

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
    /// Each thread borrows an interpreter, so that a map never makes the window wait. One that
    /// has failed is not returned, since it may be out of memory.
    bool ask(const Pair& pair, LineLog* log) const {
        std::unique_ptr<Interpreter> interpreter;
        std::unique_lock lock(mutex_);
        if (!idle_.empty()) {
            interpreter = std::move(idle_.back());
            idle_.pop_back();
        }
        lock.unlock();
        if (!interpreter) interpreter = std::make_unique<Interpreter>(source_);
        const bool hit = interpreter->collide(pair.a, pair.b, log);
        lock.lock();
        idle_.push_back(std::move(interpreter));
        return hit;
    }

    Source source_;
    mutable std::mutex mutex_;
    mutable std::vector<std::unique_ptr<Interpreter>> idle_;
};

struct Declaration {
    std::string value;
    std::size_t offset;
};

/// The value of a comment such as `-- pair: box-circle`.
std::optional<Declaration> declared(const Source& source, std::string_view key) {
    for (const std::string_view line : split_lines(source.text)) {
        if (!trimmed(line).starts_with("--")) continue;
        const std::string comment = lower_case(trimmed(trimmed(line).substr(2)));
        if (!comment.starts_with(key) || !trimmed(comment.substr(key.size())).starts_with(':'))
            continue;
        return Declaration{std::string(trimmed(comment.substr(comment.find(':') + 1))),
                           static_cast<std::size_t>(line.data() - source.text.data())};
    }
    return std::nullopt;
}

PairKinds kinds_for(const Source& source, std::optional<PairKinds> fallback) {
    if (const auto line = declared(source, "pair")) {
        if (const auto kinds = pair_named(line->value)) return *kinds;
        source.fail(line->offset, "expected two kinds of shape, as in `-- pair: box-circle`");
    }
    if (const auto kinds = pair_named(path_text(path_from(source.name).stem()))) return *kinds;
    if (!fallback)
        source.fail(0, "say which shapes it takes, with a line such as `-- pair: box-circle`");
    return *fallback;
}

bool touch_rule_for(const Source& source, const Runner& runner, PairKinds kinds) {
    if (const auto line = declared(source, "touching")) {
        if (line->value != "yes" && line->value != "no")
            source.fail(line->offset, "expected `-- touching: yes` or `no`");
        return line->value == "yes";
    }
    if (kinds.lines_only()) return true;
    // A flawed script misses some touching pairs, but a strict one reports next to none.
    Random random;
    int hits = 0;
    for (int asked = 0; asked < 40;) {
        const Pair pair = random_pair(random, kinds, Placement::small_integers);
        if (relation_of(pair.a, pair.b) != Relation::touching) continue;
        ++asked;
        try {
            hits += runner.run(pair, {}).hit ? 1 : 0;
        } catch (const ScriptError& error) {
            if (error.over_limit) return true;
        }
    }
    return hits > 8;
}

}  // namespace

std::shared_ptr<const Algorithm> load(const Source& source, std::optional<PairKinds> fallback) {
    auto runner = std::make_shared<const ScriptRunner>(source);
    const PairKinds kinds = kinds_for(source, fallback);
    Description about{.id = source.name,
                      .name = printable(path_text(path_from(source.name).filename())),
                      .status = Status::unproven,
                      .touching = touch_rule_for(source, *runner, kinds),
                      .precision = Precision::float64,
                      .origin = "Your Lua file, interpreted",
                      .summary = printable(source.name) + " reloads whenever you save it."};
    return std::make_shared<const Algorithm>(Algorithm{std::move(about), kinds.a, kinds.b, false,
                                                       nullptr, source.name, std::move(runner)});
}

std::string starter_for(PairKinds kinds) {
    constexpr std::array fields{
        "at", "from, to", "min, max", "center, radius", "from, to, radius", "points"};
    constexpr std::array places{"at", "from", "min", "center", "from", "points[1]"};
    const auto a = static_cast<std::size_t>(kinds.a);
    const auto b = static_cast<std::size_t>(kinds.b);
    return fmt::format(R"(-- pair: {0}-{1}
-- touching: yes

-- a is a {0} with {2}.
-- b is a {1} with {3}.
-- Every position has x and y. Return true when they meet.
function collide(a, b)
  -- A first guess, which is wrong. The map shows where.
  local dx = b.{5}.x - a.{4}.x
  local dy = b.{5}.y - a.{4}.y
  local distance = math.sqrt(dx * dx + dy * dy)
  return distance <= 50
end
)",
                       name_of(kinds.a), name_of(kinds.b), fields.at(a), fields.at(b), places.at(a),
                       places.at(b));
}

}  // namespace graze::script
