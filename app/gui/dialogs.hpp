#pragma once

#include "gui/ui.hpp"

namespace graze::gui {

/// Call in every frame, even when nothing is being asked.
void draw_prompt(Ui& ui, const view::Snapshot& snapshot);
void draw_help(const view::KeyNames& keys);

}  // namespace graze::gui
