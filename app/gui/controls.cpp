#include "gui/controls.hpp"

namespace graze::gui {

void show_button(Ui& ui, const view::Button& button, double width) {
    if (gui::button(button.label, button.enabled, width)) ui.send(button.command);
    tooltip(button.tip);
}

void show_toggle(Ui& ui, const view::Button& button) {
    const ImU32 lit = ImGui::GetColorU32(ImGuiCol_Header);
    ImGui::PushStyleColor(ImGuiCol_Button, button.on ? lit : 0U);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          button.on ? lit : ImGui::GetColorU32(ImGuiCol_ButtonHovered));
    ImGui::PushStyleColor(ImGuiCol_Border,
                          ImGui::GetColorU32(button.on ? ImGuiCol_CheckMark : ImGuiCol_Border));
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 1);
    if (ImGui::Button(button.label.c_str())) ui.send(button.command);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(3);
    tooltip(button.tip);
}

void show_checkbox(Ui& ui, const view::Button& button) {
    bool on = button.on;
    ImGui::BeginDisabled(!button.enabled);
    if (ImGui::Checkbox(button.label.c_str(), &on)) ui.send(button.command);
    ImGui::EndDisabled();
    tooltip(button.tip);
}

void show_buttons(Ui& ui, const std::vector<view::Button>& buttons) {
    for (const view::Button& button : buttons) {
        if (&button != &buttons.front()) same_line_for(button.label);
        show_button(ui, button);
    }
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
    // The spare room is the padding. More would cut the labels short in a narrow window.
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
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
    ImGui::PopStyleVar();
}

void show_choice(Ui& ui, const char* id, const view::Choice& choice, double width,
                 std::string_view when_unchosen) {
    const std::vector<std::string>& options = choice.options;
    const double room = width - wide(ImGui::GetFrameHeight() + ImGui::GetStyle().FramePadding.x);
    const std::string shown =
        fitted(choice.index < options.size() ? options[choice.index] : when_unchosen, room);
    ImGui::BeginDisabled(!choice.enabled);
    ImGui::SetNextItemWidth(narrow(width));
    if (ImGui::BeginCombo(id, shown.c_str(), ImGuiComboFlags_HeightLargest)) {
        for (std::size_t i = 0; i < options.size(); ++i) {
            const UseId own(i);
            want_letters(options[i]);
            if (ImGui::Selectable(options[i].c_str(), i == choice.index) && i != choice.index)
                ui.send(choice.commands[i]);
        }
        ImGui::EndCombo();
    }
    ImGui::EndDisabled();
}

void show_in_a_list(Ui& ui, const char* title, const std::vector<view::Button>& buttons,
                    double width) {
    view::Choice choice{view::Choice::none};
    for (const view::Button& button : buttons) choice.add(button.label, button.command);
    show_choice(ui, (std::string("##") + title).c_str(), choice, width, title);
}

void show_remarks(Ui& ui, const std::vector<view::Details::Remark>& remarks) {
    for (const view::Details::Remark& remark : remarks) {
        const UseId own(&remark - remarks.data());
        if (remark.button) {
            show_button(ui, *remark.button,
                        max(ui.px(72), width_of(remark.button->label) + ui.px(16)));
            ImGui::SameLine();
        }
        show_phrase(ui, remark.phrase);
    }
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
    show_button(ui, {"Fit", fit, "Fit the view to the shapes (Home)"});
}

void show_substeps(Ui& ui, int substeps, double width) {
    if (slider("##substeps", substeps, 1, 64, "%d substeps", width))
        ui.send([substeps](Session& session) { session.bench.lineup.substeps = substeps; });
}

}  // namespace graze::gui
