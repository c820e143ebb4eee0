#include "session/lessons/tutor.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "graze/code/run/program.hpp"
#include "session/code/scripts.hpp"

namespace graze {
namespace {

code::Language runnable_language(code::Language wanted) {
    if (can_run(wanted)) return wanted;
    return can_run(code::Language::javascript) ? code::Language::javascript
                                               : code::default_language;
}

Job<Tutor::Outcome> judge_attempt(classroom::Exercise exercise,
                                  std::shared_ptr<const classroom::Exam> exam, Source source,
                                  Cancelled cancelled) {
    Tutor::Outcome outcome{exam ? exam : std::make_shared<const classroom::Exam>(exercise.exam())};
    co_yield Pause{};
    try {
        code::Setting setting = outcome.exam->setting_for(source);
        setting.corrections.touching = exercise.pins().touching;
        setting.is_patient = false;
        setting.is_trusted = true;  // Where it cannot be confined, start() has waited for consent.
        setting.cancelled = cancelled;
        Job<std::shared_ptr<const Algorithm>> loading = code::load_in_slices(source, setting);
        while (loading.resume()) {
            co_yield Pause{};
        }
        outcome.algorithm = loading.finish();
    } catch (const InputError& error) {
        const auto* placed = dynamic_cast<const code::ScriptError*>(&error);
        outcome.error = error.what();
        outcome.is_judged = placed != nullptr;
        outcome.line = placed != nullptr ? placed->line : 0;
    }
    if (!outcome.algorithm) co_return outcome;
    co_yield outcome;
    Job<classroom::Grade> marking = outcome.exam->mark(source.name, Variant(outcome.algorithm));
    while (marking.resume()) {
        co_yield Pause{};
    }
    outcome.grade = marking.finish();
    co_return outcome;
}

}  // namespace

void Tutor::begin(const Course& course, code::Language language, const Bookmark& bookmark) {
    exercise_ = course.step().exercise;
    language_ = runnable_language(language);
    lesson_ = course.key();
    const auto& steps = course.lesson()->steps;
    const auto earlier =
        std::count_if(steps.begin(), steps.begin() + static_cast<std::ptrdiff_t>(course.index()),
                      [](const classroom::LessonStep& step) { return step.exercise.has_value(); });
    draft_ = fmt::format("{} {}", earlier + 1, facts_of(language_).id);
    starter_ = exercise_.value().starter_in(language_);
    is_trusted_ = code::is_sandboxed(language_) || course.own_text.empty() ||
                  exercise_.value().starters.empty();
    outcome_ = {};
    replace(bookmark.drafts.contains(draft_) ? bookmark.drafts.at(draft_) : starter_);
}

void Tutor::update(const Course* course, code::Language wanted, Progress& progress,
                   double seconds) {
    if (is_active()) {
        std::map<std::string, std::string>& drafts = progress[lesson_].drafts;
        if (is_the_starter()) drafts.erase(draft_);
        if (!is_the_starter()) drafts[draft_] = text_;
    }
    if (course == nullptr || !course->step().exercise) {
        if (is_active()) job_.cancel();
        exercise_.reset();
        wanted_.reset();
        due_in_.reset();
        outcome_ = {};
        return;
    }
    Bookmark& bookmark = progress[course->key()];
    if (wanted_ != wanted || staging_ != course->stagings()) begin(*course, wanted, bookmark);
    wanted_ = wanted;
    staging_ = course->stagings();
    if (due_in_ && (*due_in_ -= seconds) <= 0) start();
    if (std::optional<Outcome> outcome = job_.take()) {
        // The last mark stays up until there is a new one, so that the text does not jump.
        if (outcome->algorithm && !outcome->grade) outcome->grade = outcome_.grade;
        outcome_ = std::move(*outcome);
    }
    if (const std::optional<std::string> failure = job_.take_failure())
        outcome_ = {.error = *failure, .is_judged = false};
    if (!busy() && outcome_.grade && outcome_.grade->passed()) bookmark.is_done = true;
}

void Tutor::edit(std::string text) {
    text_ = std::move(text);
    job_.cancel();
    due_in_ = facts_of(language_).is_compiled ? 0.5 : 0.25;
}

void Tutor::replace(std::string text) {
    text_ = std::move(text);
    ++revision_;
    start();
}

void Tutor::run() {
    is_trusted_ = true;
    start();
}

void Tutor::start() {
    due_in_.reset();
    if (!is_trusted_ || !exercise_) return job_.cancel();
    job_.start([this](const Cancelled& cancelled) {
        return judge_attempt(exercise_.value(), outcome_.exam,
                             {fmt::format("mine{}", facts_of(language_).extension), text_},
                             cancelled);
    });
}

}  // namespace graze
