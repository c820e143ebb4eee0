#pragma once

#include "graze/draw/camera.hpp"
#include "graze/draw/drawing.hpp"
#include "graze/play/games/recording.hpp"

namespace graze::games {

draw::Camera camera_for(Game game, Vec viewport);

/// The current frame, the ball's last few places, and any recent fault.
draw::Drawing drawing_of(const Recording& recording, std::size_t run);

}  // namespace graze::games
