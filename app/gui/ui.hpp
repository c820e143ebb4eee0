#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gui/events.hpp"
#include "gui/file_browser.hpp"
#include "gui/painter.hpp"
#include "gui/widgets.hpp"
#include "view/snapshot.hpp"

namespace graze::gui {

/// The code pane's text, which is a frame ahead of the session's while it is typed.
struct Editor {
    std::string text;
    std::uint64_t revision = 0;
    std::size_t length = 0;  ///< Before the latest key.
    std::size_t cursor = 0;
    int error_line = 0;
    int function_line = 0;
    bool is_to_scroll = false;
};

/// What drawing must remember between frames. None of it is the user's work.
struct Layout {
    std::optional<std::size_t> shape_scrolled_to;
    std::pair<std::string, int> line_scrolled_to;
    std::optional<std::pair<int, int>> marked_lines;  ///< Where a drag over source began and ended.
    std::string table_for;
    std::array<double, view::column_count> column_widths{};
    double tool_rows_height = 0;
    std::uint64_t card_for = 0;
    Vec card_size;
    double card_zoom = 1;  ///< A slide's text shrinks until it all fits.
    std::string number_guessed;
    std::optional<FileBrowser> browser;
    Editor editor;
    Editor adapter_editor;
    std::pair<bool, bool> editors_with_focus;
};

/// What every panel is given beside its part of the snapshot. A panel cannot reach the session: it
/// sends commands, which the next frame carries out.
struct Ui {
    explicit Ui(Host& host) : look(host) {}

    Appearance look;
    Painter painter;
    Layout layout;
    Keys keys;
    std::optional<Gesture> gesture;
    bool narrow = false;  ///< As on a phone, where there is no room for a panel at the side.

    // Set afresh by the panels in each frame.
    std::vector<Command> commands;
    std::string hint;
    std::optional<Vec> pointer_origin;  ///< The corner of the canvas that has the pointer.
    std::optional<Vec> canvas_origin;   ///< The corner of the first canvas.

    void send(Command order) {
        if (order) commands.push_back(std::move(order));
    }
    /// A length at the display's scale.
    double px(double length) const { return std::round(length * look.scale()); }
};

}  // namespace graze::gui
