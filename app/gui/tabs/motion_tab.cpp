#include "graze/text/format.hpp"
#include "gui/canvas.hpp"
#include "gui/panels/panels.hpp"
#include "gui/plot.hpp"
#include "gui/tabs/tabs.hpp"

namespace graze::gui {
namespace {

void draw_toolbar(Ui& ui, const BoxD& area, const view::MotionTab& tab) {
    const Panel panel("motion tools", area, Panel::fixed);
    const UseFace face(ui.look, Face::small);
    show_fit_button(ui);
    const double width = min(ui.px(190), (room_across() - ui.px(190)) / (ui.narrow ? 1 : 3));
    FrameClock clock = tab.clock;
    ImGui::SameLine();
    bool changed = slider("##rate", clock.rate, lowest_frame_rate, highest_frame_rate,
                          "%.0f frames a second", width, true);
    tooltip("The move takes one second, and each ghost is a frame.");
    if (!ui.narrow) {
        ImGui::SameLine();
        changed = slider("##phase", clock.phase, 0, 0.99, "phase %.2f", width) || changed;
        tooltip("How far into a frame the move begins. It decides where the ghosts fall.");
        ImGui::SameLine();
        show_substeps(ui, tab.substeps, width);
    }
    if (changed) ui.send([clock](Session& session) { session.clock = clock; });
    ImGui::SameLine();
    show_choice(ui, "##examples", tab.examples, ui.px(110), "Examples");
}

void draw_miss_plot(Ui& ui, const view::MotionTab& tab) {
    heading(ui.look, "Contacts missed, against frames a second");
    {
        const UseFace face(ui.look, Face::small);
        if (!tab.frames_note.empty()) faint(tab.frames_note);
    }
    if (tab.curves.empty()) return faint(tab.plot_note);
    PlotAxis rates{lowest_frame_rate, highest_frame_rate, true};
    for (const double rate : {2, 5, 10, 20, 30, 40, 60, 120})
        rates.ticks.emplace_back(rate, brief_text(rate));
    draw_plot(ui, tab.curves, rates,
              {0, 1, false, {{0, "0%"}, {0.25, "25%"}, {0.5, "50%"}, {0.75, "75%"}, {1, "100%"}}},
              tab.clock.rate);
}

}  // namespace

void draw_tab(Ui& ui, BoxD area, const view::Snapshot& snapshot, const view::MotionTab& tab) {
    if (!snapshot.presenting)
        draw_results(ui, cut_side_panel(ui, area, snapshot.settings), snapshot, tab.results);
    draw_toolbar(ui, cut_top(area, toolbar_height(ui)), tab);
    if (!ui.narrow && (!tab.results.invitation || snapshot.presenting)) {
        const Panel panel("miss plot", cut_bottom(area, min(ui.px(270), size_of(area).y * 0.47)));
        if (tab.results.invitation) {
            show_invitation(ui, *tab.results.invitation);
        } else {
            draw_miss_plot(ui, tab);
        }
    }
    draw_strips(ui, area, snapshot.strips);
    draw_canvas(ui, "motion canvas", area, tab.canvas);
}

}  // namespace graze::gui
