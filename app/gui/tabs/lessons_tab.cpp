#include <utility>

#include "gui/canvas.hpp"
#include "gui/panels/panels.hpp"
#include "gui/tabs/tabs.hpp"

namespace graze::gui {
namespace {

using view::LessonsTab;

void draw_contents(Ui& ui, const BoxD& area, const LessonsTab& tab) {
    const Panel panel("lesson list", area);
    const UseFace face(ui.look, Face::small);
    for (const LessonsTab::Entry& entry : tab.contents) {
        ImGui::PushID(static_cast<int>(&entry - tab.contents.data()));
        if (entry.is_step) ImGui::Indent();
        if (selectable(entry.button.label, entry.button.on)) ui.send(entry.button.command);
        if (ImGui::IsItemHovered()) ui.hint = entry.button.tip;
        if (entry.is_step) ImGui::Unindent();
        ImGui::PopID();
    }
    ImGui::Separator();
    for (const view::Button& action : tab.actions) show_button(ui, action, room_across());
}

void draw_card(Ui& ui, const BoxD& area, const LessonsTab::Card& card, bool presenting) {
    const Panel panel("lesson card", area);
    const double controls = width_of(card.place) + ui.px(presenting ? 8 : 160);
    {
        const UseFace face(ui.look, Face::title);
        text(fitted(card.title, room_across() - controls - ui.px(10)));
    }
    ImGui::SameLine();
    align_right(controls);
    ImGui::AlignTextToFramePadding();
    faint(card.place);
    if (!presenting) {
        ImGui::SameLine();
        show_button(ui, card.back, ui.px(64));
        ImGui::SameLine();
        show_button(ui, card.next, ui.px(78));
    }
    text(card.text);
    if (!card.question.empty()) {
        ImGui::AlignTextToFramePadding();
        text(card.question, ui.look.colour(draw::Role::current));
    }
    for (const view::Button& guess : card.guesses) {
        same_line_for(guess.label);
        show_button(ui, guess);
    }
    if (!card.answer.empty()) text(card.answer);
    if (!card.task.text.empty()) show_phrase(ui, card.task);
    // It only grows within a step, so that the canvas holds still under a drag.
    Layout& layout = ui.layout;
    if (std::exchange(layout.card_for, card.staging) != card.staging) layout.card_height = 0;
    layout.card_height = max(layout.card_height, wide(ImGui::GetCursorPosY()) + ui.px(4));
}

void draw_crowd(Ui& ui, const BoxD& area, const draw::Drawing& drawing, const BoxD& field) {
    const Panel panel("lesson crowd", area, Panel::bare);
    draw::Camera camera{.size = max_each(size_of(area), {1, 1})};
    camera.fit(field, 0.97);
    ui.painter.paint(project(drawing, camera, look_for(ui.look)), area.min, ui.look);
}

}  // namespace

void draw_tab(Ui& ui, BoxD area, const view::Snapshot& snapshot, const LessonsTab& tab) {
    if (!snapshot.presenting) {
        const double height = size_of(area).y * (tab.welcome ? 0.7 : 0.15);
        draw_contents(ui, ui.narrow ? cut_bottom(area, height) : cut_left(area, ui.px(290)), tab);
    }
    if (tab.welcome) {
        const Panel panel("lesson welcome", area);
        return show_invitation(ui, *tab.welcome);
    }
    draw_card(ui, cut_top(area, min(ui.layout.card_height, size_of(area).y * 0.6)), tab.card,
              snapshot.presenting && !snapshot.embedded);
    draw_stage(ui, area, tab.stage);
    if (tab.crowd_field) return draw_crowd(ui, area, tab.canvas.drawing, *tab.crowd_field);
    if (tab.steps && size_of(area).x > ui.px(900)) {
        const Panel panel("lesson source", cut_right(area, ui.px(500)), Panel::fixed);
        const UseFace face(ui.look, Face::small);
        draw_steps(ui, *tab.steps);
    }
    draw_strips(ui, area, snapshot.strips);
    draw_canvas(ui, "lesson canvas", area, tab.canvas);
}

}  // namespace graze::gui
