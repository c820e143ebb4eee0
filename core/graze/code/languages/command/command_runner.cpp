#include "graze/code/languages/command/command_runner.hpp"

#include <fmt/format.h>

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/code/read/lexer.hpp"
#include "graze/io/input_error.hpp"
#include "graze/io/json_reader.hpp"
#include "graze/platform/platform.hpp"
#include "graze/scene/scene.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

using platform::ProcessOutcome;

Returned returned_from(const JsonNode& node) {
    Returned value{.number = node.value, .text = node.text, .key = node.key};
    switch (node.type) {
        case JsonNode::Type::null: break;
        case JsonNode::Type::boolean: value.type = Returned::Type::boolean; break;
        case JsonNode::Type::number: value.type = Returned::Type::number; break;
        case JsonNode::Type::string: value.type = Returned::Type::text; break;
        case JsonNode::Type::array:
        case JsonNode::Type::object: value.type = Returned::Type::table; break;
    }
    for (const JsonNode& child : node.children) value.items.push_back(returned_from(child));
    return value;
}

Returned word_as_value(std::string_view word) {
    if (word == "true" || word == "false")
        return {Returned::Type::boolean, word == "true" ? 1.0 : 0.0};
    if (is_among(word, " null nil none ")) return {};
    if (const std::optional<double> number = parse_number(word))
        return {Returned::Type::number, *number};
    return {.type = Returned::Type::text, .text = std::string(word)};
}

/// A JSON object, or else words and numbers with any punctuation between them.
std::vector<Returned> values_on(const std::string& line) {
    if (line.starts_with('{')) {
        Source source{"", line};
        return {returned_from(parse_json_document(source))};
    }
    std::vector<Returned> values;
    for (const std::string& word : split_at(line, " \t,[]()\""))
        values.push_back(word_as_value(word));
    return values;
}

/// Reads a program's lines as they come.
struct LineReader {
    const Question& question;
    std::size_t expected;
    std::vector<Reply> replies;
    std::string error;
    std::string pending;
    std::size_t bytes = 0;
    double last_answer = platform::seconds();

    /// Returns false once the program should be stopped.
    bool take(std::string_view chunk) {
        pending += chunk;
        bytes += chunk.size();
        for (std::size_t end = pending.find('\n'); error.empty() && end != std::string::npos;
             end = pending.find('\n')) {
            take_line(lower_case(trimmed(std::string_view(pending).substr(0, end))));
            pending.erase(0, end + 1);
        }
        if (error.empty() && bytes > 4096 + 512 * expected) error = "flooded its output";
        return error.empty();
    }

    void take_line(const std::string& line) {
        if (line.empty()) return;
        if (replies.size() == expected) {
            error = "flooded its output: it printed more lines than there are cases";
            replies.clear();  // They were not answers to anything.
            return;
        }
        Reply reply;
        try {
            reply = reply_from(question, values_on(line));
        } catch (const InputError&) {
            reply = {};
        }
        if (!reply.answer) {
            error = fmt::format("answered case {} with {}, and must print {}", replies.size() + 1,
                                json_quoted(line.substr(0, 40)), question.words.returns);
            return;
        }
        if (!reply.remark.empty()) reply.remark.insert(0, "it ");
        replies.push_back(std::move(reply));
        last_answer = platform::seconds();
    }
};

/// The shell has two statuses for a program that it cannot run, or cannot find.
bool never_ran(const ProcessOutcome& outcome) {
    return outcome.end == ProcessOutcome::End::not_started ||
           (outcome.end == ProcessOutcome::End::exited &&
            (outcome.code == 126 || outcome.code == 127));
}

std::string how_it_ended(const ProcessOutcome& outcome, std::size_t answered, std::size_t expected,
                         double patience) {
    using End = ProcessOutcome::End;
    const std::vector<std::string_view> lines = split_lines(trimmed(outcome.errors));
    const std::string said = lines.empty() ? "" : ": " + std::string(lines.back().substr(0, 200));
    if (outcome.end == End::not_started) return "could not be started" + said;
    const std::string progress = fmt::format("after {} of {} answers", answered, expected);
    if (outcome.end == End::stopped) {
        return answered == expected
                   ? ""
                   : fmt::format("hung or ran too long, and was stopped {} (it has {} s for each)",
                                 progress, patience);
    }
    if (outcome.end == End::signalled)
        return fmt::format("crashed with signal {} {}{}", outcome.code, progress, said);
    if (outcome.code == 0 && answered == expected) return "";
    return fmt::format("exited with status {} {}{}", outcome.code, progress, said);
}

class CommandRunner final : public UserRunner {
public:
    CommandRunner(std::string command, const Question& question, double patience)
        : UserRunner(command),
          command_(std::move(command)),
          question_(question),
          patience_(patience) {}

    /// Whatever went wrong is the error of the first case that has no answer, or else of the last.
    std::vector<Reply> answer_all(std::span<const Pair> pairs, Tuning tuning,
                                  const std::function<bool()>& cancelled) const override {
        if (pairs.empty()) return {};
        std::string input;
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            input += json_of(Case{std::to_string(i + 1), rounded_to(pairs[i], tuning.precision)})
                         .text() +
                     '\n';
        }
        LineReader reader{question_, pairs.size()};
        const double start = platform::seconds();
        const ProcessOutcome outcome = platform::run_process(
            {"sh", "-c", command_}, input,
            [&reader](std::string_view chunk) { return reader.take(chunk); },
            [&] {
                const double now = platform::seconds();
                const bool done = reader.replies.size() == reader.expected;
                return now - reader.last_answer < (done ? 0.5 : patience_) &&
                       now - start < 6 * patience_ && !(cancelled && cancelled());
            });
        reader.take("\n");
        const std::size_t answered = reader.replies.size();
        reader.replies.resize(pairs.size());
        Reply& last = reader.replies[min(answered, pairs.size() - 1)];
        if (answered == 0 && reader.error.empty() && never_ran(outcome))
            last.blame = Reply::Blame::graze;
        last.error = printable(!reader.error.empty()
                                   ? reader.error
                                   : how_it_ended(outcome, answered, pairs.size(), patience_));
        return std::move(reader.replies);
    }

    Capabilities capabilities() const override {
        return {.foreign = true,
                .both_precisions = false,
                .parallel = false,
                .answers_again = false,
                .comparable_times = false,
                .engine = "the shell",
                .is_remote = true};
    }

private:
    std::string command_;
    const Question& question_;
    double patience_;
};

}  // namespace

std::shared_ptr<UserRunner> command_runner(std::string command, const Question& question,
                                           double patience) {
    return std::make_shared<CommandRunner>(std::move(command), question, patience);
}

}  // namespace graze::code
