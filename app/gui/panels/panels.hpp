#pragma once

#include <string>
#include <utility>

#include "graze/code/read/highlight.hpp"
#include "gui/controls.hpp"

/// The parts of the window that are not one tab's. Those that take no area draw into the current
/// Panel.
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
/// Fills a region of this size, in the current Panel. Returns whether it has the keyboard.
bool draw_editor(Ui& ui, Editor& editor, const view::CodePane& pane, Vec room);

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

/// Sets a lesson's words in the current Panel, in a column this wide. `zoom` is at most 1.
void draw_prose(const Ui& ui, const classroom::Prose& prose, double width, double zoom);

/// Paints a canvas, and sends what the pointer does to it.
void draw_canvas(Ui& ui, const std::string& id, const BoxD& area, const view::Canvas& canvas);

/// Paging through a case file and the way back from an example, which are cut off the top of
/// `area`, and the latest notice.
void draw_strips(Ui& ui, BoxD& area, const view::Strips& strips);

/// Whether the pointer's drag would pan, whatever it began on.
bool is_panning(const Ui& ui);

/// The menus and the tabs' names. Returns its height.
double draw_menu_bar(Ui& ui, const view::Snapshot& snapshot);
void draw_status_bar(Ui& ui, const BoxD& area, const view::Status& status);

/// Call in every frame, even when nothing is being asked.
void draw_prompt(Ui& ui, const view::Snapshot& snapshot);
void draw_help(const view::KeyNames& keys);

using view::Curve;

struct PlotAxis {
    double low = 0;
    double high = 1;
    bool logarithmic = false;
    std::vector<std::pair<double, std::string>> ticks;
};

/// Fills the rest of the current panel. Curves differ by marker as well as by colour, and
/// `cursor` draws an upright line at that x.
void draw_plot(const Ui& ui, const std::vector<Curve>& curves, const PlotAxis& x, const PlotAxis& y,
               std::optional<double> cursor = std::nullopt);

}  // namespace graze::gui
