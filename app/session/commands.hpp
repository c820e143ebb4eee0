#pragma once

#include <functional>
#include <optional>
#include <string>

#include "session/keys.hpp"
#include "session/session.hpp"
#include "state/presets.hpp"

/// The commands that change what is in view. Those for files are in files.hpp.
namespace graze {

/// A command that calls `action` with the workbench and these arguments.
template <class Action, class... Arguments>
Command on_bench(Action action, Arguments... arguments) {
    return [=](Session& session) { std::invoke(action, session.bench, arguments...); };
}

/// The same, with one of the session's tabs.
template <class Part, class Action, class... Arguments>
Command on_tab(Part Session::*tab, Action action, Arguments... arguments) {
    return [=](Session& session) { std::invoke(action, session.*tab, arguments...); };
}

/// By its place in the row.
void show_tab(Session& session, std::size_t index);
/// The Workbench, unless the tab in view will do.
void show_a_tab_for_any_scene(Session& session);
void toggle_presenting(Session& session);
/// Sets the scene aside, and shows the preset's.
void visit_preset(Session& session, const Preset* preset);
/// A bounce brings a scene of its own, unless the pair in view has one to show.
void set_question(Session& session, const Question* question);
/// Cuts a sweep's move into frames.
void set_frames(Session& session, FrameClock clock);
/// Gives the pair in view what the chosen question needs: a ray, or a motion.
void supply_what_is_needed(Session& session);

void fit(Session& session);
void resize_canvas(Session& session, Vec size);
void zoom_canvas(Session& session, Vec pixel, double factor);
void pan_canvas(Session& session, Vec pixels);
/// `pixel` is empty when the pointer is over no canvas.
void move_pointer(Session& session, std::optional<Vec> pixel);
void press_pointer(Session& session, Vec pixel, bool with_shift);
void release_pointer(Session& session);

void touch_partner(Session& session);
void toggle_ticked(Session& session, const std::string& id);
/// Ascending, descending, and back to the catalogue's order.
void sort_table(Session& session, int column);
void toggle_map(Session& session);
void toggle_minkowski(Session& session);
/// Opens the step-through at its first step, or closes it.
void show_steps(Session& session, bool shown);
/// Moves through the chosen algorithm's steps, and shows them.
void step_by(Session& session, int steps);

/// Sets the scene aside, and shows a pair with an algorithm chosen.
void show_example(Session& session, const Pair& pair, const std::string& id,
                  const std::string& title);
/// Chooses a script that has just been opened, on shapes that it fits. For one that the user has
/// just brought, it looks for a pair that it gets wrong.
void introduce_script(Session& session, const std::shared_ptr<const Algorithm>& script,
                      bool is_fresh);

}  // namespace graze
