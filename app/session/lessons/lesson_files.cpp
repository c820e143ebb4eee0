#include "session/lessons/lesson_files.hpp"

#include <algorithm>
#include <utility>

#include "graze/classroom/html.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"
#include "session/prompts.hpp"

namespace graze {
namespace {

Job<LessonFiles::Loaded> load_lesson(Source source) {
    LessonFiles::Loaded loaded{classroom::parse_lesson(source), source.text};
    co_yield Pause{};
    try {
        loaded.mistakes = joined_text(mistakes_in(loaded.lesson), " ");
    } catch (const InputError& script_error) {
        loaded.mistakes = script_error.what();
    }
    co_return loaded;
}

Job<std::string> export_later(classroom::Lesson lesson, bool with_answers, code::Language language,
                              std::string path) {
    write_atomically(path, handout(lesson, with_answers, language));
    co_return "Exported " + printable(path);
}

}  // namespace

void LessonFiles::open(Source source, bool is_a_file, Command then) {
    is_a_reload_ = false;
    file_ = is_a_file ? std::optional(WatchedFile(source.name)) : std::nullopt;
    then_ = std::move(then);
    job_.start(load_lesson(std::move(source)));
}

bool LessonFiles::reload_if_changed(Session& session) {
    std::optional<WatchedFile>& file = session.lessons.course.file;
    if (job_.busy() || !file || !file->changed()) return false;
    is_a_reload_ = true;
    try {
        job_.start(load_lesson(read_source(file->path())));
    } catch (const InputError& error) {
        session.bench.complain(error.what());
    }
    return true;
}

void LessonFiles::write_handout(classroom::Lesson lesson, bool with_answers,
                                code::Language language, std::string path) {
    handout_.start(export_later(std::move(lesson), with_answers, language, std::move(path)));
}

void LessonFiles::shelve(OwnLesson lesson) {
    const auto twin = std::ranges::find(shelf_, lesson.text, &OwnLesson::text);
    if (twin != shelf_.end()) {
        if (lesson.path.empty()) lesson.path = twin->path;
        if (lesson.made_as.empty()) lesson.made_as = twin->made_as;
        lesson.is_unsaved = (lesson.is_unsaved || twin->is_unsaved) && lesson.path.empty();
    }
    std::erase_if(shelf_, [&lesson](const OwnLesson& other) {
        return other.text == lesson.text || (!other.path.empty() && other.path == lesson.path) ||
               (!other.made_as.empty() && other.made_as == lesson.made_as);
    });
    shelf_.insert(std::ranges::upper_bound(shelf_, lesson.title, {}, &OwnLesson::title), lesson);
}

void LessonFiles::mark_saved(const std::string& text) {
    for (OwnLesson& lesson : shelf_) lesson.is_unsaved = lesson.is_unsaved && lesson.text != text;
}

void LessonFiles::collect(Session& session) {
    if (const auto done = handout_.take()) session.bench.tell(*done);
    if (const auto failure = handout_.take_failure())
        inform(session, "The handout was not written", *failure);
    if (const auto failure = job_.take_failure()) {
        if (is_a_reload_) return session.bench.complain(*failure);
        return inform(session, "The lesson was not opened", *failure);
    }
    std::optional<Loaded> loaded = job_.take();
    Course& course = session.lessons.course;
    if (!loaded || (is_a_reload_ && !course.file)) return;
    const std::optional<WatchedFile>& file = is_a_reload_ ? course.file : file_;
    shelve({loaded->lesson.title, loaded->text, file ? file->path() : ""});
    if (is_a_reload_) {
        course.replace(session.bench, std::move(loaded->lesson));
    } else {
        session.lessons.show();
        session.lessons.homework.page = Homework::Page::none;
        course.open(session.bench, std::move(loaded->lesson), loaded->text);
        course.file = file_;
        if (file_) session.settings.remember(file_->path());
        if (then_) then_(session);
    }
    course.own_text = std::move(loaded->text);
    if (!loaded->mistakes.empty()) session.bench.complain(loaded->mistakes);
}

}  // namespace graze
