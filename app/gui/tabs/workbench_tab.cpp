#include <algorithm>

#include "gui/panels/panels.hpp"
#include "gui/tabs/tabs.hpp"

namespace graze::gui {
namespace {

void draw_left_side(Ui& ui, BoxD area, const view::WorkbenchSnapshot& tab) {
    {
        const Panel panel("numbers", cut_bottom(area, min(ui.px(310), size_of(area).y / 2)));
        ImGui::Separator();
        if (tab.inspector) {
            draw_inspector(ui, *tab.inspector);
        } else {
            faint("Add a shape, or choose a preset from the File menu.");
        }
    }
    const Panel panel("shapes", area, Panel::fixed);
    draw_shapes(ui, tab.shapes);
}

void draw_tools(Ui& ui, BoxD& area, const view::WorkbenchSnapshot& tab) {
    const SmallPanel panel(ui.look, "tools",
                           cut_top(area, toolbar_height(ui) + ui.layout.tool_rows_height));
    const double first_row = wide(ImGui::GetCursorScreenPos().y);
    show_fit_button(ui);
    ImGui::SameLine();
    show_choice(ui, "##precision", tab.precision, ui.px(152));
    tooltip(
        "The kind of number that the algorithms work in. A float has about 7 digits, and a double "
        "16.");
    same_line_for(tab.tools.front().label);
    show_toggles(ui, tab.tools);
    if (tab.rival) {
        same_line_if_fits(ui.px(160));
        show_choice(ui, "##rival", *tab.rival, std::clamp(room_across(), ui.px(90), ui.px(230)));
    }
    ui.layout.tool_rows_height = wide(ImGui::GetItemRectMin().y) - first_row;
}

}  // namespace

void draw_tab(Ui& ui, BoxD area, const view::Snapshot& snapshot,
              const view::WorkbenchSnapshot& tab) {
    if (snapshot.presenting) {
        draw_stage(ui, area, tab.stage);
    } else if (ui.narrow) {
        const BoxD below = cut_side_panel(ui, area, snapshot.settings);
        tab.code ? draw_code_pane(ui, below, *tab.code)
                 : draw_results(ui, below, snapshot, tab.results);
        draw_tools(ui, area, tab);
    } else {
        draw_results(ui, cut_side_panel(ui, area, snapshot.settings), snapshot, tab.results);
        if (tab.code) cut_code_pane(ui, area, *tab.code, snapshot.settings);
        const double width = snapshot.settings.left_width;
        draw_left_side(ui, cut_left(area, min(ui.px(width), size_of(area).x * 0.45)), tab);
        draw_splitter(ui, "left bar", cut_left(area, ui.px(4)), &Settings::left_width, width,
                      1 / ui.look.scale(), {180, 480});
        draw_tools(ui, area, tab);
    }
    if (tab.sweep) draw_sweep(ui, area, *tab.sweep);
    draw_strips(ui, area, snapshot.strips);
    draw_canvas(ui, "canvas", area, tab.canvas);
}

}  // namespace graze::gui
