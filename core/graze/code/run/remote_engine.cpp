#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/code/languages/remote.hpp"
#include "graze/code/run/runtime_errors.hpp"
#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

/// Requests and replies are all doubles.
///
/// A request is an Operation, a plan, a count of rows, an option, the length of the rows, and the
/// rows. A reply has for each call a count and that many values, or else -1, a line and a text. A
/// value is a Tag and what that says follows. A text is its length and its code points. The reply
/// to `load` is the runtime's name, and then true if part of the file was not run.
namespace graze::code {
namespace {

enum class Operation : std::uint8_t { load, call, steps, time, watch };
enum class Tag : std::uint8_t { nothing, no, yes, number, text, table, other };
/// The option of a call. For `time` it is the nanoseconds to spend.
enum class Manner : std::uint8_t { in_bulk, one_by_one, printing };
using End = platform::Exchange::End;

/// A program may be broken in any way, so nothing in a reply is trusted.
class ReplyReader {
public:
    explicit ReplyReader(std::span<const double> numbers) : numbers_(numbers) {}

    bool is_done() const { return numbers_.empty(); }

    Outcome outcome() {
        Outcome outcome{Outcome::Kind::returned};
        if (numbers_.front() < 0) {
            next();
            outcome = {.kind = Outcome::Kind::failed, .line = static_cast<int>(whole())};
            outcome.cause = text();
            return outcome;
        }
        for (std::size_t count = whole(); count > 0 && !is_done(); --count)
            outcome.values.push_back(value(0));
        return outcome;
    }

private:
    double next() {
        if (is_done()) return 0;
        const double number = numbers_.front();
        numbers_ = numbers_.subspan(1);
        return number;
    }

    std::size_t whole() {
        const double number = next();
        return number >= 0 && number < 0x110000 ? static_cast<std::size_t>(number) : 0;
    }

    std::string text() {
        std::string letters;
        for (std::size_t count = whole(); count > 0 && !is_done(); --count)
            append_utf8(letters, static_cast<char32_t>(whole()));
        return valid_utf8(letters);
    }

    Returned value(int depth) {
        const auto tag = static_cast<Tag>(min<std::size_t>(whole(), 255));
        if (tag == Tag::no || tag == Tag::yes)
            return {Returned::Type::boolean, tag == Tag::yes ? 1.0 : 0.0};
        if (tag == Tag::number) return {Returned::Type::number, next()};
        if (tag == Tag::text || tag == Tag::other) {
            return {.type = tag == Tag::text ? Returned::Type::text : Returned::Type::other,
                    .text = text()};
        }
        if (tag != Tag::table || depth > 8) return {};
        Returned table{Returned::Type::table};
        for (std::size_t count = whole(); count > 0 && !is_done(); --count) {
            std::string key = text();
            table.items.push_back(value(depth + 1));
            table.items.back().key = std::move(key);
        }
        return table;
    }

