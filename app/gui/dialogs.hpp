#pragma once

#include "gui/ui.hpp"

namespace graze::gui {

/// Call in every frame, with null when nothing is being asked.
void draw_prompt(Ui& ui, const Prompt* prompt, bool y_up);
void draw_help();

}  // namespace graze::gui
