#pragma once

#include <string>
#include <utility>

#include "graze/code/read/highlight.hpp"
#include "gui/controls.hpp"

/// Panels that several tabs share. Those that take no area draw into the current Panel.
namespace graze::gui {

/// Buttons that add shapes, and the list of shapes.
void draw_shapes(Ui& ui, const view::Shapes& shapes);
void draw_inspector(Ui& ui, const view::Inspector& inspector);

/// The question's switch, the referee's answer, the table, and the chosen algorithm's details.
void draw_results(Ui& ui, BoxD area, const view::Snapshot& snapshot, const view::Results& results);
double table_height(const Ui& ui, const view::Table& table);
void draw_table(Ui& ui, const view::Table& table);
void draw_details(Ui& ui, const view::Details& details);
/// Source, with the current line, values and controls.
void draw_steps(Ui& ui, const view::Steps& steps);

draw::Role role_of(code::Ink ink);
void draw_code_pane(Ui& ui, BoxD area, const view::CodePane& pane);
/// Fills a region of this height, in the current Panel.
void draw_editor(Ui& ui, const view::CodePane& pane, double height);

/// Each of these cuts its own strip off the bottom of `area`.
void draw_timeline(Ui& ui, BoxD& area, const view::TimelineSnapshot& timeline, bool presenting);
/// A sweep's frames, and its plot.
void draw_sweep(Ui& ui, BoxD& area, const view::Sweep& sweep);
void cut_code_pane(Ui& ui, BoxD& area, const view::CodePane& pane, const Settings& settings);
void draw_stage(Ui& ui, BoxD& area, const view::Stage& stage);
/// Cuts a side panel and its splitter off the right of `area`, or off the bottom of a narrow one.
BoxD cut_side_panel(Ui& ui, BoxD& area, const Settings& settings);
/// A bar whose drag changes a setting by `per_pixel`, from `value`.
void draw_splitter(Ui& ui, const std::string& id, const BoxD& area, double Settings::*setting,
                   double value, double per_pixel, std::pair<double, double> range);

}  // namespace graze::gui
