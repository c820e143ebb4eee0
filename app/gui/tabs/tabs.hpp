#pragma once

#include "gui/ui.hpp"

namespace graze::gui {

void draw_tab(Ui& ui, BoxD area, const view::Snapshot& snapshot,
              const view::WorkbenchSnapshot& tab);
void draw_tab(Ui& ui, BoxD area, const view::Snapshot& snapshot, const view::CompareSnapshot& tab);
void draw_tab(Ui& ui, BoxD area, const view::Snapshot& snapshot, const view::PlaySnapshot& tab);
void draw_tab(Ui& ui, BoxD area, const view::Snapshot& snapshot, const view::CrowdSnapshot& tab);
void draw_tab(Ui& ui, BoxD area, const view::Snapshot& snapshot, const view::LessonsSnapshot& tab);

}  // namespace graze::gui
