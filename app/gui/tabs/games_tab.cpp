#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "graze/games/game_figure.hpp"
#include "graze/text/format.hpp"
#include "gui/controls.hpp"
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

void draw_timeline(Ui& ui, const GamesTab& tab) {
    const Vec corner = vec(ImGui::GetCursorScreenPos());
    const Vec size = max_each(vec(ImGui::GetContentRegionAvail()), {1, 1});
    ImGui::InvisibleButton("scrub", im(size));
    const auto span =
        static_cast<double>(max<std::size_t>(tab.fields.front().last_frame - tab.first_frame, 100));
    if (ImGui::IsItemHovered())
        ui.hint = "Drag to scrub. Each mark is a fault that the referee saw.";
    if (ImGui::IsItemActive()) {
        const double share =
            std::clamp((wide(ImGui::GetMousePos().x) - corner.x) / size.x, 0.0, 1.0);
        ui.send([frame = tab.first_frame +
                         static_cast<std::size_t>(std::lround(share * span))](Session& session) {
            session.arcade.playing = false;
            session.arcade.seek(frame);
        });
    }
    const auto x_of = [&](std::size_t frame) {
        return corner.x + static_cast<double>(frame - tab.first_frame) / span * size.x;
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const double lane = size.y / static_cast<double>(tab.fields.size());
    double top = corner.y;
    for (const GamesTab::Field& field : tab.fields) {
        list.AddRectFilled(im({corner.x, top + 1}), im({corner.x + size.x, top + lane - 1}),
                           ui.look.colour(draw::Role::background), 3);
        list.AddRectFilled(im({corner.x, top + 1}), im({x_of(field.last_frame), top + lane - 1}),
                           ImGui::GetColorU32(ImGuiCol_FrameBg), 3);
        for (const std::size_t frame : field.faulty_frames) {
            list.AddRectFilled(im({x_of(frame) - 2, top + 4}),
                               im({x_of(frame) + 2, top + lane - 4}),
                               ui.look.colour(draw::Role::missed));
        }
        top += lane;
    }
    const double x = x_of(tab.frame);
    list.AddLine(im({x, corner.y}), im({x, corner.y + size.y}), ui.look.colour(draw::Role::text),
                 1.5F);
}

}  // namespace

void draw_tab(Ui& ui, BoxD area, const view::Snapshot& snapshot, const GamesTab& tab) {
    if (!snapshot.presenting) {
        draw_controls(
            ui, ui.narrow ? cut_bottom(area, size_of(area).y * 0.3) : cut_left(area, ui.px(270)),
            tab);
    }
    const BoxD timeline = cut_bottom(area, ui.px(snapshot.presenting ? 66 : 102));
    const Vec size = size_of(area) / static_cast<double>(tab.fields.size());
    for (std::size_t i = 0; i < tab.fields.size(); ++i)
        draw_field(ui, ui.narrow ? cut_top(area, size.y) : cut_left(area, size.x), tab, i);

    const Panel panel("timeline", timeline, Panel::fixed);
    const UseFace face(ui.look, Face::small);
    for (const view::Button& button : tab.transport) {
        show_button(ui, button, &button == &tab.transport.front() ? ui.px(70) : 0);
        same_line_if_fits(ui.px(75));
    }
    faint(tab.progress);
    draw_timeline(ui, tab);
}

}  // namespace graze::gui