    std::span<const double> numbers_;
};

/// The line that says what went wrong, among what a dying program printed.
std::string_view last_words(std::string_view printed) {
    for (const std::string_view line : split_lines(printed)) {
        if (holds_any(line, {"Error", "Exception", "Assertion", "overflow"}) &&
            !trimmed(line).ends_with(':'))
            return trimmed(line).substr(0, 200);
    }
    return "";
}

Outcome failure_of(const platform::Exchange& exchange, const RemoteLanguage& language) {
    if (exchange.end == End::timed_out) {
        return {
            .kind = Outcome::Kind::timed_out,
            .cause =
                exchange.started
                    ? "stopped after a second on one pair: is there an endless loop?"
                    : "stopped while it loaded: is there an endless loop outside the function?"};
    }
    if (exchange.end == End::out_of_memory) {
        return {
            .kind = Outcome::Kind::failed,
            .cause = fmt::format("stopped at the memory limit of {} MB", platform::most_megabytes)};
    }
    const std::string_view words = last_words(exchange.printed);
    Outcome outcome{
        .kind = Outcome::Kind::failed,
        .cause = words.empty() ? exchange.death : fmt::format("{}: {}", exchange.death, words)};
    if (!exchange.started) language.explain_early_death(exchange.printed, outcome);
    return outcome;
}

Steps::Locals locals_in(const Returned& table) {
    Steps::Locals locals;
    for (const Returned& item : table.items) {
        if (item.type == Returned::Type::boolean) locals[item.key] = item.number != 0;
        if (item.type == Returned::Type::number) locals[item.key] = item.number;
        if (item.type == Returned::Type::text) locals[item.key] = item.text.substr(0, 40);
        if (item.items.size() == 2)
            locals[item.key] = Vec{item.items[0].number, item.items[1].number};
    }
    return locals;
}

class RemoteEngine final : public Engine {
public:
    RemoteEngine(std::shared_ptr<const Entry> entry, const Cancelled& cancelled)
        : entry_(std::move(entry)),
          language_(remote_support_for(entry_->program->language)),
          program_(launch(*entry_, false, cancelled)) {}

    Startup load() override {
        const platform::Exchange exchange = ask(program_, Operation::load, {}, 0);
        if (!exchange.started && exchange.end == End::died) check_runtime(*entry_, program_);
        greeting_ = valid_utf8(exchange.greeting);
        const std::vector<Returned> values = values_in(exchange);
        return {.engine = values.front().text,
                .printed = program_.remark + greeting_,
                .is_partial = values.size() > 1 && values[1].number != 0};
    }

    std::vector<Outcome> call(const Calls& calls, const Cancelled& cancelled) override {
        std::vector<Outcome> outcomes;
        outcomes.reserve(calls.count);
        // Answers that come in bulk are quicker, but do not show which call was the last.
        Manner manner = calls.count == 1    ? Manner::printing
                        : calls.count <= 64 ? Manner::one_by_one
                                            : Manner::in_bulk;
        for (int time_outs = 0; outcomes.size() < calls.count && time_outs < most_time_outs &&
                                !(cancelled && cancelled());) {
            const platform::Exchange exchange =
                ask(program_, calls.is_watched ? Operation::watch : Operation::call, calls,
                    static_cast<double>(manner), outcomes.size(), cancelled);
            for (ReplyReader reader(exchange.reply);
                 !reader.is_done() && outcomes.size() < calls.count;)
                outcomes.push_back(reader.outcome());
            work_microseconds_ += static_cast<std::int64_t>(1e6 * exchange.work);
            if (exchange.end == End::cancelled) break;
            if (!exchange.reply.empty()) has_answered_ = true;
            if (manner != Manner::in_bulk && outcomes.size() < calls.count) {
                outcomes.push_back(failure_of(exchange, language_));
                time_outs += exchange.end == End::timed_out ? 1 : 0;
                if (exchange.end != End::timed_out && always_dies()) {
                    Outcome not_run = outcomes.back();
                    not_run.cause += not_run_mark;
                    outcomes.resize(calls.count, not_run);
                }
            }
            if (manner == Manner::printing) outcomes.back().printed = valid_utf8(exchange.printed);
            manner = Manner::one_by_one;
        }
        for (const Outcome& outcome : outcomes) check_reach(outcome);
        outcomes.resize(calls.count);
        return outcomes;
    }

    Steps steps(const Calls& calls) override {
        if (language_.facts.is_compiled) return {};
        if (language_.tool_facts.steps_need_a_build)
            std::call_once(stepping_, [this] { stepped_ = launch(*entry_, true, {}); });
        const platform::Exchange exchange =
            ask(stepped_.channel ? stepped_ : program_, Operation::steps, calls, 0);
        if (exchange.reply.empty()) return {};
        const std::vector<Returned> values = ReplyReader(exchange.reply).outcome().values;
        Steps steps;
        for (std::size_t i = 0; i + 1 < values.size(); i += 2) {
            steps.last_line = static_cast<int>(std::clamp(values[i].number, 1.0, 1e6));
            steps.lines.push_back({steps.last_line, locals_in(values[i + 1])});
        }
        return steps;
    }

