#include "session/lessons/teaching.hpp"

#include <filesystem>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "graze/text/escape.hpp"
#include "session/case_link.hpp"
#include "session/files.hpp"
#include "session/prompts.hpp"
#include "session/view_file.hpp"

namespace graze {
namespace {

void show_homework(Session& session, Homework::Page page) {
    session.lessons.show();
    session.lessons.homework.page = page;
    // A notice about what was on show before would cover the form or the marks.
    Notice& notice = session.bench.notice;
    if (page != Homework::Page::none && !notice.is_problem) notice = {};
}

/// Without the folders above the one that was chosen.
std::vector<classroom::Grade> grades_to_save(const Marking& marking) {
    std::vector<classroom::Grade> grades = marking.grades();
    const std::filesystem::path above = path_from(marking.folder()).parent_path();
    for (classroom::Grade& grade : grades) {
        if (!above.empty()) grade.name = path_text(path_from(grade.name).lexically_relative(above));
    }
    return grades;
}

Job<std::string> write_reports_later(std::vector<classroom::Grade> grades, std::string title,
                                     PageForLinks page, std::string path) {
    std::vector<NamedFile> files = page.reports(grades, title);
    co_yield Pause{};
    files.push_back({"whole class.html", grade_report(grades, title, page.linker())});
    co_yield Pause{};
    write_atomically(path, zip_of(files));
    co_return "Saved " + printable(path);
}

OwnLesson assignment_on_the_form(const Session& session) {
    const Homework& homework = session.lessons.homework;
    classroom::Exercise exercise = homework.exercise;
    if (!homework.starter.empty())
        exercise.starters[std::string(facts_of(session.reading_language()).id)] = homework.starter;
    const std::string title = trimmed(homework.title).empty() ? "Homework" : homework.title;
    const std::string wording =
        trimmed(homework.wording).empty() ? usual_wording(exercise) : homework.wording;
    return {.title = title,
            .text = assignment_text(title, wording, exercise),
            .made_as = fmt::format("{} {} {}", code::pair_id(exercise.types),
                                   exercise.question->words.id, title),
            .is_unsaved = true};
}

}  // namespace

void open_lesson(Session& session, const classroom::Lesson& lesson) {
    show_homework(session, Homework::Page::none);
    const Bookmark bookmark = session.lessons.progress[key_of(lesson, true)];
    session.lessons.course.open(session.bench, lesson);
    if (!session.presenting) session.lessons.course.go_to(session.bench, bookmark.step);
}

void open_own_lesson(Session& session, const OwnLesson& lesson) {
    if (!lesson.path.empty()) return open_file(session, lesson.path);
    session.lessons.files.open({lesson.title, lesson.text}, false);
}

void go_to_step(Session& session, std::size_t index) {
    session.lessons.homework.page = Homework::Page::none;
    session.lessons.course.go_to(session.bench, index);
}

void make_a_guess(Session& session, const std::string& guess) {
    session.lessons.course.guess = guess;
    session.bench.verdicts_hidden = false;
}

void read_in_language(Session& session, code::Language language) {
    session.settings.code_language = facts_of(language).id;
    ++session.lessons.homework.starter_revision;
}

void show_failing_case(Session& session, const Pair& pair) {
    Workbench& bench = session.bench;
    const Overlays overlays = bench.overlays;
    bench.open(Document(scene_of(pair, bench.scene().title)));
    bench.document.set_scratch(true);
    bench.overlays = overlays;
    bench.selected = 0;
    bench.pinned = 1;
}

void start_exercise_again(Session& session) {
    ask(session, "Start again?", "The exercise's first code would take the place of yours.",
        {{"Start again", [](Session& later) { later.lessons.tutor.start_again(); }}, {"Cancel"}});
}

void save_attempt(Session& session) {
    const Tutor& tutor = session.lessons.tutor;
    if (!tutor.is_active()) return;
    ask_and_write(session, "Save the code",
                  fmt::format("mine{}", facts_of(tutor.language()).extension), Written::program,
                  tutor.text());
}

void start_assignment(Session& session) {
    show_homework(session, Homework::Page::setting);
}

std::string starter_on_the_form(const Session& session) {
    const Homework& homework = session.lessons.homework;
    if (!homework.starter.empty() || homework.exercise.problem()) return homework.starter;
    return homework.exercise.starter_in(session.reading_language());
}

void change_exercise(Session& session, const classroom::Exercise& exercise) {
    Homework& homework = session.lessons.homework;
    const bool is_marking = homework.page == Homework::Page::marking;
    classroom::Exercise& changed = is_marking ? homework.marked : homework.exercise;
    changed = {exercise.types, exercise.question, exercise.touching};
    PairTypes& types = changed.types;
    if (exercise.question->is_about_movers()) types.b = ShapeType::tiles;
    if (!exercise.question->is_about_movers() && types.b == ShapeType::tiles)
        types.b = ShapeType::box;
    if (exercise.question == &questions::ray()) types.a = ShapeType::segment;
    ++homework.starter_revision;
    if (!is_marking) return;
    homework.marking.stop();
    homework.selected.reset();
}

void finish_assignment(Session& session) {
    if (const std::optional<std::string> problem = session.lessons.homework.exercise.problem())
        throw InputError(*problem);
    const OwnLesson made = assignment_on_the_form(session);
    const AssignmentFields& form = session.lessons.homework;
    session.lessons.files.open({"the assignment", made.text}, false, [made, form](Session& later) {
        later.lessons.files.shelve(made);
        later.lessons.homework.last_made = form;
        later.bench.tell(
            "This is what students will see. Hand it out with Share, or File, Save as a web "
            "page. Save the lesson too, for marking.");
    });
}

void shelve_the_form(Session& session) {
    Homework& homework = session.lessons.homework;
    if (homework.has_the_same_fields(homework.last_made)) return;
    OwnLesson draft = assignment_on_the_form(session);
    draft.made_as.clear();  // Only the teacher may replace an assignment.
    session.lessons.files.shelve(std::move(draft));
    homework.last_made = static_cast<const AssignmentFields&>(homework);
}

void save_lesson(Session& session) {
    const Course& course = session.lessons.course;
    const std::string& text = course.own_text;
    std::string bytes = text;
    // Graze does not edit a lesson, so a file's copy is the same file, in whatever encoding.
    std::error_code absent;
    if (course.file && std::filesystem::is_regular_file(path_from(course.file->path()), absent)) {
        std::string stored = read_bytes(course.file->path());
        if (decode("", stored).text == text) bytes = std::move(stored);
    }
    ask_and_write(session, "Save the lesson",
                  trimmed(text).starts_with("---") ? "lesson.md" : "lesson.json", Written::lesson,
                  bytes, [text](Session& later, const std::string& path) {
                      later.lessons.files.mark_saved(text);
                      later.bench.tell("Saved " + printable(path));
                  });
}

void export_handout(Session& session, bool with_answers) {
    if (session.lessons.course.lesson() == nullptr) return;
    const PathAction write = [lesson = *session.lessons.course.lesson(), with_answers](
                                 Session& later, const std::string& path) {
        later.lessons.files.write_handout(lesson, with_answers, later.reading_language(), path);
    };
    ask_where_to_save(session, "Export the handout",
                      with_answers ? "handout-answers.html" : "handout.html", Written::handout,
                      write);
}

void start_lesson_from_view(Session& session) {
    if (!session.subject) return;
    const Subject& subject = *session.subject;
    const Row* row = subject.is_asked() ? session.answers.find(subject.variant()) : nullptr;
    if (row == nullptr || !row->judgement) {
        return session.bench.complain(
            "A lesson needs the algorithm's answer, and there is none yet.");
    }
    const Overlays& overlays = session.bench.overlays;
    classroom::LessonStep step{.scene = session.bench.scene(),
                               .a = subject.a,
                               .b = subject.b,
                               .variants = {subject.variant()}};
    if (subject.frame) {
        // The answer is about this frame, and a lesson has no frames.
        const Scene& whole = session.bench.scene();
        step.scene = scene_of(
            subject.pair,
            fmt::format("{}, frame {}", session.bench.document.name(), subject.frame->number));
        step.scene.y_up = whole.y_up;
        step.scene.bodies[0].name = whole.label(subject.a);
        step.scene.bodies[1].name = whole.label(subject.b);
        step.a = 0;
        step.b = 1;
    }
    if (overlays.map != MapMode::off) step.overlays.insert("map");
    if (overlays.construction) step.overlays.insert("construction");
    if (overlays.minkowski) step.overlays.insert("minkowski");
    ask_and_write(session, "Save the new lesson", "lesson.md", Written::lesson,
                  new_lesson_text(step, row->judgement->answer.hit), open_file);
}

void choose_submissions(Session& session) {
    const PathAction open = [](Session& later, const std::string& path) {
        std::error_code absent;
        const bool is_a_folder = std::filesystem::is_directory(path_from(path), absent);
        open_submissions(later, is_a_folder ? path : path_text(path_from(path).parent_path()));
    };
    ask_for_a_file(session,
                   {{.title = "Choose the folder of submissions", .is_for_a_folder = true}, open});
}

void open_submissions(Session& session, const std::string& folder) {
    Homework& homework = session.lessons.homework;
    homework.marking.open(folder);
    homework.selected.reset();
    const classroom::Lesson* lesson = session.lessons.course.lesson();
    const classroom::Exercise* exercise = lesson != nullptr ? lesson->exercise() : nullptr;
    const bool is_assigned = exercise != nullptr && !session.lessons.course.own_text.empty();
    const bool is_in_view = exercise != nullptr && session.lessons.tutor.is_active();
    const classroom::Exercise asked =
        is_in_view    ? session.lessons.course.step().exercise.value_or(*exercise)
        : is_assigned ? *exercise
                      : homework.marked;
    show_homework(session, Homework::Page::marking);
    change_exercise(session, asked);
    // Otherwise the teacher must first say what was asked for, or agree to run it.
    if (is_assigned && !homework.marking.has_unconfined_code()) start_marking(session);
}

void start_marking(Session& session) {
    Homework& homework = session.lessons.homework;
    if (const std::optional<std::string> problem = homework.marked.problem())
        throw InputError(*problem);
    homework.marking.start(homework.marked);
}

void open_marked_case(Session& session, std::size_t submission, const Pair& pair) {
    // A class has many cases, and each would otherwise wait behind the next.
    const Document& shown = session.bench.document;
    if (shown.origin().is_shared && !shown.modified()) session.bench.open({});
    read_view(session,
              {"the case", view_of_case(session.lessons.homework.marking.grades().at(submission),
                                        pair)})(session);
}

void save_gradebook(Session& session) {
    ask_and_write(session, "Save the gradebook", "marks.csv", Written::gradebook,
                  gradebook_csv(grades_to_save(session.lessons.homework.marking)));
}

void save_reports(Session& session) {
    const PathAction write = [](Session& later, const std::string& path) {
        Homework& homework = later.lessons.homework;
        homework.writer.start(write_reports_later(
            grades_to_save(homework.marking), "Marks for " + code::pair_id(homework.marked.types),
            page_for_links(later.host), path));
    };
    ask_where_to_save(session, "Save the reports", "reports.zip", Written::archive, write);
}

}  // namespace graze
