#pragma once

#include <string>

#include "session/session.hpp"

/// A view is all that someone else needs to see what the user sees. docs/sharing.md has the format.
namespace graze {

std::string view_text(const Session& session);
bool is_view(const Source& source);

/// Reads all of it, and returns the command that shows it. So a bad one, which throws InputError,
/// changes nothing. The command sets the user's own scene aside.
Command read_view(Source source);

}  // namespace graze
