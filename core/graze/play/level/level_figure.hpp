#pragma once

#include "graze/draw/camera.hpp"
#include "graze/draw/drawing.hpp"
#include "graze/play/level/level_hunt.hpp"
#include "graze/play/level/play.hpp"

namespace graze::level {

/// A character, with its trail and a mark wherever a fault began, up to the recording's present
/// frame.
void draw_walker(draw::Drawing& drawing, const Recording& recording, std::size_t walker,
                 const Stage& stage, draw::Role role, const draw::Camera& camera);

/// A ring at each place that a hunt has found.
void draw_finds(draw::Drawing& drawing, const LevelHunt& hunt, const draw::Camera& camera);

/// The names of the obstacle course's parts.
void draw_hurdle_names(draw::Drawing& drawing, const draw::Camera& camera);

}  // namespace graze::level
