#include <cmath>

#include <fmt/format.h>

#include "gui/panels/panels.hpp"
#include "gui/tabs/tabs.hpp"

namespace graze::gui {
namespace {

using view::LevelSnapshot;

void draw_card_title(Ui& ui, const BoxD& area, const LevelSnapshot::Card& card, std::size_t index,
                     bool presenting) {
    const Panel panel(fmt::format("mover {}", index), area, Panel::fixed);
    ImGui::GetWindowDrawList()->AddRectFilled(im({area.min.x + ui.px(10), area.max.y - ui.px(3)}),
                                              im(area.max - Vec{ui.px(10), 0}),
                                              ui.look.colour(card.role));
    if (presenting) {
        return text(fitted(card.mover.options.at(card.mover.index), room_across()),
                    ui.look.colour(card.role));
    }
    const UseFace face(ui.look, Face::small);
    show_choice(ui, "##mover", card.mover, room_across() - (card.remove ? ui.px(34) : 0));
    if (!card.remove) return;
    ImGui::SameLine();
    show_button(ui, *card.remove, room_across());
}

void draw_card_verdict(Ui& ui, BoxD area, const LevelSnapshot::Card& card, std::size_t index,
                       bool presenting) {
    if (!presenting) {
        const SmallPanel panel(ui.look, fmt::format("actions {}", index),
                               cut_bottom(area, toolbar_height(ui)));
        const bool is_cramped = room_across() < ui.px(190);
        for (view::Button action : card.actions) {
            if (is_cramped) action.label.resize(min(action.label.find(' '), action.label.size()));
            show_button(ui, action);
            ImGui::SameLine();
        }
    }
    const Panel panel(fmt::format("verdict {}", index), area, Panel::fixed);
    {
        const UseFace face(ui.look, Face::bold);
        text(fitted(card.verdict.text, room_across()), ui.look.colour(card.verdict.role));
    }
    const UseFace face(ui.look, Face::small);
    const double lines =
        std::floor(wide(ImGui::GetContentRegionAvail().y) / wide(ImGui::GetFontSize()) + 0.3);
    const std::string shown = fitted(card.explanation, room_across() * (lines - 0.12 * lines));
    text(shown);
    if (shown != card.explanation) tooltip(card.explanation);
}

void draw_movers(Ui& ui, BoxD area, const view::Snapshot& snapshot, const LevelSnapshot& tab) {
    // A phone has room for only one.
    const std::size_t count = ui.narrow ? 1 : tab.cards.size();
    const double width = std::floor(size_of(area).x / static_cast<double>(count));
    const double lines = width > ui.px(520) ? 2 : width > ui.px(300) ? 3 : 4;
    BoxD titles = cut_top(area, toolbar_height(ui) + ui.px(snapshot.presenting ? -4 : 3));
    BoxD verdicts = cut_bottom(area, ui.px((snapshot.presenting ? 42 : 78) + 15 * lines));
    for (std::size_t i = 0; i < count; ++i) {
        const bool is_last = i + 1 == count;
        draw_card_title(ui, is_last ? titles : cut_left(titles, width), tab.cards[i], i,
                        snapshot.presenting);
        draw_card_verdict(ui, is_last ? verdicts : cut_left(verdicts, width), tab.cards[i], i,
                          snapshot.presenting);
    }
    view::Strips strips{.notice = snapshot.strips.notice};
    // A lesson or an example may have taken the place of the user's level.
    if (tab.is_the_users) strips.way_back = snapshot.strips.way_back;
    draw_strips(ui, area, strips);
    const std::size_t views = min(count, tab.canvases.size());
    for (std::size_t i = 0; i < views; ++i) {
        BoxD own = views == 1 ? area : cut_left(area, width);
        if (views > 1) {
            const Panel gap(fmt::format("gap {}", i), cut_right(own, ui.px(4)), Panel::fixed);
        }
        draw_canvas(ui, fmt::format("level {}", i), own, tab.canvases[i]);
        if (ui.pointer_origin == own.min && ImGui::IsMouseClicked(ImGuiMouseButton_Left))
            ui.send([i](Session& session) { session.play.level.pressed_pane = i; });
    }
}

void draw_scorecard(Ui& ui, const BoxD& area, const LevelSnapshot::Scorecard& card) {
    const Panel panel("scorecard", area);
    heading(ui.look, "Which mover passes which obstacle");
    const UseFace face(ui.look, Face::small);
    faint(
        "Each mover takes its body through each part of the obstacle course. Click a fault to step "
        "through it.");
    const int columns = static_cast<int>(card.obstacles.size()) + 1;
    const double cell =
        max(width_of("tunnelled") + ui.px(3), (room_across() - ui.px(320)) / (columns - 1));
    if (!ImGui::BeginTable(
            "scores", columns,
            ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_ScrollX,
            {0,
             (ImGui::GetFrameHeightWithSpacing() + 2) * static_cast<float>(card.rows.size() + 2)}))
        return;
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, narrow(ui.px(190)));
    for (int i = 1; i < columns; ++i)
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, narrow(cell));
    ImGui::TableNextColumn();
    for (const std::string& obstacle : card.obstacles) {
        ImGui::TableNextColumn();
        faint(obstacle);
    }
    for (const LevelSnapshot::Scorecard::Row& row : card.rows) {
        ImGui::TableNextRow(0, ImGui::GetFrameHeightWithSpacing());
        ImGui::TableNextColumn();
        ImGui::AlignTextToFramePadding();
        text(fitted(row.mover.label, room_across()));
        tooltip(row.mover.tip);
        for (const view::Button& score : row.cells) {
            ImGui::TableNextColumn();
            if (!score.enabled) {
                ImGui::AlignTextToFramePadding();
                text(score.label, ui.look.colour(draw::Role::right));
                continue;
            }
            ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ImGui::GetStyle().FramePadding.y);
            const UseId own(ImGui::TableGetRowIndex() * columns + ImGui::TableGetColumnIndex());
            ImGui::PushStyleColor(ImGuiCol_Text, ui.look.colour(draw::Role::missed));
            if (selectable(score.label, false)) ui.send(score.command);
            ImGui::PopStyleColor();
            tooltip(score.tip);
        }
    }
    ImGui::EndTable();
    ImGui::Spacing();
    for (const auto& [fault, meaning] : card.meanings) {
        text(fault, ui.look.colour(draw::Role::missed));
        ImGui::SameLine(narrow(ui.px(90)));
        text(meaning);
    }
}

}  // namespace

