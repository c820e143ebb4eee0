#include "session/lessons/lessons_tab.hpp"

#include <algorithm>
#include <utility>

#include "session/lessons/teaching.hpp"
#include "session/prompts.hpp"

namespace graze {

LessonsTab::LessonsTab(Session& session)
    : PairTab(session,
              {"lessons", "Lessons", "A course on collisions, and homework for teachers."}),
      files(session.jobs),
      tutor(session.jobs),
      homework(session.jobs) {}

const classroom::LessonStep* LessonsTab::step() const {
    const bool shows_a_lesson = is_in_view() && homework.page == Homework::Page::none;
    return shows_a_lesson && course.on_stage(session_.bench) ? &course.step() : nullptr;
}

Tab::Traits LessonsTab::traits() const {
    return {.edits_scene = true,
            .shows_times = step() != nullptr && step()->shows("times"),
            .refits_on_resize = true,
            .has_prose = true};
}

SubjectQuery LessonsTab::subject_query() const {
    return {.step = step(), .attempt = tutor.outcome().algorithm};
}

void LessonsTab::move_pointer(std::optional<Vec> pixel) {
    shows_a_slide() ? course.pad.point_at(session_.bench.camera, pixel) : Tab::move_pointer(pixel);
}

void LessonsTab::press_pointer(Vec pixel, bool with_shift) {
    shows_a_slide() ? course.pad.press(session_.bench.camera, pixel)
                    : Tab::press_pointer(pixel, with_shift);
}

void LessonsTab::enter() {
    course.hide_all = session_.presenting;
}

void LessonsTab::leave() {
    Workbench& bench = session_.bench;
    const bool has_nothing_to_show = bench.document.is_scratch() && bench.scene().bodies.empty();
    bench.verdicts_hidden = session_.presenting;
    bench.document.set_scratch(false);
    if (has_nothing_to_show) bench.go_back();
}

void LessonsTab::fit(draw::Camera& camera) const {
    shows_a_slide() ? camera.fit(course.pad.picture().view, 0.94) : PairTab::fit(camera);
}

void LessonsTab::prepare() {
    Workbench& bench = session_.bench;
    const bool presenting = session_.presenting;
    if (presenting) homework.page = Homework::Page::none;
    if (homework.page != Homework::Page::none) return;
    const bool starts_afresh = std::exchange(course.hide_all, presenting) != presenting;
    if (course.lesson() == nullptr) {
        const std::vector<classroom::Lesson>& all = built_in_lessons();
        // The farthest that the reader has got.
        const auto begun =
            std::find_if(all.rbegin(), all.rend() - 1, [this](const classroom::Lesson& lesson) {
                return progress[key_of(lesson, true)] != Bookmark{};
            });
        open_lesson(session_, *begun);
    }
    if (starts_afresh || !course.on_stage(bench)) course.go_to(bench, course.index());
    course.pad.reveal(!bench.verdicts_hidden);

    const std::optional<classroom::LessonCrowd>& wanted = course.step().crowd;
    if (!wanted || std::exchange(crowds_staged_, course.stagings()) == course.stagings()) return;
    Crowd shapes(wanted->recipe);
    crowds_.clear();
    for (const auto method : wanted->methods)
        crowds_.push_back(play_frame(shapes, 0, {.method = method, .keep_structure = true}));
}

void LessonsTab::collect(double seconds) {
    if (session_.may_change_scene()) files.collect(session_);
    if (is_in_view()) prepare();

    const bool had_run = tutor.outcome().exam != nullptr;
    tutor.update(step() != nullptr ? &course : nullptr, session_.reading_language(), progress,
                 seconds);
    // Its map needs more room than its shapes.
    if (!had_run && tutor.outcome().exam && !session_.pointer.is_down()) refit();
    if (step() != nullptr) progress[course.key()].step = course.index();

    homework.marking.collect();
    if (const auto failure = homework.marking.take_failure())
        inform(session_, "The folder was not marked", *failure);
    if (const auto done = homework.writer.take()) session_.bench.tell(*done);
    if (const auto failure = homework.writer.take_failure())
        inform(session_, "The reports were not written", *failure);
}

}  // namespace graze
