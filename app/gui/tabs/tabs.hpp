#pragma once

#include "gui/ui.hpp"

namespace graze::gui {

std::unique_ptr<Tab> make_workbench_tab();
std::unique_ptr<Tab> make_compare_tab();
std::unique_ptr<Tab> make_motion_tab();
std::unique_ptr<Tab> make_games_tab();
std::unique_ptr<Tab> make_crowd_tab();
std::unique_ptr<Tab> make_lessons_tab();

/// Cuts a side panel and its splitter off the right of `area`.
BoxD cut_side_panel(Ui& ui, BoxD& area);

/// The height of a panel that holds one row of small widgets.
inline double toolbar_height(const Ui& ui) {
    return ui.px(40);
}

}  // namespace graze::gui
