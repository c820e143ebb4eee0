#include "gui/window.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <tuple>
#include <vector>

namespace graze::gui {
namespace {

/// The menu bar, and then from left to right.
std::vector<ImGuiWindow*> panels_with_controls() {
    std::vector<ImGuiWindow*> panels;
    constexpr ImGuiWindowFlags passed_over =
        ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoNavInputs | ImGuiWindowFlags_Tooltip;
    for (ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
        if (window->WasActive && window->DC.NavLayersActiveMask != 0 &&
            (window->Flags & passed_over) == 0)
            panels.push_back(window);
    }
    std::ranges::sort(panels, {}, [](const ImGuiWindow* window) {
        return std::tuple(window->RootWindow->Pos.x, window->Pos.y, window->Pos.x);
    });
    return panels;
}

void go_to_another_panel(bool forwards, bool from_the_start) {
    std::vector<ImGuiWindow*> panels = panels_with_controls();
    if (panels.empty()) return;
    if (!forwards) std::ranges::reverse(panels);
    ImGuiContext& context = *ImGui::GetCurrentContext();
    const auto present = std::ranges::find(panels, context.NavWindow);
    ImGuiWindow* const next =
        from_the_start || panels.end() - present <= 1 ? panels.front() : *(present + 1);
    ImGui::NavMoveRequestCancel();  // ImGui's own Tab keeps within one window.
    ImGui::FocusWindow(next);
    context.NavLayer =
        (next->Flags & ImGuiWindowFlags_MenuBar) != 0 ? ImGuiNavLayer_Menu : ImGuiNavLayer_Main;
    ImGui::NavInitWindow(next, true);
#if IMGUI_VERSION_NUM < 19140
    context.NavDisableHighlight = false;
#else
    ImGui::SetNavCursorVisible(true);
#endif
}

}  // namespace

void KeyboardFocus::take_keys(Keys& keys, bool typing) {
    const bool has_a_popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    const bool backwards = keys.pressed(key::tab, shift);
    if (!typing && (keys.pressed(key::tab) || backwards)) {
        if (!has_a_popup) go_to_another_panel(!backwards, !is_in_a_panel_);
        is_in_a_panel_ = true;
    }
    const bool leaves = is_in_a_panel_ && !typing && !has_a_popup && keys.pressed(key::escape);
    if (leaves) keys.presses.clear();
    if (leaves || ImGui::IsMouseClicked(ImGuiMouseButton_Left)) is_in_a_panel_ = false;
    ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
    flags = is_in_a_panel_ ? flags | ImGuiConfigFlags_NavEnableKeyboard
                           : flags & ~ImGuiConfigFlags_NavEnableKeyboard;
    if (leaves) ImGui::FocusWindow(nullptr);

    enter_pressed_ = is_in_a_panel_ && !typing && keys.pressed(key::enter);
    if (!is_in_a_panel_ || typing) return;
    const auto is_taken = [](int code) {
        return code == ' ' || code == key::enter || (code >= key::right && code <= key::up);
    };
    std::erase_if(keys.presses, [&](KeyPress press) { return is_taken(press.key); });
    std::erase_if(keys.down, is_taken);
}

void KeyboardFocus::finish_frame() const {
    // In this ImGui, Enter begins typing in a field but presses no button.
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    if (!enter_pressed_ || context.ActiveId != 0) return;
#if IMGUI_VERSION_NUM < 18700
    ImGui::ActivateItem(context.NavId);
#endif
}

}  // namespace graze::gui
