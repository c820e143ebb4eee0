#include "graze/classroom/lesson_keys.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "graze/questions/sampling/generate.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::classroom {
namespace {

std::size_t add_expression(PictureCode& picture, const std::string& expression) {
    picture.expressions.push_back(expression);
    return picture.expressions.size() - 1;
}

}  // namespace

std::vector<std::string> parts_between(std::string_view text, char mark) {
    std::vector<std::string> parts;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = min(text.find(mark, at), text.size());
        if (const std::string_view part = trimmed(text.substr(at, end - at)); !part.empty())
            parts.emplace_back(part);
        at = end + 1;
    }
    return parts;
}

std::vector<Entry> KeyReader::entries_in(const std::vector<std::string_view>& lines,
                                         std::string_view keys) const {
    std::vector<Entry> entries;
    for (const std::string_view line : lines) {
        if (trimmed(line).empty()) continue;
        if (line.starts_with(' ') && !entries.empty()) {
            entries.back().value += ' ' + std::string(trimmed(line));
            continue;
        }
        const std::size_t colon = line.find(':');
        const std::string key(trimmed(with_plain_spaces(line.substr(0, colon))));
        if (colon == std::string_view::npos ||
            (!keys.empty() && !is_among(lower_case(key.substr(0, key.find(' '))), keys))) {
            fail(line, "expected `key: value`" +
                           (keys.empty() ? ""
                                         : ", where the key is one of " +
                                               joined_text(parts_between(keys, ' '), ", ")));
        }
        entries.push_back({line, lower_case(key),
                           std::string(trimmed(with_plain_spaces(line.substr(colon + 1))))});
    }
    return entries;
}

double KeyReader::number_in(const Entry& entry, double low, double high) const {
    const std::optional<double> number = parse_number(entry.value);
    if (!number || !(*number >= low && *number <= high))
        fail(entry.line, fmt::format("expected a number from {} to {}", low, high));
    return *number;
}

void KeyReader::read_quiz(std::string_view opening, const std::vector<Entry>& entries,
                          LessonStep& step) const {
    Quiz& question = step.quizzes.emplace_back();
    for (const Entry& entry : entries) {
        if (entry.key == "ask") question.ask = prose_from(entry.value, &step.picture.expressions);
        if (entry.key == "why") question.why = prose_from(entry.value, &step.picture.expressions);
        if (entry.key == "choices") question.choices = parts_between(entry.value, '|');
        if (entry.key == "answer") question.answer = entry.value;
        if (entry.key == "within") question.within = number_in(entry, 0, 1e300);
        if (entry.key == "check") question.check = add_expression(step.picture, entry.value);
    }
    if (question.ask.empty()) fail(opening, "a question needs an `ask:` line");
    if (!question.is_right(question.answer) ||
        (!question.choices.empty() && std::ranges::count(question.choices, question.answer) == 0)) {
        fail(opening,
             "its `answer:` must be a number, or one of its `choices:`, which are parted by |");
    }
}

void KeyReader::read_task(std::string_view opening, const std::vector<std::string_view>& lines,
                          LessonStep& step) const {
    Task& task = step.tasks.emplace_back();
    for (const Entry& entry : entries_in(lines, " ask done solution ")) {
        if (entry.key == "ask") task.ask = prose_from(entry.value, &step.picture.expressions);
        if (entry.key == "done") task.done = add_expression(step.picture, entry.value);
        if (entry.key != "solution") continue;
        const std::vector<std::string> both = parts_between(entry.value, ',');
        if (both.size() != 2) fail(entry.line, "expected x, y");
        task.solution = {number_in({entry.line, "", both[0]}, -1e12, 1e12),
                         number_in({entry.line, "", both[1]}, -1e12, 1e12)};
    }
    if (task.ask.empty() || !task.done)
        fail(opening, "a task needs an `ask:` line and a `done:` line");
}

void KeyReader::read_exercise(std::string_view opening, const std::vector<std::string_view>& lines,
                              LessonStep& step) const {
    Exercise& exercise = step.exercise.emplace();
    std::optional<PairTypes> types;
    for (const Entry& entry : entries_in(lines, " pair question touching hint ")) {
        const std::string value = lower_case(entry.value);
        if (entry.key.starts_with("hint")) {
            exercise.hints.push_back({std::string(trimmed(std::string_view(entry.key).substr(4))),
                                      prose_from(entry.value, nullptr)});
        }
        if (entry.key == "pair") types = pair_named(value);
        if (entry.key == "question") exercise.question = questions::named(value);
        if (exercise.question == nullptr)
            fail(entry.line, "expected one of " + joined_text(questions::ids(), ", "));
        if (entry.key != "touching") continue;
        const std::optional<TouchRule> rule = touch_rule_named(value);
        if (!rule) fail(entry.line, "expected yes, no or either");
        exercise.touching = *rule;
    }
    if (!types) fail(opening, "an exercise needs a line such as `pair: box-circle`");
    exercise.types = *types;
    if (const std::optional<std::string> problem = exercise.problem()) fail(opening, *problem);
}

}  // namespace graze::classroom
