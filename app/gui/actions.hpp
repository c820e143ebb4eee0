#pragma once

#include "gui/ui.hpp"

/// What menus, keys and buttons do when that takes more than one call, or a question.
namespace graze::gui {

/// Offers to save a changed document first. Cancelling skips `action`.
void after_saving_changes(Ui& ui, const std::function<void()>& action);

/// A file that fails to open leaves everything as it was.
void open_file(Ui& ui, const std::string& path);
/// The same for a file that has been read. Throws InputError.
void open_source(Ui& ui, Source source, const std::string& path);
void adopt(Ui& ui, Input input, const std::string& path);
/// Opens a script or a lesson. Returns false if the source is neither.
bool open_classroom_file(Ui& ui, const Source& source);
void choose_and_open(Ui& ui);
/// Calls `then` with the input, once the user has said what any bare numbers mean.
void parse_and_ask(Ui& ui, Source source, const std::function<void(Input)>& then);
void save(Ui& ui, const std::function<void()>& then = {});
void save_as(Ui& ui, const std::function<void()>& then = {});
void export_picture(Ui& ui, const std::string& extension);
void quit(Ui& ui);

void copy(Ui& ui);
void paste(Ui& ui);

void toggle_presenting(Ui& ui);
void export_handout(Ui& ui, bool with_answers);
void start_lesson_from_view(Ui& ui);
void start_script(Ui& ui, PairKinds kinds);

void toggle_map(Ui& ui);
void toggle_minkowski(Ui& ui);
/// Moves through the chosen algorithm's steps, and shows them.
void step_by(Ui& ui, int steps);

}  // namespace graze::gui
