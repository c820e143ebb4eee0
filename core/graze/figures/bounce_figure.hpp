#pragma once

#include <vector>

#include "graze/analysis/flight/aftermath.hpp"
#include "graze/draw/drawing.hpp"

namespace graze {

/// The contact's normal, where the referee's bounce leaves the shapes at the end of the step, and
/// a's way on from there.
void draw_rebound(draw::Drawing& drawing, const Pair& pair, bool with_labels);

/// A ghost of whatever moves, for each later frame. One in which the function is at fault has that
/// fault's colour.
void draw_aftermath(draw::Drawing& drawing, const std::vector<LaterFrame>& frames);

/// Takes in the step of the referee's bounce, and the next.
BoxD bounds_of_rebound(const Pair& pair);

}  // namespace graze