void draw_side(Ui& ui, const LevelSnapshot& level) {
    heading(ui.look, "Movers");
    tooltip(
        "A mover is the code that takes a character by its motion, and stops or slides it at "
        "whatever is solid.");
    show_switch(ui, level.layouts, room_across());
    show_button(ui, level.actions.at(0));
    ImGui::SameLine();
    show_toggle(ui, level.actions.at(1));

    heading(ui.look, "Character");
    show_switch(ui, level.viewpoints, room_across());
    show_choice(ui, "##body", level.body, room_across());
    if (level.start) show_choice(ui, "##start", *level.start, room_across());
    for (const view::Slider& setting : level.physics) show_slider(ui, setting);
    for (const view::Button& option : level.options) show_checkbox(ui, option);

    if (!level.layers.empty()) heading(ui.look, "Solid layers");
    for (const view::Button& layer : level.layers) {
        // A layer's name is the user's text, and so no label of ImGui's.
        const UseId own(&layer - level.layers.data());
        show_checkbox(ui, view::toggle("", layer.command, layer.on));
        ImGui::SameLine();
        text(fitted(layer.label, room_across()));
        if (ImGui::IsItemClicked()) ui.send(layer.command);
    }
}

void draw_played(Ui& ui, BoxD area, const view::Snapshot& snapshot, const LevelSnapshot& level,
                 const view::TimelineSnapshot& timeline) {
    // The panes need their height more than their width.
    if (level.code && !ui.narrow)
        draw_code_pane(ui, cut_right(area, min(ui.px(560), size_of(area).x * 0.42)), *level.code);
    if (level.scorecard) return draw_scorecard(ui, area, *level.scorecard);
    if (level.cards.empty()) return;
    draw_timeline(ui, area, timeline, snapshot.presenting);
    draw_movers(ui, area, snapshot, level);
}

}  // namespace graze::gui
