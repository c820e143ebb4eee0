#pragma once

#include <string>

#include "session/session.hpp"

/// A view is all that someone else needs to see what the user sees. docs/sharing.md has the format.
/// Each tab lists its own part, in Tab::store().
namespace graze {

/// Others get the tab in view, with the scene and the code. The user's own recovery copy has every
/// tab, withholds nothing, and keeps the scenes and the code in files of their own.
std::string view_text(const Session& session, Audience audience = Audience::others);

/// A view of a scene of two shapes in the Workbench, perhaps with some code and its error map.
std::string view_of_pair(const Scene& scene, const Question& question,
                         const std::optional<CodeFile>& code);

bool is_view(const Source& source);

// These read all of a view, and return the command that shows it. So a bad one, which throws
// InputError, changes nothing.

/// The command sets the user's own scene aside.
Command read_view(const Session& session, Source source, bool is_to_be_embedded = false);
/// The command is for when a recovery copy's other files are open again.
Command read_own_view(const Session& session, Source source);

}  // namespace graze
