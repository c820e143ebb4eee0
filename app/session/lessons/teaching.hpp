// The commands of the Lessons tab.
#pragma once

#include <string>

#include "session/session.hpp"

namespace graze {

/// At the step where the reader left it.
void open_lesson(Session& session, const classroom::Lesson& lesson);
void open_own_lesson(Session& session, const OwnLesson& lesson);
void go_to_step(Session& session, std::size_t index);
void make_a_guess(Session& session, const std::string& guess);
void read_in_language(Session& session, code::Language language);
/// Puts a case that the reader's code gets wrong on the canvas.
void show_failing_case(Session& session, const Pair& pair);
/// Asks, and then puts the starter back.
void start_exercise_again(Session& session);
/// Writes the exercise's code to a file, to hand in.
void save_attempt(Session& session);

void start_assignment(Session& session);
/// The form's starter: the teacher's own, or else Graze's.
std::string starter_on_the_form(const Session& session);
/// Changes what the page in view asks for. On the mark sheet that drops any marks, which were for
/// something else.
void change_exercise(Session& session, const classroom::Exercise& exercise);
/// Opens it as students will see it.
void finish_assignment(Session& session);
/// Puts what is on the form among the lessons, unless it is there already.
void shelve_the_form(Session& session);
void save_lesson(Session& session);
void export_handout(Session& session, bool with_answers);
void start_lesson_from_view(Session& session);

void choose_submissions(Session& session);
void open_submissions(Session& session, const std::string& folder);
void start_marking(Session& session);
void open_marked_case(Session& session, std::size_t submission, const Pair& pair);
void save_gradebook(Session& session);
void save_reports(Session& session);

/// Offers to save each assignment that has no file, and each exercise's code that could not be
/// kept. Cancelling skips `action`.
void after_saving_lessons(Session& session, const Command& action);

}  // namespace graze
