#pragma once

#include <string>

#include "gui/ui.hpp"

namespace graze::gui {

/// Paints a canvas, and sends what the pointer does to it.
void draw_canvas(Ui& ui, const std::string& id, const BoxD& area, const view::Canvas& canvas);

/// Paging through a case file and the way back from an example, which are cut off the top of
/// `area`, and the latest notice.
void draw_strips(Ui& ui, BoxD& area, const view::Strips& strips);

/// Whether the pointer's drag would pan, whatever it began on.
bool is_panning(const Ui& ui);

}  // namespace graze::gui
