#include <algorithm>
#include <cmath>

#include "graze/text/format.hpp"
#include "gui/panels/panels.hpp"

namespace graze::gui {
namespace {

void draw_frame_controls(Ui& ui, const BoxD& area, const view::Sweep& sweep) {
    const SmallPanel panel(ui.look, "frames", area);
    const bool has_room = room_across() > ui.px(380);
    const double width = room_across() - ui.px(room_across() > ui.px(540) ? 376
                                               : has_room                 ? 236
                                                                          : 108);
    FrameClock clock = sweep.clock;
    bool changed = slider("##rate", clock.rate, lowest_frame_rate, highest_frame_rate,
                          clock.rate == 1 ? "%.0f frame a second" : "%.0f frames a second",
                          std::clamp(width, ui.px(60), ui.px(320)), true);
    if (ImGui::IsItemHovered()) ui.hint = "The move takes one second, and each ghost is a frame.";
    if (has_room) {
        ImGui::SameLine();
        changed = slider("##phase", clock.phase, 0, 0.99, "phase %.2f", ui.px(120)) || changed;
        if (ImGui::IsItemHovered())
            ui.hint = "How far into a frame the move begins. It decides where the ghosts fall.";
    }
    if (changed) ui.send(command(set_frames, clock));
    ImGui::SameLine();
    show_in_a_list(ui, "Examples", sweep.examples, ui.px(100));
    // Otherwise it is beside that algorithm's description, which a presentation does not show.
    ImGui::SameLine();
    if (room_across() > ui.px(130)) show_substeps(ui, sweep.substeps, ui.px(130));
}

void draw_miss_plot(Ui& ui, const BoxD& area, const view::Sweep::Plot& plot, double rate) {
    const Panel panel("miss plot", area, Panel::fixed);
    heading(ui.look, "Contacts missed, against frames a second");
    const UseFace face(ui.look, Face::small);
    if (!plot.note.empty()) faint(plot.note);
    if (plot.curves.empty()) return faint(plot.instead);
    PlotAxis rates{lowest_frame_rate, highest_frame_rate, true};
    for (const double tick : {1, 2, 5, 10, 20, 30, 60, 120})
        rates.ticks.emplace_back(tick, brief_text(tick));
    draw_plot(ui, plot.curves, rates, {0, 1, false, {{0, "0%"}, {0.5, "50%"}, {1, "100%"}}}, rate);
}

}  // namespace

void draw_sweep(Ui& ui, BoxD& area, const view::Sweep& sweep) {
    // The controls stay put while the plot comes and goes.
    draw_frame_controls(ui, cut_bottom(area, toolbar_height(ui)), sweep);
    if (!sweep.plot || ui.narrow) return;
    const Vec size = size_of(area);
    const BoxD place = size.x > 2 * size.y ? cut_right(area, std::round(size.x * 0.38))
                                           : cut_bottom(area, min(ui.px(200), size.y * 0.4));
    draw_miss_plot(ui, place, *sweep.plot, sweep.clock.rate);
}

}  // namespace graze::gui
