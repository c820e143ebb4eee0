#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "graze/play/games/game_figure.hpp"
#include "graze/text/format.hpp"
#include "gui/controls.hpp"
#include "gui/panels/panels.hpp"
#include "gui/tabs/tabs.hpp"

namespace graze::gui {
namespace {

using view::GamesTab;

void draw_controls(Ui& ui, const BoxD& area, const GamesTab& tab) {
    const Panel panel("game controls", area);
    const UseFace face(ui.look, Face::small);
    show_toggles(ui, tab.games);
    heading(ui.look, "Rules");
    show_toggles(ui, tab.views);
    for (const view::Button& repair : tab.repairs) show_checkbox(ui, repair);
    show_choice(ui, "##test", tab.test, room_across());
    tooltip("Swap in any algorithm that fits. Side by side, it goes into the published game.");

    heading(ui.look, "Play");
    for (const view::Button& option : tab.options) show_checkbox(ui, option);
    double milliseconds = tab.frame_milliseconds;
    if (slider("##dt", milliseconds, 1, 250, "frame time %.0f ms", room_across(), true)) {
        ui.send(
            [milliseconds](Session& session) { session.arcade.input.dt = milliseconds / 1000; });
    }

    heading(ui.look, "Show a fault");
    for (const view::Button& demonstration : tab.demonstrations)
        show_button(ui, demonstration, room_across());
}

void draw_field(Ui& ui, BoxD area, const GamesTab& tab, std::size_t index) {
    const GamesTab::Field& field = tab.fields[index];
    {
        const Panel panel(fmt::format("score {}", index), cut_top(area, ui.px(76)), Panel::fixed);
        ImGui::AlignTextToFramePadding();
        heading(ui.look, field.title);
        const UseFace face(ui.look, Face::small);
        ImGui::SameLine();
        faint(fitted(field.score, room_across() - ui.px(145)));
        ImGui::SameLine();
        align_right(ui.px(136));
        show_button(ui, field.open, ui.px(136));
        text(fitted(joined_text(field.faults, "  "), room_across() * 1.85),
             ui.look.colour(draw::Role::missed));
        tooltip(joined_text(field.faults, "\n"));
    }
    const Panel panel(fmt::format("field {}", index), area, Panel::bare);
    ui.painter.paint(project(field.drawing, camera_for(tab.game, size_of(area)), look_for(ui.look)),
                     area.min, ui.look);
}

}  // namespace

void draw_tab(Ui& ui, BoxD area, const view::Snapshot& snapshot, const GamesTab& tab) {
    if (!snapshot.presenting) {
        draw_controls(
            ui, ui.narrow ? cut_bottom(area, size_of(area).y * 0.3) : cut_left(area, ui.px(270)),
            tab);
    }
    draw_timeline(ui, area, tab.timeline, snapshot.presenting);
    const Vec size = size_of(area) / static_cast<double>(tab.fields.size());
    for (std::size_t i = 0; i < tab.fields.size(); ++i)
        draw_field(ui, ui.narrow ? cut_top(area, size.y) : cut_left(area, size.x), tab, i);
}

}  // namespace graze::gui
