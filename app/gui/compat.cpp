#include "gui/compat.hpp"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <cstdint>

namespace graze::gui::compat {

bool close_popups() {
    if (!ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return false;
    ImGui::ClosePopupToLevel(0, true);
    return true;
}

#if IMGUI_VERSION_NUM < 18700

void fonts_changed() {
    ImGui_ImplOpenGL3_NewFrame();  // Creates the first texture, if there is none to replace yet.
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}

void image(ImDrawList& list, unsigned texture, ImVec2 low, ImVec2 high) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the backend keeps texture names in pointers.
    list.AddImage(reinterpret_cast<ImTextureID>(std::uintptr_t{texture}), low, high);
}

void use_font(ImFont* font) {
    ImGui::PushFont(font);
}

#else

void fonts_changed() {}  // The backend follows the atlas by itself.

void image(ImDrawList& list, unsigned texture, ImVec2 low, ImVec2 high) {
    list.AddImage(ImTextureID{texture}, low, high);
}

void use_font(ImFont* font) {
    ImGui::PushFont(font, font->LegacySize);
}

#endif

void polyline(ImDrawList& list, std::span<const ImVec2> points, ImU32 colour, bool closed,
              float width) {
    const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM < 19280
    list.AddPolyline(points.data(), static_cast<int>(points.size()), colour, flags, width);
#else
    list.AddPolyline(points.data(), static_cast<int>(points.size()), colour, width, flags);
#endif
}

}  // namespace graze::gui::compat
