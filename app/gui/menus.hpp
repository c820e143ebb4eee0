#pragma once

#include "gui/ui.hpp"

namespace graze::gui {

using Tabs = std::vector<std::unique_ptr<Tab>>;

/// The menus and the tabs' names. Returns the bar's height.
double draw_menu_bar(Ui& ui, const Tabs& tabs, const Tab& current);
void handle_shortcuts(Ui& ui, const Tabs& tabs, const Tab& current);
void draw_status_bar(Ui& ui, const BoxD& area, const Tab& current);
void show_help(Ui& ui);

}  // namespace graze::gui
