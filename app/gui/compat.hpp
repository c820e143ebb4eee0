#pragma once

#include <imgui.h>

#include <span>

/// Everything that differs between Dear ImGui 1.86 and 1.92.
namespace graze::gui::compat {

#if IMGUI_VERSION_NUM < 18970
inline constexpr int selectable_allows_overlap = ImGuiSelectableFlags_AllowItemOverlap;
#else
inline constexpr int selectable_allows_overlap = ImGuiSelectableFlags_AllowOverlap;
#endif

/// Call after changing the font atlas.
void fonts_changed();

void polyline(ImDrawList& list, std::span<const ImVec2> points, ImU32 colour, bool closed,
              float width);
void image(ImDrawList& list, unsigned texture, ImVec2 low, ImVec2 high);
void use_font(ImFont* font);

/// Closes open menus and lists, which ImGui does only with its keyboard navigation on. Returns
/// whether there were any.
bool close_popups();

}  // namespace graze::gui::compat
