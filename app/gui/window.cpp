#include "gui/window.hpp"

#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include "graze/io/input_error.hpp"
#include "gui/compat.hpp"
#include "gui/gl.hpp"

namespace graze::gui {
namespace {

[[noreturn]] void refuse_to_open(const std::string& cause) {
    const char* detail = nullptr;
    glfwGetError(&detail);
    const std::string message =
        "cannot open the window: " + cause +
        (detail != nullptr ? std::string(" (") + detail + ")" : "") +
        ".\nEvery command works without one: list, check, bench, trace, hunt, render, play, pairs, "
        "cases, grade and convert. See `graze --help`.";
    glfwTerminate();
    throw InputError(message);
}

bool load_gl() {
#ifdef GRAZE_GLAD_2
    return gladLoadGL(glfwGetProcAddress) != 0;
#else
    return gladLoadGLLoader(reinterpret_cast<GLADloadproc>(glfwGetProcAddress)) != 0;
#endif
}

/// GLFW names keys by their place on a US keyboard. Shortcuts should follow what is printed.
int key_in_layout(int key, int scancode) {
    if (key == GLFW_KEY_KP_ENTER) return GLFW_KEY_ENTER;
    const char* name = glfwGetKeyName(key, scancode);
    const bool is_letter = name != nullptr && name[0] >= 'a' && name[0] <= 'z';
    return is_letter ? GLFW_KEY_A + (name[0] - 'a') : key;
}

}  // namespace

Window::Window(std::optional<std::array<int, 2>> size) {
    if (glfwInit() == GLFW_FALSE) refuse_to_open("there is no display");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "graze");
    std::array<int, 2> extent = size.value_or(std::array{1440, 900});
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor(); monitor != nullptr && !size) {
        std::array<int, 2> room{};
        float scale = 1;
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, room.data(), &room[1]);
        glfwGetMonitorContentScale(monitor, &scale, nullptr);
        for (std::size_t i = 0; i < 2 && room.at(i) > 0; ++i) {
            extent.at(i) =
                min(room.at(i), static_cast<int>(static_cast<float>(extent.at(i)) * scale));
        }
    }
    window_ = glfwCreateWindow(extent[0], extent[1], "Graze", nullptr, nullptr);
    if (window_ == nullptr) refuse_to_open("this display has no OpenGL 3.3");
    glfwMakeContextCurrent(window_);
    if (!load_gl()) refuse_to_open("OpenGL 3.3 could not be loaded");
    glfwSwapInterval(1);
    glfwSetWindowSizeLimits(window_, 900, 560, GLFW_DONT_CARE, GLFW_DONT_CARE);

    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigInputTextCursorBlink = false;  // Blinking would keep the program awake.
    ImGui_ImplGlfw_InitForOpenGL(window_, false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    listen();
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    glfwTerminate();
}

Window& Window::of(GLFWwindow* window) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

void Window::listen() {
    glfwSetWindowUserPointer(window_, this);
    Vec pointer;
    glfwGetCursorPos(window_, &pointer.x, &pointer.y);
    queue_.emplace_back(PointerMoved{pointer});
    glfwSetCursorPosCallback(window_, [](GLFWwindow* w, double x, double y) {
        of(w).queue_.emplace_back(PointerMoved{{x, y}});
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* w, int button, int action, int mods) {
        if (button < 3)
            of(w).queue_.emplace_back(ButtonChanged{button, action == GLFW_PRESS, mods});
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* w, double x, double y) {
        of(w).queue_.emplace_back(WheelTurned{{x, y}});
    });
    glfwSetKeyCallback(window_, [](GLFWwindow* w, int key, int scancode, int action, int mods) {
        if (key == GLFW_KEY_UNKNOWN) return;
        of(w).queue_.emplace_back(KeyChanged{key_in_layout(key, scancode), scancode, action, mods});
    });
    glfwSetCharCallback(window_, [](GLFWwindow* w, unsigned character) {
        of(w).queue_.emplace_back(TextTyped{character});
    });
    glfwSetDropCallback(window_, [](GLFWwindow* w, int count, const char** paths) {
        for (int i = 0; i < count; ++i) of(w).queue_.emplace_back(FileDropped{paths[i]});
    });
    glfwSetWindowRefreshCallback(window_, [](GLFWwindow* w) { of(w).damaged_ = true; });
    glfwSetWindowCloseCallback(window_, [](GLFWwindow* w) { of(w).damaged_ = true; });
    glfwSetWindowSizeCallback(window_, [](GLFWwindow* w, int, int) { of(w).damaged_ = true; });
}

bool Window::wait(double seconds) {
    if (seconds > 0 && queue_.empty() && !damaged_) {
        glfwWaitEventsTimeout(seconds);
    } else {
        glfwPollEvents();
    }
    return std::exchange(damaged_, false) || !queue_.empty();
}

void Window::note(const Event& event) {
    if (const auto* drop = std::get_if<FileDropped>(&event)) dropped_.push_back(drop->path);
    const auto* key = std::get_if<KeyChanged>(&event);
    if (key == nullptr) return;
    std::erase(keys_.down, key->key);
    if (key->action == GLFW_RELEASE) return;
    keys_.down.push_back(key->key);
    const auto held = [key](int mask) { return (key->modifiers & mask) != 0; };
    KeyPress press{key->key};
    if (held(GLFW_MOD_SHIFT)) press.modifiers |= shift;
    if (held(GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) press.modifiers |= control;
    keys_.presses.push_back(press);
}

void Window::begin_frame() {
    keys_.presses.clear();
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
    compat::begin_frame(window_, events);
    ImGui::NewFrame();
}

void Window::present(draw::Colour background) {
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(window_, &width, &height);
    glViewport(0, 0, width, height);
    const auto level = [](std::uint8_t value) { return static_cast<float>(value) / 255; };
    glClearColor(level(background.red), level(background.green), level(background.blue), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_);
}

bool Window::take_close_request() {
    const bool requested = glfwWindowShouldClose(window_) != 0;
    glfwSetWindowShouldClose(window_, GLFW_FALSE);
    return requested;
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
}

void Window::set_full_screen(bool full) {
    GLFWmonitor* const monitor = glfwGetPrimaryMonitor();
    if (full == windowed_place_.has_value() || monitor == nullptr) return;
    if (full) {
        auto& [x, y, width, height] = windowed_place_.emplace();
        glfwGetWindowPos(window_, &x, &y);
        glfwGetWindowSize(window_, &width, &height);
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        glfwSetWindowAttrib(window_, GLFW_AUTO_ICONIFY, GLFW_FALSE);
        glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, GLFW_DONT_CARE);
    } else {
        const auto [x, y, width, height] = std::exchange(windowed_place_, std::nullopt).value();
        glfwSetWindowMonitor(window_, nullptr, x, y, width, height, GLFW_DONT_CARE);
    }
}

double Window::pixel_density() const {
    int pixels = 0;
    int units = 0;
    glfwGetFramebufferSize(window_, &pixels, nullptr);
    glfwGetWindowSize(window_, &units, nullptr);
    return pixels > 0 && units > 0 ? 1.0 * pixels / units : 1;
}

double Window::display_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(window_, &scale, nullptr);
    return max(1.0, static_cast<double>(scale) / pixel_density());
}

}  // namespace graze::gui
