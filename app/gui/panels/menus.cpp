#include "gui/panels/panels.hpp"

#include <string>

#include "graze/text/escape.hpp"
#include "gui/controls.hpp"

namespace graze::gui {
namespace {

void draw_item(Ui& ui, const view::MenuItem& item, const view::KeyNames& keys) {
    if (item.label.empty()) return ImGui::Separator();
    // A path may hold "##", which ImGui would take for the start of a hidden id.
    std::string label = printable(item.label);
    for (std::size_t at = 0; (at = label.find("##", at)) != std::string::npos;)
        label.insert(++at, " ");
    if (item.command) {
        if (ImGui::MenuItem(label.c_str(), keys.name_of(item.key).c_str(), item.checked,
                            item.enabled))
            ui.send(item.command);
    } else if (ImGui::BeginMenu(label.c_str(), item.enabled)) {
        for (const view::MenuItem& inner : item.items) draw_item(ui, inner, keys);
        ImGui::EndMenu();
    }
}

void draw_tab_name(Ui& ui, const view::Button& tab, double height) {
    ImGui::PushStyleColor(ImGuiCol_Text,
                          ui.look.colour(tab.on ? draw::Role::text : draw::Role::faint));
    ImGui::PushStyleVar(ImGuiStyleVar_SelectableTextAlign, {0.5F, 0});
    if (ImGui::Selectable(tab.label.c_str(), false, 0, im({width_of(tab.label) + ui.px(14), 0})))
        ui.send(tab.command);
    if (ImGui::IsItemHovered()) ui.hint = tab.tip;
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (!tab.on) return;
    ImGui::GetWindowDrawList()->AddRectFilled(
        {ImGui::GetItemRectMin().x, narrow(height - ui.px(3))},
        {ImGui::GetItemRectMax().x, narrow(height)}, ui.look.colour(draw::Role::first));
}

}  // namespace

double draw_menu_bar(Ui& ui, const view::Snapshot& snapshot) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, im({ui.px(7), ui.px(7)}));
    const double height = wide(ImGui::GetFrameHeight());
    const bool visible = ImGui::BeginMainMenuBar();
    ImGui::PopStyleVar();
    if (!visible) return height;
    for (const view::MenuItem& menu : snapshot.menus) draw_item(ui, menu, snapshot.keys);
    if (ui.narrow) {
        view::MenuItem tabs;
        for (const view::Button& tab : snapshot.tabs) {
            if (tab.on) tabs.label = tab.label + " ▼";
            tabs.items.push_back({tab.label, tab.command});
        }
        draw_item(ui, tabs, snapshot.keys);
    } else {
        ImGui::Dummy(im({ui.px(24), 0}));
        for (const view::Button& tab : snapshot.tabs) draw_tab_name(ui, tab, height);
    }
    const double width = width_of(snapshot.share.label) + ui.px(ui.narrow ? 12 : 32);
    align_right(width);
    ImGui::SetCursorPosY(narrow(ui.px(3)));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, im({0, ui.px(4)}));
    show_button(ui, snapshot.share, width);
    ImGui::PopStyleVar();
    ImGui::EndMainMenuBar();
    return height;
}

void draw_status_bar(Ui& ui, const BoxD& area, const view::Status& status) {
    ImGui::PushStyleColor(ImGuiCol_WindowBg, ImGui::GetColorU32(ImGuiCol_MenuBarBg));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im({ui.px(10), ui.px(5)}));
    const Panel panel("status", area, Panel::fixed);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    const UseFace face(ui.look, Face::small);
    if (status.snap) {
        faint(status.pointer);
        ImGui::SameLine(narrow(max(ui.px(130), width_of(status.pointer) + ui.px(24))));
        faint(status.zoom);
        ImGui::SameLine(0, narrow(ui.px(18)));
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
        show_checkbox(ui, *status.snap);
        ImGui::PopStyleVar();
        ImGui::SameLine(0, narrow(ui.px(18)));
    }
    faint(
        fitted(ui.hint.empty() || !status.yields_to_panels ? status.hint : ui.hint, room_across()));
}

}  // namespace graze::gui
