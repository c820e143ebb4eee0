#pragma once

#include "gui/ui.hpp"

namespace graze::gui {

/// The menus and the tabs' names. Returns its height.
double draw_menu_bar(Ui& ui, const view::Snapshot& snapshot);
void draw_status_bar(Ui& ui, const BoxD& area, const view::Status& status);

}  // namespace graze::gui
