#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "graze/analysis/wording.hpp"
#include "graze/classroom/listing.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"
#include "session/files.hpp"
#include "session/lessons/teaching.hpp"
#include "view/parts.hpp"

namespace graze::view {
namespace {

using classroom::Lesson;
using classroom::LessonStep;
using classroom::Prose;

/// A command that calls a member of the course with the workbench.
Command on_course(void (Course::*action)(Workbench&)) {
    return [action](Session& session) { (session.lessons.course.*action)(session.bench); };
}

void add_steps(LessonsSnapshot& tab, const Session& session) {
    const Course& course = session.lessons.course;
    const Lesson& lesson = *course.lesson();
    for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
        const std::string& title = lesson.steps[i].title;
        tab.contents.push_back(
            {toggle(title.empty() ? fmt::format("Step {}", i + 1) : title, command(go_to_step, i),
                    i == course.index() && session.lessons.step() != nullptr, title),
             true});
    }
}

void add_contents(LessonsSnapshot& tab, const Session& session) {
    const Course& course = session.lessons.course;
    const bool is_open = course.lesson() != nullptr;
    const bool is_own = is_open && !course.own_text.empty();
    const auto is_done = [&session](const std::string& key) {
        return session.lessons.progress.contains(key) && session.lessons.progress.at(key).is_done;
    };
    const auto add_the_open_one = [&] {
        const Button first_step{course.lesson()->title, command(go_to_step, std::size_t{0})};
        tab.contents.push_back({first_step, false, is_done(course.key())});
        add_steps(tab, session);
    };
    const std::vector<OwnLesson>& shelf = session.lessons.files.shelf();
    if (is_own && std::ranges::count(shelf, course.own_text, &OwnLesson::text) == 0)
        add_the_open_one();
    for (const OwnLesson& own : shelf) {
        if (is_own && own.text == course.own_text) {
            add_the_open_one();
        } else {
            tab.contents.push_back({{own.title, command(open_own_lesson, own)}});
        }
    }
    for (const Lesson& lesson : built_in_lessons()) {
        const Button open{lesson.title, [&lesson](Session& later) { open_lesson(later, lesson); },
                          fmt::format("{}: about {} minutes.", lesson.title, lesson.minutes)};
        tab.contents.push_back({open, false, is_done(key_of(lesson, true))});
        if (is_open && !is_own && course.key() == key_of(lesson, true)) add_steps(tab, session);
    }
    tab.language = reading_language_choice(session);
    const Command show_marks = [](Session& later) {
        later.lessons.homework.page = Homework::Page::marking;
    };
    const bool has_marks = !session.lessons.homework.marking.folder().empty();
    tab.for_teachers = {{"Present", toggle_presenting},
                        {"Export a handout…", command(export_handout, false), {}, is_open},
                        {"Export it with answers…", command(export_handout, true), {}, is_open},
                        {"Open your own lesson…", choose_and_open},
                        {"Save this lesson…", save_lesson, {}, is_own},
                        {"Set an assignment", start_assignment},
                        {"Mark a folder…", choose_submissions},
                        {"Back to the marks", show_marks, {}, has_marks}};
}

/// Each variant's judgement, if they have all answered.
std::optional<std::vector<Judgement>> judgements_of(const Session& session,
                                                    const LessonStep& step) {
    std::vector<Judgement> judgements;
    for (const Variant& variant : step.variants) {
        const Row* row = session.answers.find(variant);
        if (row == nullptr || !row->judgement) return std::nullopt;
        judgements.push_back(*row->judgement);
    }
    return judgements;
}

std::string crowd_answer(const Session& session, const classroom::Quiz& quiz) {
    const std::vector<CrowdFrame>& frames = session.lessons.crowds();
    const auto fewest = std::ranges::min_element(
        frames, {}, [](const CrowdFrame& frame) { return frame.found.tests; });
    return quiz.choices.at(static_cast<std::size_t>(fewest - frames.begin()));
}

LessonsSnapshot::Aside asking(Prose words, const std::vector<std::string>& choices,
                              const Session& session) {
    LessonsSnapshot::Aside aside{.words = std::move(words)};
    if (!session.bench.verdicts_hidden) return aside;
    for (const std::string& choice : choices)
        aside.buttons.push_back({choice, command(make_a_guess, choice)});
    aside.wants_a_number = choices.empty();
    return aside;
}

void add_answer(LessonsSnapshot::Aside& aside, const std::string& guess, bool is_right,
                const std::string& answer, const Prose& why) {
    if (!guess.empty()) aside.role = is_right ? draw::Role::right : draw::Role::missed;
    const std::string opening = guess.empty() ? ""
                                : is_right    ? "✓ Yes. "
                                              : "✗ Not " + printable(guess) + ". ";
    aside.words.push_back(
        paragraph(opening + "Answer: " + answer + '.', classroom::Span::Style::bold, aside.role));
    aside.words.insert(aside.words.end(), why.begin(), why.end());
}

LessonsSnapshot::Aside quiz_of(const Session& session, const LessonStep& step,
                               const classroom::Quiz& quiz) {
    const classroom::LivePicture& picture = session.lessons.course.pad.picture();
    LessonsSnapshot::Aside aside = asking(filled_in(quiz.ask, picture), quiz.choices, session);
    if (session.bench.verdicts_hidden) return aside;
    const std::string& guess = session.lessons.course.guess;
    if (quiz.about.empty()) {
        add_answer(aside, guess, quiz.is_right(guess), quiz.answer, filled_in(quiz.why, picture));
        return aside;
    }
    const std::optional<std::vector<Judgement>> judgements = judgements_of(session, step);
    if (!judgements) return aside;
    const std::string answer =
        step.crowd ? crowd_answer(session, quiz)
                   : true_answer(step, quiz, session.subject.value().pair, *judgements);
    if (step.crowd || session.subject.value().pair == step.pair()) {
        add_answer(aside, guess, guess == answer, answer, quiz.why);
    } else {
        aside.words.push_back(paragraph("As the shapes now stand: " + answer + '.'));
    }
    return aside;
}

LessonsSnapshot::Aside task_of(Prose words, bool is_met) {
    const draw::Role role = is_met ? draw::Role::right : draw::Role::current;
    if (words.empty()) words.emplace_back();
    std::vector<classroom::Span>& spans = words.front().spans;
    spans.insert(spans.begin(),
                 {is_met ? "✓ Done: " : "Try it: ", classroom::Span::Style::bold, {}, role});
    return {role, std::move(words)};
}

LessonsSnapshot::Card card_of(const Session& session, const LessonStep& step) {
    const Course& course = session.lessons.course;
    const classroom::LivePicture& picture = course.pad.picture();
    LessonsSnapshot::Card card{
        course.stagings(),
        step.title.empty() ? course.lesson()->title : step.title,
        fmt::format("{} of {}", course.index() + 1, course.lesson()->steps.size()),
        {"Back", on_course(&Course::back), "", course.index() > 0},
        {session.bench.verdicts_hidden ? "Reveal" : "Next", on_course(&Course::forward)},
        filled_in(in_language(step.words, session.reading_language()), picture)};
    for (const classroom::Quiz& quiz : step.quizzes) {
        if (quiz.about.empty() || step.crowd || session.subject)
            card.asides.push_back(quiz_of(session, step, quiz));
    }
    for (const classroom::Task& task : step.tasks) {
        if (task.done) {
            card.asides.push_back(
                task_of(filled_in(task.ask, picture), picture.values.at(*task.done).number != 0));
        } else if (session.subject) {
            const std::optional<std::vector<Judgement>> judgements = judgements_of(session, step);
            card.asides.push_back(
                task_of(task.ask,
                        judgements && task_is_met(step, task, session.subject->pair, *judgements)));
        }
    }
    if (!course.pad.error().empty())
        card.asides.push_back({draw::Role::missed, {paragraph(course.pad.error())}});
    return card;
}

void add_crowd(LessonsSnapshot& tab, const Session& session, const classroom::LessonCrowd& wanted) {
    const std::vector<CrowdFrame>& frames = session.lessons.crowds();
    tab.canvas.drawing = frames.front().drawing;
    tab.crowd_field = frames.front().field;
    tab.stage.heading = fmt::format("{} shapes; {} pairs meet", count_text(wanted.recipe.count),
                                    count_text(frames.front().found.count));
    tab.stage.is_wordy = true;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const std::string figures = count_text(frames[i].found.tests) + " tests, " +
                                    duration_text(frames[i].search_ms * 1e6);
        tab.stage.lines.push_back({std::string(info_of(wanted.methods[i]).id) + ':',
                                   {session.bench.verdicts_hidden ? "?" : figures}});
    }
}

