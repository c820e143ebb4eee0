#pragma once

#include <string>
#include <vector>

#include "session/session.hpp"

/// The commands for code that comes as several files.
namespace graze {

/// Opens the likeliest file among these files and folders, once they have been looked through. The
/// folder of a class is marked instead.
void open_project(Session& session, const std::vector<std::string>& paths);
void collect_project(Session& session);
/// Turns from the current code to another file of its project.
void switch_to_file(Session& session, const std::string& path);

/// Gives the current code whatever it lacks among these files and folders. Returns whether it
/// lacked any.
bool supply_what_code_lacks(Session& session, const std::vector<std::string>& paths);

}  // namespace graze
