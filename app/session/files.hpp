#pragma once

#include <string>
#include <vector>

#include "graze/draw/picture.hpp"
#include "session/session.hpp"

/// The commands that open, save, export, copy and paste.
namespace graze {

/// Offers to save a changed document first. Cancelling skips `action`.
void after_saving_changes(Session& session, const Command& action);

/// A file that fails to open leaves everything as it was.
void open_file(Session& session, const std::string& path);
/// Leaves a level's tilesets and images for the level to find, and takes source files as one
/// project.
void open_dropped(Session& session, const std::vector<std::string>& paths);
/// Opens a file that has been read. Throws InputError.
void open_source(Session& session, Source source, const std::string& path);
void adopt(Session& session, Input input, const std::string& path);
/// The scene that Graze opens on.
void welcome(Session& session);
void choose_and_open(Session& session);
void new_scene(Session& session);
void turn_to_case(Session& session, std::size_t index);

void save(Session& session, const Command& then);
void save_as(Session& session, const Command& then);
void export_picture(Session& session, const draw::Picture& picture, const std::string& extension);

void quit(Session& session);

/// The selected shape.
void copy(Session& session);
/// Shapes, code, a link or a lesson, whichever the clipboard holds.
void paste(Session& session);

}  // namespace graze