    double time(const Calls& calls) override {
        // No two requests are alike, or a page would give the last time again.
        const double budget = (platform::can_start_programs() ? 2e6 : 8e6) + samples_;
        const double time = values_in(ask(program_, Operation::time, calls, budget)).front().number;
        ++samples_;
        return time;
    }

    double work_seconds() const override { return 1e-6 * static_cast<double>(work_microseconds_); }
    bool is_remote() const override { return true; }

private:
    /// Counts a death. Starting again takes long, and is no use to code that has never answered.
    bool always_dies() {
        constexpr int chances = 12;
        return !has_answered_ && ++deaths_ >= chances;
    }

    /// Code that fails for want of what it was kept from may well be right.
    void check_reach(const Outcome& outcome) const {
        if (outcome.kind != Outcome::Kind::failed) return;
        if (const auto cause =
                out_of_reach(*entry_, outcome.cause, greeting_, program_.is_confined)) {
            throw NotJudged(
                entry_->program->at_line(min(outcome.line, entry_->program->last_line()), *cause));
        }
    }

    platform::Exchange ask(const Launched& program, Operation operation, const Calls& calls,
                           double option, std::size_t skipped = 0,
                           const Cancelled& cancelled = {}) const {
        std::span<const double> rows = calls.rows;
        for (std::size_t i = 0; i < skipped; ++i)
            rows = rows.subspan(1 + static_cast<std::size_t>(rows.front()));
        std::vector<double> request{static_cast<double>(operation), static_cast<double>(calls.plan),
                                    static_cast<double>(calls.count - skipped), option,
                                    static_cast<double>(rows.size())};
        request.insert(request.end(), rows.begin(), rows.end());
        platform::Exchange exchange = program.channel->exchange(request, cancelled);
        if (exchange.end == End::not_started) {
            throw NotJudged(
                printable(fmt::format("{}: its program {}. See that the machine has memory to "
                                      "spare, and that programs can run from TMPDIR.",
                                      entry_->program->source.name, exchange.death)));
        }
        return exchange;
    }

    /// There is at least one.
    std::vector<Returned> values_in(const platform::Exchange& exchange) const {
        const Outcome outcome = exchange.end == End::answered && !exchange.reply.empty()
                                    ? ReplyReader(exchange.reply).outcome()
                                    : failure_of(exchange, language_);
        check_reach(outcome);
        const Program& program = *entry_->program;
        // Neighbours come after the file, and after the few lines that close it.
        if (!exchange.started && outcome.line > std::ranges::count(program.text, '\n') + 3) {
            program.check_brackets();
            throw NotJudged(printable(
                fmt::format("{}: a part of another file that it uses does not load here: {}",
                            program.source.name, outcome.cause)));
        }
        if (outcome.values.empty()) {
            throw program.error_at(min(outcome.line, program.last_line()), outcome.cause);
        }
        return outcome.values;
    }

    std::shared_ptr<const Entry> entry_;
    const RemoteLanguage& language_;
    Launched program_;
    std::string greeting_;  ///< Set by load(), before any call.
    std::once_flag stepping_;
    Launched stepped_;
    std::atomic<int> samples_ = 0;
    std::atomic<std::int64_t> work_microseconds_ = 0;
    std::atomic<int> deaths_ = 0;
    std::atomic<bool> has_answered_ = false;
};

}  // namespace

std::unique_ptr<Engine> remote_engine(std::shared_ptr<const Entry> entry,
                                      const Cancelled& cancelled) {
    return std::make_unique<RemoteEngine>(std::move(entry), cancelled);
}

}  // namespace graze::code
