#pragma once

#include "gui/ui.hpp"

namespace graze::gui {

void draw_tab(Ui& ui, BoxD area, const view::Snapshot& snapshot,
              const view::WorkbenchSnapshot& tab);
void draw_tab(Ui& ui, BoxD area, const view::Snapshot& snapshot, const view::CompareSnapshot& tab);
void draw_tab(Ui& ui, BoxD area, const view::Snapshot& snapshot, const view::PlaySnapshot& tab);
void draw_tab(Ui& ui, BoxD area, const view::Snapshot& snapshot, const view::CrowdSnapshot& tab);
void draw_tab(Ui& ui, BoxD area, const view::Snapshot& snapshot, const view::LessonsSnapshot& tab);

// Each thing that Play shows has controls at the side, and a picture above the timeline.
void draw_side(Ui& ui, const view::LevelSnapshot& level);
void draw_side(Ui& ui, const view::GameSnapshot& game);

void draw_played(Ui& ui, BoxD area, const view::Snapshot& snapshot,
                 const view::LevelSnapshot& level, const view::TimelineSnapshot& timeline);
void draw_played(Ui& ui, BoxD area, const view::Snapshot& snapshot, const view::GameSnapshot& game,
                 const view::TimelineSnapshot& timeline);

// Either takes the place of a lesson.
void draw_assignment_form(Ui& ui, BoxD area, const view::AssignmentForm& form);
void draw_mark_sheet(Ui& ui, BoxD area, const view::MarkSheet& sheet);

}  // namespace graze::gui
