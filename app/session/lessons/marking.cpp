#include "session/lessons/marking.hpp"

#include <algorithm>
#include <utility>

#include "graze/classroom/ownership.hpp"
#include "graze/platform/platform.hpp"

namespace graze {
namespace {

Job<std::shared_ptr<const classroom::Exam>> set_exam(classroom::Exercise exercise) {
    co_return std::make_shared<const classroom::Exam>(exercise.exam());
}

/// It keeps the exam alive.
Job<classroom::Grade> mark_one(std::shared_ptr<const classroom::Exam> exam, std::string path,
                               code::Access access) {
    Job<classroom::Grade> marking = exam->mark_file(std::move(path), "", std::move(access));
    while (marking.resume()) {
        co_yield Pause{};
    }
    co_return marking.finish();
}

}  // namespace

Marking::Marking(Scheduler& scheduler) : setter_(scheduler) {
    while (lanes_.size() < std::clamp(platform::core_count(), 2U, 8U))
        lanes_.emplace_back(scheduler);
}

void Marking::open(const std::string& folder) {
    submissions_ = classroom::submissions_in({folder});
    access_ =
        classroom::access_for_each(submissions_.files, {folder}, code::Confinement::where_possible);
    folder_ = folder;
    stop();
}

bool Marking::has_unconfined_code() const {
    return std::ranges::any_of(submissions_.files, [](const std::string& file) {
        const std::optional<code::Language> language = code::language_of_file(file);
        return language && !code::is_sandboxed(*language);
    });
}

void Marking::stop() {
    for (Lane& lane : lanes_) {
        lane.job.cancel();
        lane.file.reset();
    }
    setter_.cancel();
    exam_.reset();
    grades_.assign(submissions_.files.size(), {});
    begun_ = done_ = 0;
}

void Marking::start(const classroom::Exercise& exercise) {
    stop();
    setter_.start(set_exam(exercise));
}

void Marking::collect() {
    if (const auto exam = setter_.take()) exam_ = *exam;
    if (!exam_ || !busy()) return;
    for (Lane& lane : lanes_) {
        std::optional<classroom::Grade> grade = lane.job.take();
        if (const std::optional<std::string> failure = lane.job.take_failure()) {
            grade = {.cases = classroom::usual_exam_size,
                     .wrong = classroom::usual_exam_size,
                     .error = *failure,
                     .is_judged = false};
        }
        if (grade && lane.file) {
            grade->name = submissions_.files[*lane.file];
            grades_[*lane.file] = std::move(*grade);
            lane.file.reset();
            ++done_;
        }
        if (lane.file || begun_ == grades_.size()) continue;
        lane.file = begun_;
        lane.job.start(mark_one(exam_, submissions_.files[begun_], access_[begun_]));
        ++begun_;
    }
}

}  // namespace graze
