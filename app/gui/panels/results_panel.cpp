#include <algorithm>
#include <string>
#include <utility>

#include "gui/panels/panels.hpp"

namespace graze::gui {
namespace {

void draw_referee(Ui& ui, const view::Referee& referee) {
    heading(ui.look, referee.word, Face::title);
    tooltip("The referee's answer: exact, with no epsilon.");
    ImGui::SameLine(0, narrow(ui.px(12)));
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + narrow(ui.px(5)));
    const std::string rest = fitted(referee.rest, room_across());
    text(rest);
    if (rest != referee.rest) tooltip(referee.rest);
    const UseFace face(ui.look, Face::small);
    faint(referee.detail);
    if (!referee.note.empty()) text(referee.note, ui.look.colour(draw::Role::current));
}

/// Beyond the one line of detail that there is always room for.
double height_of_further_lines(const Ui& ui, const view::Referee& referee, double width) {
    const UseFace face(ui.look, Face::small);
    const double detail =
        wide(ImGui::CalcTextSize(referee.detail.c_str(), nullptr, false, narrow(width)).y -
             ImGui::GetFontSize());
    return detail + (referee.note.empty() ? 0 : ui.px(38));
}

}  // namespace

void draw_splitter(Ui& ui, const std::string& id, const BoxD& area, double Settings::*setting,
                   double value, double per_pixel, std::pair<double, double> range) {
    const double moved = splitter(id, area);
    if (moved == 0) return;
    const double wanted = std::clamp(value + moved * per_pixel, range.first, range.second);
    ui.send([setting, wanted](Session& session) { session.settings.*setting = wanted; });
}

BoxD cut_side_panel(Ui& ui, BoxD& area, const Settings& settings) {
    if (ui.narrow) return cut_bottom(area, size_of(area).y * 0.52);
    const double share = size_of(area).x < ui.px(1000) ? 0.5 : 0.62;
    const BoxD panel = cut_right(area, min(ui.px(settings.right_width), size_of(area).x * share));
    draw_splitter(ui, "right bar", cut_right(area, ui.px(4)), &Settings::right_width,
                  settings.right_width, -1 / ui.look.scale(), {440, 1100});
    return panel;
}

void draw_results(Ui& ui, BoxD area, const view::Snapshot& snapshot, const view::Results& results) {
    const double height = max(size_of(area).y, 1.0);
    {
        const SmallPanel panel(ui.look, "question", cut_top(area, toolbar_height(ui)));
        show_switch(ui, snapshot.questions, room_across());
    }
    if (results.invitation) {
        const Panel panel("invitation", area);
        return show_invitation(ui, *results.invitation);
    }
    double used = 0;
    {
        const double note =
            height_of_further_lines(ui, results.referee, size_of(area).x - ui.px(20));
        const double footnote = results.table.note.empty() ? 0 : ui.px(22);
        const double wanted = ui.px(76) + note + footnote + table_height(ui, results.table);
        // Source, or a function's reading, needs the room more than a long table does.
        const double usual = ui.narrow ? 0.75 : snapshot.settings.table_share;
        const double share =
            height * min(usual, results.details.steps || results.details.reading ? 0.36 : 1);
        const BoxD top = cut_top(area, min(wanted, max(share, ui.px(150))));
        used = size_of(top).y;
        const Panel panel("results", top, Panel::fixed);
        draw_referee(ui, results.referee);
        ImGui::Separator();
        ImGui::BeginChild("table", im({0, -footnote}), false, ImGuiWindowFlags_NoScrollbar);
        draw_table(ui, results.table);
        ImGui::EndChild();
        const UseFace face(ui.look, Face::small);
        if (footnote > 0) faint(fitted(results.table.note, room_across()));
    }
    draw_splitter(ui, "table bar", cut_top(area, ui.px(4)), &Settings::table_share, used / height,
                  1 / height, {0.15, 0.85});
    const Panel panel("details", area, Panel::fixed);
    draw_details(ui, results.details);
}

void draw_stage(Ui& ui, BoxD& area, const view::Stage& stage) {
    // Two to a row, unless that would cut their names short.
    const double room = size_of(area).x - ui.px(20);
    const bool paired =
        stage.lines.size() > 1 && std::ranges::all_of(stage.lines, [&](const auto& line) {
            return stage.is_wordy ? false : width_of(line.name) + ui.px(150) < room / 2;
        });
    const std::size_t columns = paired ? 2 : 1;
    const std::size_t rows = 1 + (stage.lines.size() + columns - 1) / columns;
    const double height =
        ui.px(14) + static_cast<double>(rows) * wide(ImGui::GetTextLineHeightWithSpacing());
    const Panel panel("stage", cut_bottom(area, height), Panel::fixed);
    fitted_heading(ui.look, stage.heading, room);
    const double column = room / static_cast<double>(columns);
    for (std::size_t i = 0; i < stage.lines.size(); ++i) {
        const view::Stage::Line& line = stage.lines[i];
        if (i % columns == 1) ImGui::SameLine(narrow(column + ui.px(10)));
        text(fitted(line.name, column - width_of(line.result.text) - ui.px(16)));
        ImGui::SameLine();
        show_phrase(ui, line.result);
    }
}

}  // namespace graze::gui
