#pragma once

#include "gui/gl.hpp"
// GLFW must come after the loader.
#include <GLFW/glfw3.h>

#include <array>

#include "gui/window.hpp"

namespace graze::gui {

/// The system's window, its GL context and ImGui's context.
class DesktopWindow final : public Window {
public:
    /// Throws InputError when there is no display or no OpenGL 3.3.
    explicit DesktopWindow(std::optional<std::array<int, 2>> size);
    ~DesktopWindow() override;

    /// Sleeps until something happens, or for `seconds`. Returns whether a frame is called for.
    bool wait(double seconds);

    void present(draw::Colour background) override;
    bool take_close_request() override;
    void set_title(const std::string& title) override;
    void set_full_screen(bool full) override;
    double display_scale() const override;

private:
    static DesktopWindow& of(GLFWwindow* window);
    void listen();
    void feed(std::span<const Event> events) override;
    /// Framebuffer pixels to one of ImGui's units.
    double pixel_density() const;

    GLFWwindow* window_ = nullptr;
    bool damaged_ = true;
    std::string title_;
    std::optional<std::array<int, 4>> windowed_place_;  ///< Set while in full screen.
};

/// It differs between ImGui 1.86 and 1.92.
void feed_imgui(GLFWwindow* window, std::span<const Event> events);

}  // namespace graze::gui
