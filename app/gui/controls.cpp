#include "gui/controls.hpp"

namespace graze::gui {

void show_button(Ui& ui, const view::Button& button, double width) {
    if (gui::button(button.label, button.enabled, width)) ui.send(button.command);
    tooltip(button.tip);
}

void show_toggle(Ui& ui, const view::Button& button) {
    if (toggle(button.label, button.on)) ui.send(button.command);
    tooltip(button.tip);
}

void show_checkbox(Ui& ui, const view::Button& button) {
    bool on = button.on;
    ImGui::BeginDisabled(!button.enabled);
    if (ImGui::Checkbox(button.label.c_str(), &on)) ui.send(button.command);
    ImGui::EndDisabled();
    tooltip(button.tip);
}

void show_toggles(Ui& ui, const std::vector<view::Button>& buttons) {
    for (const view::Button& button : buttons) {
        if (&button != &buttons.front()) same_line_for(button.label);
        show_toggle(ui, button);
    }
}

void show_in_pairs(Ui& ui, const std::vector<view::Button>& buttons) {
    const double width = std::floor((room_across() - wide(ImGui::GetStyle().ItemSpacing.x)) / 2);
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        if (i % 2 == 1) ImGui::SameLine();
        const bool alone = i % 2 == 0 && i + 1 == buttons.size();
        show_button(ui, buttons[i], alone ? room_across() : width);
    }
}

void show_switch(Ui& ui, const std::vector<view::Button>& parts, double width) {
    const Vec corner = vec(ImGui::GetCursorScreenPos());
    ImGui::GetWindowDrawList()->AddRectFilled(
        im(corner), im(corner + Vec{width, wide(ImGui::GetFrameHeight())}),
        ImGui::GetColorU32(ImGuiCol_FrameBg), ImGui::GetStyle().FrameRounding);
    double spare = width;
    for (const view::Button& part : parts) spare -= width_of(part.label);
    for (const view::Button& part : parts) {
        if (&part != &parts.front()) ImGui::SameLine(0, 0);
        const ImU32 lit = ImGui::GetColorU32(ImGuiCol_CheckMark);
        ImGui::PushStyleColor(ImGuiCol_Button, part.on ? lit : 0U);
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                              part.on ? lit : ImGui::GetColorU32(ImGuiCol_ButtonHovered));
        ImGui::PushStyleColor(ImGuiCol_Text,
                              ui.look.colour(part.on ? draw::Role::background : draw::Role::text));
        if (button(part.label, true,
                   width_of(part.label) + spare / static_cast<double>(parts.size())))
            ui.send(part.command);
        ImGui::PopStyleColor(3);
        if (ImGui::IsItemHovered()) ui.hint = part.tip;
    }
}

void show_choice(Ui& ui, const char* id, const view::Choice& choice, double width,
                 std::string_view when_unchosen) {
    std::size_t index = choice.index;
    ImGui::BeginDisabled(!choice.enabled);
    if (combo(id, index, choice.options, width, when_unchosen))
        ui.send(command(choice.choose, index));
    ImGui::EndDisabled();
}

void show_slider(Ui& ui, const view::Slider& setting) {
    double value = setting.value;
    ImGui::PushID(setting.format.c_str());
    if (slider("", value, setting.range.low, setting.range.high, setting.format.c_str(),
               room_across(), true))
        ui.send(command(setting.set, value));
    if (ImGui::IsItemHovered()) ui.hint = setting.tip;
    ImGui::PopID();
}

void show_phrase(const Ui& ui, const view::Phrase& phrase) {
    text(phrase.text, ui.look.colour(phrase.role));
}

void show_invitation(Ui& ui, const view::Invitation& invitation) {
    ImGui::Spacing();
    heading(ui.look, invitation.title);
    text(invitation.text);
    ImGui::Spacing();
    for (const view::Button& button : invitation.buttons) show_button(ui, button, ui.px(280));
}

void show_fit_button(Ui& ui) {
    show_button(ui, {.label = "Fit", .command = fit, .tip = "Fit the view to the shapes (Home)"});
}

void show_substeps(Ui& ui, int substeps, double width) {
    if (slider("##substeps", substeps, 1, 64, "%d substeps", width))
        ui.send([substeps](Session& session) { session.bench.lineup.substeps = substeps; });
}

}  // namespace graze::gui
