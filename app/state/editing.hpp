#pragma once

#include "state/workbench.hpp"

/// The editing commands. Each is one undo step, and one that cannot be done leaves a notice.
namespace graze {

void add_shape(Workbench& bench, Kind kind);
void add_bodies(Workbench& bench, std::vector<Body> bodies);
void duplicate_selected(Workbench& bench);
void delete_selected(Workbench& bench);
/// `on_screen` is in world units, with y down the screen.
void nudge_selected(Workbench& bench, Vec on_screen);
void place_selected(Workbench& bench, Vec anchor);
void make_touch(Workbench& bench, std::size_t partner);
void undo(Workbench& bench);
void redo(Workbench& bench);

/// Changes the selected body within the step under way, unless it would not be a legal one.
bool amend_selected(Workbench& bench, Body body);

/// Scene JSON, or nothing if no shape is selected.
std::string copy_selected(const Workbench& bench);

}  // namespace graze
