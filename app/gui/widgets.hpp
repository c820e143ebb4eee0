#pragma once

#include <imgui.h>

#include <concepts>
#include <functional>
#include <string>

#include "graze/geometry/shapes.hpp"
#include "gui/theme.hpp"

namespace graze::gui {

inline float narrow(double value) {
    return static_cast<float>(value);
}
inline double wide(float value) {
    return static_cast<double>(value);
}
inline ImVec2 im(Vec v) {
    return {narrow(v.x), narrow(v.y)};
}
inline Vec vec(ImVec2 v) {
    return {wide(v.x), wide(v.y)};
}

/// These cut a strip off one side of `area`, and return it.
BoxD cut_left(BoxD& area, double width);
BoxD cut_right(BoxD& area, double width);
BoxD cut_top(BoxD& area, double height);
BoxD cut_bottom(BoxD& area, double height);

/// A fixed region of the window that holds widgets, for as long as this lives.
class Panel {
public:
    enum Kind : std::uint8_t { scrolling, fixed, bare };
    Panel(const std::string& id, const BoxD& area, Kind kind = scrolling);
    ~Panel() { ImGui::End(); }
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
};

class UseFace {
public:
    UseFace(const Appearance& look, Face face);
    ~UseFace() { ImGui::PopFont(); }
    UseFace(const UseFace&) = delete;
    UseFace& operator=(const UseFace&) = delete;
};

/// A panel in small type, as most are.
struct SmallPanel : Panel, UseFace {
    SmallPanel(const Appearance& look, const std::string& id, const BoxD& area, Kind kind = fixed)
        : Panel(id, area, kind), UseFace(look, Face::small) {}
};

/// Tells apart widgets that have the same label, for as long as this lives.
class UseId {
public:
    explicit UseId(std::integral auto index) { ImGui::PushID(static_cast<int>(index)); }
    ~UseId() { ImGui::PopID(); }
    UseId(const UseId&) = delete;
    UseId& operator=(const UseId&) = delete;
};

/// Of a list whose rows are all of one height, which is measured if it is not given.
void for_rows_in_view(std::size_t count, const std::function<void(std::size_t)>& draw_row,
                      float height = -1);

/// A bar to drag. Returns how far the pointer is from it while it is held.
double splitter(const std::string& id, const BoxD& area);

/// Text is never taken as a format, and wraps at the panel's edge.
void text(std::string_view words);
void text(std::string_view words, ImU32 colour);
void faint(std::string_view words);
/// One line, with an ellipsis if it is wider than `width`.
std::string fitted(std::string_view words, double width);
double width_of(std::string_view words);
double room_across();
void heading(const Appearance& look, std::string_view words, Face kind = Face::bold);
/// On one line.
void fitted_heading(const Appearance& look, std::string_view words, double width,
                    Face kind = Face::bold);
/// For the widget before it.
void tooltip(std::string_view words);

bool button(const std::string& label, bool enabled = true, double width = 0);

/// A row whose text may come from the user.
bool selectable(std::string_view words, bool selected, int most_lines = 1);
/// Continues the line if a widget of this width fits on it.
void same_line_if_fits(double width);
void same_line_for(std::string_view label);
/// Moves on so that something this wide ends at the right edge.
void align_right(double width);

bool slider(const char* id, double& value, double low, double high, const char* format,
            double width, bool logarithmic = false);
bool slider(const char* id, int& value, int low, int high, const char* format, double width);
bool text_field(const char* id, std::string& value, double width, bool on_enter_only = false);

}  // namespace graze::gui
