#include "graze/classroom/lesson.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "graze/classroom/lesson_readers.hpp"
#include "graze/classroom/listing.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::classroom {
namespace {

/// The choice whose cost is least.
std::string cheapest(const std::vector<std::string>& choices,
                     const std::function<std::size_t(std::size_t)>& cost_of) {
    std::pair<std::size_t, std::size_t> best{cost_of(0), 0};
    for (std::size_t i = 1; i < choices.size(); ++i) best = min(best, {cost_of(i), i});
    return choices[best.second];
}

/// As people type one: perhaps with a decimal comma, a true minus sign or a fraction's stroke.
std::optional<double> typed_number(std::string text) {
    if (text.starts_with("−")) text.replace(0, std::string_view("−").size(), "-");
    const std::size_t comma = text.find(',');
    if (comma != std::string::npos)
        text.replace(comma, 1, text.size() - comma == 4 && !text.starts_with("0,") ? "" : ".");
    const std::size_t stroke = text.find('/');
    const std::optional<double> top =
        parse_number(trimmed(std::string_view(text).substr(0, stroke)));
    if (stroke == std::string::npos) return top;
    const std::optional<double> bottom =
        parse_number(trimmed(std::string_view(text).substr(stroke + 1)));
    return top && bottom ? std::optional(*top / *bottom) : std::nullopt;
}

void check(const LessonStep& step, const Quiz& quiz, std::vector<std::string>& mistakes) {
    if (!quiz.check && quiz.about.empty()) return;
    const Pair pair = step.has_a_scene() ? step.pair() : Pair{};
    const std::string truth = quiz.check
                                  ? value_text(run_picture(step.picture).values.at(*quiz.check))
                                  : true_answer(step, quiz, pair, judgements_on(step, pair));
    if (quiz.is_right(truth)) return;
    mistakes.push_back(fmt::format(R"(the stated answer is "{}", and {} gives "{}")", quiz.answer,
                                   quiz.check ? "its check" : "the code", truth));
}

void check(const LessonStep& step, const Task& task, std::vector<std::string>& mistakes) {
    const auto is_met_at = [&](const std::optional<Vec>& place) {
        if (task.done) {
            std::map<std::size_t, Vec> dragged;
            if (place) dragged[0] = *place;
            return run_picture(step.picture, dragged).values.at(*task.done).number != 0;
        }
        Pair pair = step.pair();
        if (place) pair.a = placed_at(pair.a, *place);
        return task_is_met(step, task, pair, judgements_on(step, pair));
    };
    if (is_met_at(std::nullopt)) mistakes.emplace_back("the task is met before anything is moved");
    if (task.solution && !is_met_at(task.solution))
        mistakes.emplace_back("the task's solution does not meet it");
}

void check_plain_code(const LessonStep& step, std::vector<std::string>& mistakes) {
    const auto check_one = [&mistakes](const char* what, const std::string& plain) {
        if (const std::optional<std::string> problem = problem_with_plain_code(plain)) {
            mistakes.push_back(
                fmt::format("the plain {} is not translated, since its {}", what, *problem));
        }
    };
    for (const Block& block : step.words) {
        if (block.kind == Block::Kind::code && block.tag == "plain") check_one("block", block.code);
    }
    if (!step.exercise) return;
    if (step.exercise->starters.contains("plain"))
        check_one("starter", step.exercise->starters.at("plain"));
    if (step.exercise->solutions.contains("plain"))
        check_one("solution", step.exercise->solutions.at("plain"));
}

std::vector<std::string> mistakes_in(const LessonStep& step) {
    std::vector<std::string> mistakes;
    const LivePicture picture = run_picture(step.picture);
    for (std::size_t i = 0; i < picture.values.size(); ++i) {
        if (picture.values[i].type == Returned::Type::nothing)
            mistakes.push_back(fmt::format("{{{{{}}}}} has no value", step.picture.expressions[i]));
    }
    for (const Quiz& quiz : step.quizzes) check(step, quiz, mistakes);
    for (const Task& task : step.tasks) check(step, task, mistakes);
    check_plain_code(step, mistakes);
    return mistakes;
}

}  // namespace

