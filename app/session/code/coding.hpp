#pragma once

#include <string>

#include "session/session.hpp"

/// The commands of the code pane.
namespace graze {

/// `then` may be empty. It is skipped if the user cancels.
void open_code_file(Session& session, const std::string& path, const Command& then);
void paste_code(Session& session, const Source& source);
/// A shell command that answers case lines. The user has given it, so it runs at once.
void open_command(Session& session, const std::string& command);
/// A first guess for the pair and the question in view.
void start_code(Session& session);
void toggle_code_pane(Session& session);
void show_code(Session& session, const std::string& id);

/// Moves whatever was chosen by the old id, such as a level's mover, over to the new one.
void follow_renaming(Session& session, const std::string& id, const std::string& new_id);
void edit_code(Session& session, const std::string& text);
void choose_language(Session& session, code::Language language);
/// Lays this over how the code with this id is read now.
void correct_reading(Session& session, const std::string& id, const code::Pins& change);

void save_code(Session& session, const Command& then);
/// Offers to save each piece of code that has changes, or a corrected reading. Cancelling skips
/// `action`.
void after_saving_code(Session& session, const Command& action);
void close_code(Session& session);
/// Without asking.
void discard_code(Session& session, const std::string& id);

void copy_tests(Session& session);
/// With no id, the recommended algorithm for the pair and the question in view.
void copy_algorithm(Session& session, const std::string& id, code::Language language);

}  // namespace graze
