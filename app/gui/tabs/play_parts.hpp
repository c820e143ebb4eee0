#pragma once

#include "gui/ui.hpp"

/// The things that the Play tab shows. Each has controls at the side, and a picture above the
/// timeline.
namespace graze::gui {

void draw_side(Ui& ui, const view::LevelSnapshot& level);
void draw_side(Ui& ui, const view::GameSnapshot& game);

void draw_played(Ui& ui, BoxD area, const view::Snapshot& snapshot,
                 const view::LevelSnapshot& level, const view::TimelineSnapshot& timeline);
void draw_played(Ui& ui, BoxD area, const view::Snapshot& snapshot, const view::GameSnapshot& game,
                 const view::TimelineSnapshot& timeline);

}  // namespace graze::gui
