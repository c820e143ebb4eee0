#include "page/page_window.hpp"

#include <emscripten/html5.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <utility>
#include <variant>

#include "graze/io/input_error.hpp"
#include "graze/platform/platform.hpp"
#include "gui/widgets.hpp"
#include "page/page.hpp"

namespace graze::page {
namespace {

using namespace gui;

void map_keys(ImGuiIO& io) {
    for (const auto& [name, code] :
         std::initializer_list<std::pair<ImGuiKey, int>>{{ImGuiKey_Tab, key::tab},
                                                         {ImGuiKey_LeftArrow, key::left},
                                                         {ImGuiKey_RightArrow, key::right},
                                                         {ImGuiKey_UpArrow, key::up},
                                                         {ImGuiKey_DownArrow, key::down},
                                                         {ImGuiKey_Home, key::home},
                                                         {ImGuiKey_End, key::end},
                                                         {ImGuiKey_Delete, key::erase},
                                                         {ImGuiKey_Backspace, key::backspace},
                                                         {ImGuiKey_Space, ' '},
                                                         {ImGuiKey_Enter, key::enter},
                                                         {ImGuiKey_Escape, key::escape},
                                                         {ImGuiKey_A, 'A'},
                                                         {ImGuiKey_C, 'C'},
                                                         {ImGuiKey_V, 'V'},
                                                         {ImGuiKey_X, 'X'},
                                                         {ImGuiKey_Y, 'Y'},
                                                         {ImGuiKey_Z, 'Z'}})
        io.KeyMap[name] = code;
}

const char* css_cursor() {
    switch (ImGui::GetMouseCursor()) {
        case ImGuiMouseCursor_TextInput: return "text";
        case ImGuiMouseCursor_ResizeAll: return "move";
        case ImGuiMouseCursor_ResizeNS: return "ns-resize";
        case ImGuiMouseCursor_ResizeEW: return "ew-resize";
        case ImGuiMouseCursor_Hand: return "grab";
        default: return "default";
    }
}

}  // namespace

PageWindow::PageWindow(Host& host) : host_(host) {
    EmscriptenWebGLContextAttributes wanted;
    emscripten_webgl_init_context_attributes(&wanted);
    wanted.majorVersion = 2;
    wanted.alpha = wanted.depth = wanted.antialias = false;
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context =
        emscripten_webgl_create_context("#canvas", &wanted);
    if (context == 0) throw InputError("there is no WebGL 2");
    emscripten_webgl_make_context_current(context);

    create_imgui();
    ImGui_ImplOpenGL3_Init("#version 300 es");
    ImGuiIO& io = ImGui::GetIO();
    map_keys(io);
    io.ClipboardUserData = this;
    io.SetClipboardTextFn = [](void* window, const char* text) {
        static_cast<PageWindow*>(window)->host_.set_clipboard(text);
    };
    io.GetClipboardTextFn = [](void* window) {
        PageWindow& self = *static_cast<PageWindow*>(window);
        self.pasted_ = self.host_.clipboard().value_or("");
        return self.pasted_.c_str();
    };
}

void PageWindow::resize(Vec pixels, double ratio) {
    size_ = pixels;
    ratio_ = ratio;
}

void PageWindow::drop_gl_objects() {
    // Destroying its objects alone would leave it believing in the sizes of its old buffers.
    if (ImGui::GetIO().BackendRendererUserData != nullptr) ImGui_ImplOpenGL3_Shutdown();
}

void PageWindow::feed(std::span<const Event> events) {
    if (ImGui::GetIO().BackendRendererUserData == nullptr)
        ImGui_ImplOpenGL3_Init("#version 300 es");
    ImGui_ImplOpenGL3_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    const double now = platform::seconds();
    io.DisplaySize = im(size_);
    io.DeltaTime = narrow(std::clamp(now - std::exchange(last_frame_, now), 0.001, 0.5));
    io.MouseDragThreshold = io.MouseDoubleClickMaxDist = narrow(6 * ratio_);
    for (const Event& event : events) {
        std::visit(
            Overloaded{[&](const PointerMoved& e) { io.MousePos = im(e.to); },
                       [&](const ButtonChanged& e) {
                           io.MouseDown[e.button] = e.down;
                           io.KeyShift = (e.modifiers & KeyChanged::shift_bit) != 0;
                       },
                       [&](const WheelTurned& e) { io.MouseWheel += narrow(e.by.y); },
                       // ImGui scrolls a panel by five lines to the notch.
                       [&](const Gesture& e) { io.MouseWheel += narrow(e.pan.y / (85 * ratio_)); },
                       [&](const KeyChanged& e) {
                           if (e.key >= 0 && e.key < std::ssize(io.KeysDown))
                               io.KeysDown[e.key] = e.action != KeyChanged::released;
                           io.KeyShift = (e.modifiers & KeyChanged::shift_bit) != 0;
                           io.KeyCtrl = (e.modifiers & KeyChanged::control_bits) != 0;
                       },
                       [&](const TextTyped& e) { io.AddInputCharacter(e.character); },
                       [](const FileDropped&) {}},
            event);
    }
}

void PageWindow::present(draw::Colour background) {
    render(static_cast<int>(size_.x), static_cast<int>(size_.y), background);
    services().call<void>("showInputState", std::string(css_cursor()),
                          ImGui::GetIO().WantTextInput);
}

void PageWindow::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) services().call<void>("setTitle", title);
}

void PageWindow::set_full_screen(bool full) {
    if (std::exchange(full_, full) != full) services().call<void>("setFullScreen", full);
}

}  // namespace graze::page
