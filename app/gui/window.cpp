#include "gui/window.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <cstdint>
#include <variant>

#include "gui/gl.hpp"

namespace graze::gui {

void Window::create_imgui() {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigInputTextCursorBlink = false;  // Blinking would keep the program awake.
}

void Window::note(const Event& event) {
    if (const auto* drop = std::get_if<FileDropped>(&event)) dropped_.push_back(drop->path);
    if (const auto* more = std::get_if<Gesture>(&event)) {
        const Gesture so_far = gesture_.value_or(Gesture{});
        gesture_ = {so_far.pan + more->pan, so_far.zoom * more->zoom};
    }
    const auto* key = std::get_if<KeyChanged>(&event);
    if (key == nullptr) return;
    std::erase(keys_.down, key->key);
    if (key->action == KeyChanged::released) return;
    keys_.down.push_back(key->key);
    KeyPress press{key->key};
    if ((key->modifiers & KeyChanged::shift_bit) != 0) press.modifiers |= shift;
    if ((key->modifiers & KeyChanged::control_bits) != 0) press.modifiers |= control;
    keys_.presses.push_back(press);
}

void Window::begin_frame() {
    keys_.presses.clear();
    gesture_.reset();
    std::vector<Event> events;
    while (!queue_.empty()) {
        const bool is_click = std::holds_alternative<ButtonChanged>(queue_.front());
        const bool is_key = std::holds_alternative<KeyChanged>(queue_.front());
        // A click waits a frame after a move, so that ImGui knows what lies under it, and a
        // key waits for the text that came before it.
        const bool after_other_kind =
            !events.empty() && events.back().index() != queue_.front().index();
        const bool is_wheel = std::holds_alternative<WheelTurned>(queue_.front());
        if (after_other_kind &&
            (is_click || is_key || is_wheel || std::holds_alternative<WheelTurned>(events.back())))
            break;
        events.push_back(std::move(queue_.front()));
        queue_.pop_front();
        note(events.back());
        if (is_click || is_key) break;
    }
    feed(events);
    ImGui::NewFrame();
}

void Window::render(int width, int height, draw::Colour background) {
    glViewport(0, 0, width, height);
    const auto level = [](std::uint8_t value) { return static_cast<float>(value) / 255; };
    glClearColor(level(background.red), level(background.green), level(background.blue), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace graze::gui
