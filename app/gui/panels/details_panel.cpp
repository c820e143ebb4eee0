#include <string>
#include <vector>

#include "gui/panels/panels.hpp"

namespace graze::gui {
namespace {

void draw_claims(const Ui& ui, const std::vector<Claim>& claims) {
    if (claims.empty() ||
        !ImGui::BeginTable("claims", 4,
                           ImGuiTableFlags_SizingStretchProp | ImGuiTableFlags_BordersInnerH))
        return;
    for (const char* title : {"", "It says", "Referee", "Error"}) {
        ImGui::TableNextColumn();
        ImGui::TextDisabled("%s", title);
    }
    for (const Claim& claim : claims) {
        for (const std::string* cell : {&claim.name, &claim.claimed, &claim.exact, &claim.error}) {
            const bool marked = claim.is_wrong && cell != &claim.exact;
            ImGui::TableNextColumn();
            ImGui::TextColored(
                ImColor(ui.look.colour(marked ? draw::Role::wrong_number : draw::Role::text)),
                "%s%s", marked && cell == &claim.name ? "✗ " : "", cell->c_str());
        }
    }
    ImGui::EndTable();
    ImGui::Spacing();
}

void draw_reading(Ui& ui, const view::Details::Reading& reading) {
    text(reading.text);
    for (const view::Choice& choice : reading.corrections) {
        const double width =
            width_of(choice.options.at(choice.index)) + wide(ImGui::GetFrameHeight()) + ui.px(20);
        if (&choice != &reading.corrections.front()) same_line_if_fits(width);
        const UseId own(&choice - reading.corrections.data());
        show_choice(ui, "##reading", choice, min(width, room_across()));
    }
    show_buttons(ui, reading.actions);
}

void draw_functions(Ui& ui, const std::vector<view::Details::Function>& functions) {
    if (functions.empty()) return;
    constexpr std::size_t most_in_view = 6;
    const double row = wide(ImGui::GetTextLineHeight() + 2 * ImGui::GetStyle().CellPadding.y);
    const double rows = static_cast<double>(min(functions.size(), most_in_view)) + 1.2;
    if (!ImGui::BeginTable("functions", 3, ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX,
                           im({0, rows * row})))
        return;
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, 1.3F);
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, 1);
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, 1);
    ImGui::TableSetupScrollFreeze(0, 1);
    for (const char* title : {"In this file", "Read as", "On all test cases"}) {
        ImGui::TableNextColumn();
        ImGui::TextDisabled("%s", title);
    }
    for (const view::Details::Function& function : functions) {
        const UseId own(&function - functions.data());
        ImGui::TableNextColumn();
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const std::string name = fitted(function.choose.label, room_across());
        if (ImGui::Selectable("##function", function.choose.on,
                              ImGuiSelectableFlags_SpanAllColumns) &&
            !function.choose.on)
            ui.send(function.choose.command);
        tooltip(function.choose.tip);
        ImGui::GetWindowDrawList()->AddText(corner, ui.look.colour(draw::Role::text), name.c_str());
        ImGui::TableNextColumn();
        ImGui::TextDisabled("%s", fitted(function.task, room_across()).c_str());
        ImGui::TableNextColumn();
        ImGui::TextColored(ImColor(ui.look.colour(function.verdict.role)), "%s",
                           fitted(function.verdict.text, room_across()).c_str());
    }
    ImGui::EndTable();
}

void draw_about(Ui& ui, const view::Details& details) {
    ImGui::BeginChild("about");
    if (!details.games.empty()) show_buttons(ui, details.games);
    draw_functions(ui, details.functions);
    draw_claims(ui, details.claims);
    show_remarks(ui, details.about);
    if (details.reading) draw_reading(ui, *details.reading);
    if (details.copy_as)
        show_choice(ui, "##copy", *details.copy_as, ui.px(200), "Copy its code as…");
    if (details.substeps) show_substeps(ui, *details.substeps, ui.px(200));
    ImGui::EndChild();
}

}  // namespace

void draw_details(Ui& ui, const view::Details& details) {
    ImGui::AlignTextToFramePadding();
    fitted_heading(ui.look, details.name, room_across() - ui.px(240));
    tooltip(details.id);
    const UseFace face(ui.look, Face::small);
    if (details.hunt.enabled) {
        ImGui::SameLine();
        align_right(ui.px(228));
        show_toggles(ui, details.modes);
        ImGui::SameLine();
        if (button(details.hunt.label, true, room_across())) ui.send(details.hunt.command);
        if (ImGui::IsItemHovered()) ui.hint = details.hunt.tip;
    }
    for (const view::Phrase& phrase : details.news) show_phrase(ui, phrase);
    if (details.steps) return draw_steps(ui, *details.steps);
    draw_about(ui, details);
}

}  // namespace graze::gui
