#pragma once

#include <string>
#include <vector>

#include "gui/ui.hpp"
#include "gui/window.hpp"

namespace graze::gui {

/// Runs frames: commands, then one snapshot, then drawing. Each platform has the loop that calls
/// it.
class Shell {
public:
    Shell(Window& window, Session& session)
        : window_(window), session_(session), ui_(session.host) {}

    /// For when something has changed that no event tells of.
    void wake() { frames_left_ = urgent_frames_ = frames_to_settle; }
    bool wants_frame();
    /// Whether frames are wanted only to show how background work is getting on.
    bool is_only_waiting() const;
    void run_frame();

    Ui& ui() { return ui_; }
    /// The latest frame's results in words, for a screen reader.
    const std::string& spoken() const { return spoken_; }
    /// The milliseconds of each frame's own work, without GL, while the pointer was dragged.
    const std::vector<double>& drag_times() const { return drag_times_; }

private:
    /// A command shows in the frame after its click, and ImGui lays some things out late.
    static constexpr int frames_to_settle = 4;

    void send_input();
    void draw(const view::Snapshot& snapshot);
    double interface_scale() const;

    Window& window_;
    Session& session_;
    Ui ui_;
    KeyboardFocus focus_;
    int frames_left_ = frames_to_settle;
    int urgent_frames_ = frames_to_settle;
    std::string spoken_;
    std::vector<double> drag_times_;
};

}  // namespace graze::gui
