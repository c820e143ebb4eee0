#include "gui/compat.hpp"

#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include "graze/geometry/shapes.hpp"
#include "gui/gl.hpp"

namespace graze::gui::compat {

bool close_popups() {
    if (!ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return false;
    ImGui::ClosePopupToLevel(0, true);
    return true;
}

#if IMGUI_VERSION_NUM < 18700

void begin_frame(GLFWwindow* window, std::span<const Event> events) {
    // This backend polls the pointer, which loses quick clicks and drags. The events replace that.
    ImGuiIO& io = ImGui::GetIO();
    const ImVec2 position = io.MousePos;
    const auto buttons = std::to_array(io.MouseDown);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    io.MousePos = position;
    std::copy(buttons.begin(), buttons.end(), std::begin(io.MouseDown));
    for (const Event& event : events) {
        std::visit(
            Overloaded{[&](const PointerMoved& e) {
                           io.MousePos = {static_cast<float>(e.to.x), static_cast<float>(e.to.y)};
                       },
                       [&](const ButtonChanged& e) { io.MouseDown[e.button] = e.down; },
                       [&](const WheelTurned& e) {
                           ImGui_ImplGlfw_ScrollCallback(window, e.by.x, e.by.y);
                       },
                       [&](const KeyChanged& e) {
                           ImGui_ImplGlfw_KeyCallback(window, e.key, e.scancode, e.action,
                                                      e.modifiers);
                       },
                       [&](const TextTyped& e) { io.AddInputCharacter(e.character); },
                       [](const FileDropped&) {}},
            event);
    }
}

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

void begin_frame(GLFWwindow* window, std::span<const Event> events) {
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigInputTrickleEventQueue = false;  // The window has paced them already.
    ImGui_ImplGlfw_CursorEnterCallback(window, 1);
    for (const Event& event : events) {
        std::visit(
            Overloaded{[&](const PointerMoved& e) {
                           ImGui_ImplGlfw_CursorPosCallback(window, e.to.x, e.to.y);
                       },
                       [&](const ButtonChanged& e) { io.AddMouseButtonEvent(e.button, e.down); },
                       [&](const WheelTurned& e) {
                           ImGui_ImplGlfw_ScrollCallback(window, e.by.x, e.by.y);
                       },
                       [&](const KeyChanged& e) {
                           ImGui_ImplGlfw_KeyCallback(window, e.key, e.scancode, e.action,
                                                      e.modifiers);
                           // The backend polls these, and a quick chord is over by now.
                           io.AddKeyEvent(ImGuiMod_Ctrl, (e.modifiers & GLFW_MOD_CONTROL) != 0);
                           io.AddKeyEvent(ImGuiMod_Shift, (e.modifiers & GLFW_MOD_SHIFT) != 0);
                       },
                       [&](const TextTyped& e) { io.AddInputCharacter(e.character); },
                       [](const FileDropped&) {}},
            event);
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
}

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
