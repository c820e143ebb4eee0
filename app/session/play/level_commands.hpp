#pragma once

#include <string>

#include "session/session.hpp"

namespace graze {

/// Whether a file that has just been opened is best seen at play.
bool is_a_level(const Input& input);
/// Brings back a level that was set aside to step through one of its frames.
void return_to_level(Session& session);
void toggle_layer(Session& session, const std::string& layer);

/// Gives a mover a place beside the others, and a body that it takes.
void put_mover_on_level(Session& session, const Variant& mover);

/// Starts the characters again from where a pane was clicked.
void start_level_at(Session& session, Vec pixel);
void hunt_in_level(Session& session, std::size_t walker);
/// Shows one frame in the Workbench, with a mover's steps.
void open_level_frame(Session& session, const Pair& frame, const std::string& id,
                      const std::string& title);

/// The view of one pane. It follows its character, at the zoom and the offset that the user chose.
draw::Camera level_camera(const Session& session, std::size_t walker);
/// Fits a camera to the character and the tiles round it, or to all that a hunt has found.
void fit_to_level(draw::Camera& camera, const PlayedLevel& played);
/// Keeps the session's camera on the lead, which was at `before`.
void follow_the_lead(Session& session, Vec before);

}  // namespace graze
