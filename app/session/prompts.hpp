#pragma once

#include <functional>
#include <string>
#include <vector>

#include "session/session.hpp"

/// Asking the user things, and taking the answers.
namespace graze {

void ask(Session& session, std::string title, std::string message,
         std::vector<Prompt::Choice> choices);
void inform(Session& session, std::string title, std::string message);
/// Runs `action`, and shows an InputError that it throws.
void attempt(Session& session, const std::string& failure_title, const Command& action);
/// Takes one of the first prompt's choices.
void answer_prompt(Session& session, std::size_t choice);

/// For a file that is not as this window read it.
void ask_about_changed_file(Session& session, const std::string& name, Command save_elsewhere,
                            Command overwrite);

/// A page uses the browser's dialog. Graze's own asks before a save replaces anything but an
/// earlier export of the same kind.
void ask_for_a_file(Session& session, const FileRequest& request);
void ask_where_to_save(Session& session, std::string title, std::string suggestion, Written kind,
                       PathAction then);
/// The same, and writes `bytes` there. Then it says so, or calls `then`.
void ask_and_write(Session& session, std::string title, std::string suggestion, Written kind,
                   const std::string& bytes, const PathAction& then = {});
void collect_file_choice(Session& session);
/// The answer of Graze's own file dialog. An empty path cancels.
void choose_path(Session& session, const std::string& path);

/// Calls `then` with the input, once the user has said what any bare numbers mean.
void parse_and_ask(Session& session, Source source,
                   const std::function<void(Session&, Input)>& then);
/// For the next group of numbers, or for all that are left.
void choose_reading(Session& session, Reading reading, bool for_the_rest);

}  // namespace graze
