#include "graze/classroom/grading.hpp"

#include <fmt/format.h>

#include <chrono>

#include "graze/hunt/shrink.hpp"
#include "graze/classroom/exercises.hpp"
#include "graze/script/interpreter.hpp"
#include "graze/platform/platform.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::classroom {
namespace {

class Timer {
public:
    double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Reads a program's lines of `true` and `false` as they come.
struct AnswerReader {
    std::size_t expected;
    std::vector<std::optional<bool>> answers;
    std::string error;
    std::string pending;
    std::size_t bytes = 0;
    Timer since_last;

    /// Returns false once the program should be stopped.
    bool take(std::string_view chunk) {
        pending += chunk;
        bytes += chunk.size();
        for (std::size_t end = pending.find('\n'); error.empty() && end != std::string::npos;
             end = pending.find('\n')) {
            take_line(lower_case(trimmed(std::string_view(pending).substr(0, end))));
            pending.erase(0, end + 1);
        }
        if (error.empty() && bytes > 4096 + 64 * expected) error = "flooded its output";
        return error.empty();
    }

    void take_line(const std::string& line) {
        if (line.empty()) return;
        if (answers.size() == expected) {
            error = "flooded its output: it printed more lines than there are cases";
            answers.clear();  // They were not answers to anything.
        } else if (line == "true" || line == "false") {
            answers.emplace_back(line == "true");
            since_last = {};
        } else {
            error = fmt::format("answered case {} with {}, and must print true or false",
                                answers.size() + 1, json_quoted(line.substr(0, 40)));
        }
    }
};

std::string how_it_ended(const platform::ProcessOutcome& outcome, std::size_t answered, std::size_t expected,
                         double patience) {
    using End = platform::ProcessOutcome::End;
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

}  // namespace

Exam::Exam(PairKinds kinds, TouchRule rule, std::uint64_t seed, std::size_t count)
    : kinds_(kinds), rule_(rule) {
    if (rule == TouchRule::either && kinds.lines_only()) rule_ = TouchRule::hit;
    for (const Case& exercise : exercises(kinds, seed, count)) {
        const Pair& pair = exercise.pair;
        questions_.push_back({pair, relation_of(pair.a, pair.b), Situations(pair),
                              has_collapsed(pair.a) || has_collapsed(pair.b)});
    }
    // In their own order, a case's place in the list would give its answer away.
    Random random(seed);
    for (std::size_t i = questions_.size(); i > 1; --i)
        std::swap(questions_[i - 1], questions_[random.bits() % i]);
}

bool Exam::counts_touching(const Answers& answers) const {
    if (rule_ != TouchRule::either) return rule_ == TouchRule::hit;
    int lead = 0;
    for (std::size_t i = 0; i < answers.size(); ++i) {
        if (answers[i] && questions_[i].relation == Relation::touching)
            lead += *answers[i] ? 1 : -1;
    }
    return lead >= 0;
}

/// A situation explains errors when it covers many of them and few right answers.
Situation Exam::best_explanation(const std::vector<std::size_t>& open,
                                 const std::vector<bool>& wrong) const {
    Situation best = Situation::any;
    double best_score = 0;
    for (std::size_t index = 0; index < situation_count; ++index) {
        const auto situation = static_cast<Situation>(index);
        double met = 0;
        double failed = 0;
        for (const std::size_t i : open) {
            if (!questions_[i].situations.has(situation)) continue;
            ++met;
            failed += wrong[i] ? 1 : 0;
        }
        const double score = failed > 0 ? failed * std::pow(failed / met, 3) : 0;
        if (score <= best_score * 1.1) continue;
        best_score = score;
        best = situation;
    }
    return best;
}

FaultGroup Exam::group_for(Situation situation, bool missed,
                           const std::vector<std::size_t>& members, const Ask& ask) const {
    std::pair<double, std::size_t> plainest{INFINITY, 0};
    for (const std::size_t i : members)
        plainest = min(plainest, {reading_cost(questions_[i].pair), i});
    const Question& start = questions_[plainest.second];
    const auto same_fault = [&](const Pair& pair) {
        return relation_of(pair.a, pair.b) == start.relation && ask(pair) == !missed &&
               Situations(pair).has(situation) && is_fair(pair);
    };
    std::string kind = fault_in_words(situation, missed, kinds_);
    const bool all_touch = std::all_of(members.begin(), members.end(), [&](std::size_t i) {
        return questions_[i].relation == Relation::touching;
    });
    if (rule_ == TouchRule::either && all_touch)
        kind += fmt::format(", but counts touching as a {} elsewhere", missed ? "hit" : "miss");
    return {std::move(kind), members.size(),
            ask ? shrink(start.pair, same_fault, 1500) : start.pair};
}

void Exam::mark(Grade& grade, const Answers& answers, const Ask& ask) const {
    const bool touching_hits = counts_touching(answers);
    std::vector<bool> wrong(answers.size());
    std::array<std::vector<std::size_t>, 2> by_truth;
    grade.cases = grade.wrong = questions_.size();
    for (std::size_t i = 0; i < answers.size(); ++i) {
        if (!answers[i]) continue;
        const Relation relation = questions_[i].relation;
        bool hit =
            relation == Relation::touching ? touching_hits : relation == Relation::overlapping;
        // A shape with no area is all boundary, and a strict test may take it to only touch.
        if (hit && !touching_hits && questions_[i].one_has_collapsed) hit = *answers[i];
        wrong[i] = *answers[i] != hit;
        if (!wrong[i]) --grade.wrong;
        by_truth.at(hit ? 1 : 0).push_back(i);
    }
    for (const bool missed : {true, false}) {
        std::vector<std::size_t>& open = by_truth.at(missed ? 1 : 0);
        while (std::any_of(open.begin(), open.end(), [&](std::size_t i) { return wrong[i]; })) {
            const Situation situation = best_explanation(open, wrong);
            const auto explained = [&](std::size_t i) {
                return questions_[i].situations.has(situation);
            };
            std::vector<std::size_t> members;
            std::copy_if(open.begin(), open.end(), std::back_inserter(members),
                         [&](std::size_t i) { return wrong[i] && explained(i); });
            grade.faults.push_back(group_for(situation, missed, members, ask));
            std::erase_if(open, explained);
        }
    }
    std::stable_sort(grade.faults.begin(), grade.faults.end(),
                     [](const FaultGroup& p, const FaultGroup& q) { return p.count > q.count; });
}

Grade Exam::grade_lua(const std::string& path) const {
    constexpr double allowed_seconds = 5;
    Grade grade{path};
    std::optional<script::Interpreter> interpreter;
    try {
        interpreter.emplace(read_source(path));
    } catch (const InputError& error) {
        grade.error = error.what();
    }
    const Timer timer;
    std::string problem;
    int errors = 0;
    const Ask ask = [&](const Pair& pair) -> std::optional<bool> {
        if (interpreter && timer.seconds() > allowed_seconds) {
            problem = "ran too long, and was stopped after 5 s";
            interpreter.reset();
        }
        try {
            if (interpreter) return interpreter->collide(pair.a, pair.b);
        } catch (const script::ScriptError& error) {
            if (++errors == 1) problem = error.what();
            if (error.over_limit) interpreter.reset();
        }
        return std::nullopt;
    };
    Answers answers;
    for (const Question& question : questions_) answers.push_back(ask(question.pair));
    if (grade.error.empty()) grade.error = problem;
    mark(grade, answers, ask);
    return grade;
}

Grade Exam::grade_command(const std::string& command, double patience) const {
    std::string input;
    for (std::size_t i = 0; i < questions_.size(); ++i)
        input += json_of(Case{std::to_string(i + 1), questions_[i].pair}).text() + '\n';
    AnswerReader reader{questions_.size()};
    const Timer timer;
    const platform::ProcessOutcome outcome = platform::run_process(
        {"sh", "-c", command}, input,
        [&reader](std::string_view chunk) { return reader.take(chunk); },
        [&] {
            const bool done = reader.answers.size() == reader.expected;
            return reader.since_last.seconds() < (done ? 0.5 : patience) &&
                   timer.seconds() < 6 * patience;
        });
    reader.take("\n");
    Grade grade{command};
    grade.error = printable(!reader.error.empty() ? reader.error
                                                  : how_it_ended(outcome, reader.answers.size(),
                                                                 reader.expected, patience));
    mark(grade, reader.answers, {});
    return grade;
}

}  // namespace graze::classroom
