#include <string>

#include <fmt/format.h>

#include "graze/classroom/html.hpp"
#include "graze/code/run/code_reading.hpp"
#include "graze/text/format.hpp"
#include "session/lessons/teaching.hpp"
#include "view/parts.hpp"

namespace graze::view {
namespace {

using Lettering = classroom::Span::Style;

Phrase attempt_status(const Session& session) {
    const Tutor& tutor = session.lessons.tutor;
    if (tutor.waits_for_consent()) {
        return {
            "This code came with the lesson, and has not been run. It would run with your rights, "
            "and no sandbox. Read it first.",
            draw::Role::current};
    }
    if (!tutor.outcome().is_judged)
        return {"Not judged. " + tutor.outcome().error, draw::Role::current};
    if (!tutor.outcome().error.empty()) return {tutor.outcome().error, draw::Role::missed};
    if (tutor.language() != session.reading_language()) {
        return {
            fmt::format("{} cannot be run {}, so this exercise is in {}.",
                        facts_of(session.reading_language()).title,
                        session.host.is_a_page() ? "in a browser" : "until its tools are installed",
                        facts_of(tutor.language()).title),
            draw::Role::current};
    }
    return {tutor.busy() ? "Checking…" : "It is checked as you type, and kept for next time.",
            draw::Role::faint};
}

CodePane attempt_pane(const Session& session) {
    const Tutor& tutor = session.lessons.tutor;
    const Tutor::Outcome& outcome = tutor.outcome();
    CodePane pane{
        .language = reading_language_choice(session),
        .actions = {{"Start again", start_exercise_again, "", !tutor.is_the_starter()},
                    {"Save as a file…", save_attempt, "To hand in, or to use in your game."}},
        .highlighting = tutor.language(),
        .text = tutor.text(),
        .revision = tutor.revision(),
        .error_line = outcome.line,
        .status = attempt_status(session),
        .edit = [](Session& later, const std::string& text) { later.lessons.tutor.edit(text); }};
    if (tutor.waits_for_consent())
        pane.run = {"Run it", [](Session& later) { later.lessons.tutor.run(); }};
    const Row* row = outcome.algorithm ? session.answers.find(Variant(outcome.algorithm)) : nullptr;
    if (row == nullptr) return pane;
    pane.console = code::code_reading_of(*outcome.algorithm)->printed + row->printed;
    if (!row->failure.empty()) pane.status = {row->failure, draw::Role::missed};
    pane.error_line = row->failure_line;
    return pane;
}

LessonsSnapshot::Aside verdict_on(const classroom::Grade& grade,
                                  const classroom::Exercise& exercise) {
    if (!grade.is_judged) {
        classroom::Block words = paragraph("Not judged. ", Lettering::bold, draw::Role::current);
        words.spans.push_back({grade.error});
        return {draw::Role::current, {words}};
    }
    const draw::Role role = grade.passed() ? draw::Role::right : draw::Role::missed;
    LessonsSnapshot::Aside aside{role};
    if (grade.passed()) {
        aside.words = {paragraph(
            fmt::format("✓ Score 100. All {} test cases are right.", count_text(grade.cases)),
            Lettering::bold, role)};
        return aside;
    }
    const bool has_crashed = !grade.error.empty() || grade.faults.empty();
    aside.words = {
        paragraph(fmt::format("Score {} of 100. ", grade.score()), Lettering::bold, role)};
    aside.words[0].spans.push_back({has_crashed ? grade.error : grade.faults[0].heading() + '.'});
    if (const classroom::Exercise::Hint* hint = has_crashed ? nullptr : exercise.hint_for(grade);
        hint != nullptr && !hint->text.empty()) {
        aside.words.insert(aside.words.end(), hint->text.begin(), hint->text.end());
        aside.words[1].spans.insert(aside.words[1].spans.begin(), {"Hint: ", Lettering::bold});
    }
    if (!has_crashed || grade.error_example) {
        aside.buttons = {{"Show me a case that fails",
                          command(show_failing_case,
                                  has_crashed ? *grade.error_example : grade.faults[0].example)}};
    }
    return aside;
}

}  // namespace

void add_exercise(LessonsSnapshot& tab, const Session& session) {
    tab.code = attempt_pane(session);
    for (Stage::Line& line : tab.stage.lines) line.name = "Your code:";
    if (const std::optional<classroom::Grade>& grade = session.lessons.tutor.outcome().grade) {
        tab.card.asides.push_back(
            verdict_on(*grade, session.lessons.course.step().exercise.value()));
    }
}

}  // namespace graze::view