bool Quiz::is_right(const std::string& guess) const {
    if (!choices.empty()) return guess == answer;
    const std::optional<double> given = typed_number(std::string(trimmed(guess)));
    const double wanted = typed_number(answer).value_or(NAN);
    return given && abs(*given - wanted) <= within + 1e-9 * abs(wanted);
}

std::optional<Variant> LessonStep::map_rival() const {
    const bool is_wanted = shows("map") && std::ranges::count(tasks, "disagree", &Task::goal) > 0;
    return is_wanted && variants.size() > 1 ? std::optional(variants[1]) : std::nullopt;
}

const Exercise* Lesson::exercise() const {
    const Exercise* last = nullptr;
    for (const LessonStep& step : steps) {
        if (step.exercise) last = &*step.exercise;
    }
    return last;
}

bool is_lesson(const Source& source) {
    constexpr std::size_t largest_lesson = 4'000'000;
    return source.text.size() < largest_lesson &&
           (is_markdown_lesson(source) ||
            lower_case(source.text).find("\"graze_lesson\"") != std::string::npos);
}

Lesson parse_lesson(Source source) {
    source.expect_utf8();
    return is_markdown_lesson(source) ? parse_markdown_lesson(source) : parse_json_lesson(source);
}

std::vector<Judgement> judgements_on(const LessonStep& step, const Pair& pair) {
    std::vector<Judgement> judgements;
    judgements.reserve(step.variants.size());
    for (const Variant& variant : step.variants) judgements.push_back(judge(variant, pair));
    return judgements;
}

std::string true_answer(const LessonStep& step, const Quiz& quiz, const Pair& pair,
                        std::span<const Judgement> judgements) {
    const std::string& about = quiz.about;
    if (step.crowd) {
        const Crowd crowd(step.crowd->recipe);
        return cheapest(quiz.choices, [&](std::size_t i) {
            return broadphase::find_pairs(crowd.shapes(), {step.crowd->methods[i]}).tests;
        });
    }
    if (about == "relation") return std::string(name_of(relation_of(pair.a, pair.b)));
    const Judgement& judgement = judgements.front();
    if (about == "hit") return judgement.answer.hit ? "yes" : "no";
    if (about == "verdict") return std::string(name_of(judgement.verdict));
    if (about == "side")
        return std::string(judgement.answer.side ? name_of(*judgement.answer.side) : "none");
    return cheapest(quiz.choices, [&](std::size_t i) {
        const OperationCounts counts = step.variants[i].count(pair).value();
        const int total = counts.additions + counts.multiplies + counts.divides +
                          counts.square_roots + counts.comparisons;
        return static_cast<std::size_t>(total);
    });
}

bool task_is_met(const LessonStep& step, const Task& task, const Pair& pair,
                 std::span<const Judgement> judgements) {
    const std::string& goal = task.goal;
    const Judgement& judgement = judgements.front();
    const bool numbers_count = !step.variants.front()->asks().is_yes_or_no();
    if (goal == "wrong")
        return judgement.verdict != Verdict::right || (numbers_count && judgement.at_fault());
    if (goal == "disagree") {
        return std::ranges::any_of(judgements, [&](const Judgement& other) {
            return other.answer.hit != judgement.answer.hit;
        });
    }
    return goal == name_of(judgement.verdict) || goal == name_of(relation_of(pair.a, pair.b));
}

std::vector<std::string> mistakes_in(const Lesson& lesson) {
    std::vector<std::string> mistakes = lesson.warnings;
    for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
        std::vector<std::string> own;
        try {
            own = mistakes_in(lesson.steps[i]);
        } catch (const InputError& error) {
            own = {error.what()};
        }
        for (const std::string& what : own)
            mistakes.push_back(fmt::format("Step {}: {}.", i + 1, what));
    }
    return mistakes;
}

}  // namespace graze::classroom
