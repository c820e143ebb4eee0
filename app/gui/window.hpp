#pragma once

#include <deque>
#include <memory>

#include "graze/draw/palette.hpp"
#include "gui/events.hpp"
#include "session/keys.hpp"

struct GLFWwindow;

namespace graze::gui {

/// The system's window, its GL context, ImGui's context, and the queue of input.
class Window {
public:
    /// Throws InputError when there is no display or no OpenGL 3.3.
    explicit Window(std::optional<std::array<int, 2>> size);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Sleeps until something happens, or for `seconds`. Returns whether a frame is called for.
    bool wait(double seconds);
    bool has_events() const { return !queue_.empty(); }

    /// Takes events up to the first press or release, so that ImGui sees each one.
    void begin_frame();
    void present(draw::Colour background);

    const Keys& keys() const { return keys_; }
    std::vector<std::string> take_dropped() { return std::exchange(dropped_, {}); }
    bool take_close_request();

    void set_title(const std::string& title);
    void set_full_screen(bool full);
    /// Of the monitor, for sizes in ImGui's units.
    double display_scale() const;
    /// Framebuffer pixels to one of ImGui's units.
    double pixel_density() const;

private:
    static Window& of(GLFWwindow* window);
    void listen();
    void note(const Event& event);

    GLFWwindow* window_ = nullptr;
    std::deque<Event> queue_;
    bool damaged_ = true;
    Keys keys_;
    std::vector<std::string> dropped_;
    std::string title_;
    std::optional<std::array<int, 4>> windowed_place_;  ///< Set while in full screen.
};

}  // namespace graze::gui