void add_scene(LessonsSnapshot& tab, const Session& session, const LessonStep& step,
               double weight) {
    tab.canvas = main_canvas(session, weight);
    if (!session.subject) {
        tab.stage.heading = "The shapes have changed. Click the step to set it up again.";
        return;
    }
    tab.stage = stage_of(session, session.subject->variants, step.shows("times"));
    if (session.bench.overlays.construction && !session.bench.verdicts_hidden && !step.exercise)
        tab.steps = steps_of(session);
}

Status lesson_status(const Session& session) {
    const Homework::Page page = session.lessons.homework.page;
    if (page == Homework::Page::marking)
        return {.hint = "Choose a row to see that student's faults."};
    if (page == Homework::Page::setting)
        return {.hint = "Choose a lesson on the left to leave this page."};
    if (session.lessons.step() != nullptr && !session.lessons.shows_a_slide())
        return editing_status(session);
    return {.hint = "PageDown moves on, and PageUp goes back. " + KeyNames(session.host).present() +
                    " presents the lesson full screen."};
}

}  // namespace

Choice reading_language_choice(const Session& session) {
    Choice choice{Choice::none};
    for (const code::Language language : code::all_languages) {
        if (!facts_of(language).has_functions) continue;
        choice.add(facts_of(language).title, command(read_in_language, language),
                   language == session.reading_language());
    }
    return choice;
}

