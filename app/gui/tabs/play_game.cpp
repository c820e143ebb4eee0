#include <fmt/format.h>

#include "graze/play/games/game_figure.hpp"
#include "graze/text/format.hpp"
#include "gui/panels/panels.hpp"
#include "gui/tabs/tabs.hpp"

namespace graze::gui {
namespace {

using view::GameSnapshot;

void draw_field(Ui& ui, BoxD area, const GameSnapshot& tab, std::size_t index) {
    const GameSnapshot::Field& field = tab.fields[index];
    {
        const Panel panel(fmt::format("score {}", index), cut_top(area, ui.px(76)), Panel::fixed);
        ImGui::AlignTextToFramePadding();
        fitted_heading(ui.look, field.title, room_across() - ui.px(145));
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

void draw_side(Ui& ui, const GameSnapshot& game) {
    heading(ui.look, "Rules");
    show_switch(ui, game.views, room_across());
    for (const view::Button& repair : game.repairs) show_checkbox(ui, repair);
    show_choice(ui, "##test", game.test, room_across());
    tooltip("Swap in any test or bounce that fits. Side by side, it goes into the published game.");

    heading(ui.look, "Player");
    show_slider(ui, game.frame_time);
    for (const view::Button& option : game.options) show_checkbox(ui, option);

    heading(ui.look, "Show a fault");
    for (const view::Button& demonstration : game.demonstrations)
        show_button(ui, demonstration, room_across());
}

void draw_played(Ui& ui, BoxD area, const view::Snapshot& snapshot, const GameSnapshot& game,
                 const view::TimelineSnapshot& timeline) {
    draw_timeline(ui, area, timeline, snapshot.presenting);
    // At the bottom, a notice would cover the paddle.
    BoxD upper{area.min, {area.max.x, center_of(area).y + ui.px(60)}};
    draw_strips(ui, upper, {.notice = snapshot.strips.notice});
    const Vec size = size_of(area) / static_cast<double>(game.fields.size());
    for (std::size_t i = 0; i < game.fields.size(); ++i)
        draw_field(ui, ui.narrow ? cut_top(area, size.y) : cut_left(area, size.x), game, i);
}

}  // namespace graze::gui
