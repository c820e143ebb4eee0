#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "graze/draw/palette.hpp"
#include "gui/events.hpp"
#include "session/keys.hpp"

namespace graze::gui {

/// Where frames are shown and input comes from: the system's window, or a web page's canvas.
class Window {
public:
    Window() = default;
    virtual ~Window() = default;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    void push(Event event) { queue_.push_back(std::move(event)); }
    bool has_events() const { return !queue_.empty(); }
    /// Takes events up to the first press or release, so that ImGui sees each one.
    void begin_frame();
    const Keys& keys() const { return keys_; }
    /// Of this frame.
    const std::optional<Gesture>& gesture() const { return gesture_; }
    std::vector<std::string> take_dropped() { return std::exchange(dropped_, {}); }

    virtual void present(draw::Colour background) = 0;
    virtual bool take_close_request() = 0;
    virtual void set_title(const std::string& title) = 0;
    virtual void set_full_screen(bool full) = 0;
    /// Of the monitor, for sizes in ImGui's units.
    virtual double display_scale() const = 0;

protected:
    static void create_imgui();
    /// Starts the backends' frame, and hands ImGui its events.
    virtual void feed(std::span<const Event> events) = 0;
    /// Draws ImGui's frame into a framebuffer of this size.
    static void render(int width, int height, draw::Colour background);

private:
    void note(const Event& event);

    std::deque<Event> queue_;
    Keys keys_;
    std::optional<Gesture> gesture_;
    std::vector<std::string> dropped_;
};

/// Lets the keyboard work the panels. Tab goes from one panel to the next, the arrows move within
/// one, and Space or Enter presses. Esc or a click gives those keys back to the canvas.
class KeyboardFocus {
public:
    /// At the start of a frame. It takes the keys that it uses out of `keys`.
    void take_keys(Keys& keys, bool typing);
    /// Once the panels have been drawn.
    void finish_frame() const;

private:
    bool is_in_a_panel_ = false;
    bool enter_pressed_ = false;
};

}  // namespace graze::gui