LessonsSnapshot content_of(const LessonsTab& lessons, const Session& session, double weight) {
    LessonsSnapshot tab{.status = lesson_status(session)};
    add_contents(tab, session);
    if (lessons.homework.page == Homework::Page::setting) tab.form = assignment_form(session);
    if (lessons.homework.page == Homework::Page::marking) tab.marks = mark_sheet(session);
    const LessonStep* step = lessons.step();
    if (step == nullptr) return tab;
    tab.card = card_of(session, *step);
    tab.has_a_canvas = step->crowd || step->has_a_scene() || step->has_a_picture();
    if (step->crowd) add_crowd(tab, session, *step->crowd);
    if (step->has_a_scene()) add_scene(tab, session, *step, weight);
    if (lessons.tutor.is_active() && step->exercise) add_exercise(tab, session);
    if (tab.code && !lessons.unkept.drafts.empty() && tab.code->status.role == draw::Role::faint) {
        tab.code->status = {
            "Your code is not being kept. Save it as a file. " + lessons.unkept.cause,
            draw::Role::missed};
    }
    if (step->has_a_picture()) {
        const SketchPad& pad = lessons.course.pad;
        tab.canvas = {
            .camera = session.bench.camera,
            .drawing = drawing_of(pad.picture()),
            .cursor = pad.is_on_a_handle() ? Canvas::Cursor::hand : Canvas::Cursor::arrow,
            .hint = pad.picture().handles.empty()
                        ? ""
                        : "Drag the dot that has a ring round it, or move it with the arrow keys."};
    }
    return tab;
}

}  // namespace graze::view
