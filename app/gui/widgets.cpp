#include "gui/widgets.hpp"

#include "graze/text/escape.hpp"
#include "gui/compat.hpp"

namespace graze::gui {
namespace {

/// Along the foot of the last slider, where it covers none of the text.
void draw_slider_track(double share) {
    const Vec low = vec(ImGui::GetItemRectMin());
    const Vec high = vec(ImGui::GetItemRectMax());
    const double radius = std::round((high.y - low.y) / 7);
    const Vec start{low.x + 2 * radius, high.y - radius / 2};
    const Vec knob = start + Vec{std::clamp(share, 0.0, 1.0) * (high.x - low.x - 4 * radius), 0};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 colour = ImGui::GetColorU32(ImGuiCol_CheckMark);
    list.AddLine(im(start), im({high.x - 2 * radius, start.y}),
                 ImGui::GetColorU32(ImGuiCol_CheckMark, 0.3F), narrow(radius * 0.6));
    list.AddLine(im(start), im(knob), colour, narrow(radius * 0.6));
    list.AddCircleFilled(im(knob), narrow(radius * 1.15), colour);
}

}  // namespace

BoxD cut_left(BoxD& area, double width) {
    const double from = std::exchange(area.min.x, min(area.max.x, std::round(area.min.x + width)));
    return {{from, area.min.y}, {area.min.x, area.max.y}};
}

BoxD cut_right(BoxD& area, double width) {
    const double to = std::exchange(area.max.x, max(area.min.x, std::round(area.max.x - width)));
    return {{area.max.x, area.min.y}, {to, area.max.y}};
}

BoxD cut_top(BoxD& area, double height) {
    const double from = std::exchange(area.min.y, min(area.max.y, std::round(area.min.y + height)));
    return {{area.min.x, from}, {area.max.x, area.min.y}};
}

BoxD cut_bottom(BoxD& area, double height) {
    const double to = std::exchange(area.max.y, max(area.min.y, std::round(area.max.y - height)));
    return {{area.min.x, area.max.y}, {area.max.x, to}};
}

Panel::Panel(const std::string& id, const BoxD& area, Kind kind) {
    ImGuiWindowFlags flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                             ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoCollapse |
                             ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoNavFocus |
                             ImGuiWindowFlags_NoFocusOnAppearing;
    if (kind != scrolling)
        flags |= ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    if (kind == bare) flags |= ImGuiWindowFlags_NoBackground;
    ImGui::SetNextWindowPos(im(area.min));
    ImGui::SetNextWindowSize(im(max_each(size_of(area), {1, 1})));
    if (kind == bare) ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin(id.c_str(), nullptr, flags);
    if (kind == bare) ImGui::PopStyleVar();
}

UseFace::UseFace(const Appearance& look, Face face) {
    compat::use_font(look.font(face));
}

void for_rows_in_view(std::size_t count, const std::function<void(std::size_t)>& draw_row,
                      float height) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), height);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const UseId own(i);
            draw_row(static_cast<std::size_t>(i));
        }
    }
}

double splitter(const std::string& id, const BoxD& area) {
    const Panel panel(id, area, Panel::bare);
    const bool upright = size_of(area).y > size_of(area).x;
    ImGui::InvisibleButton("bar", im(max_each(size_of(area), {1, 1})));
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (lit) ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    ImGui::GetWindowDrawList()->AddRectFilled(
        im(area.min), im(area.max),
        ImGui::GetColorU32(lit ? ImGuiCol_CheckMark : ImGuiCol_MenuBarBg));
    if (!ImGui::IsItemActive()) return 0;
    const Vec offset = vec(ImGui::GetMousePos()) - center_of(area);
    return upright ? offset.x : offset.y;
}

void text(std::string_view words) {
    if (words.empty()) words = "";
    want_letters(words);
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopTextWrapPos();
}

void text(std::string_view words, ImU32 colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    text(words);
    ImGui::PopStyleColor();
}

void faint(std::string_view words) {
    text(words, ImGui::GetColorU32(ImGuiCol_TextDisabled));
}

double width_of(std::string_view words) {
    want_letters(words);
    return words.empty() ? 0
                         : wide(ImGui::CalcTextSize(words.data(), words.data() + words.size()).x);
}

double room_across() {
    return wide(ImGui::GetContentRegionAvail().x);
}

std::string fitted(std::string_view words, double width) {
    std::string line = printable(words.substr(0, 400));
    if (width_of(line) <= width) return line;
    while (!line.empty() && (!is_utf8(line) || width_of(line + "…") > width)) line.pop_back();
    return line + "…";
}

void heading(const Appearance& look, std::string_view words, Face kind) {
    const UseFace face(look, kind);
    text(words);
}

void fitted_heading(const Appearance& look, std::string_view words, double width, Face kind) {
    const UseFace face(look, kind);
    text(fitted(words, width));
}

void tooltip(std::string_view words) {
    if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) ||
        ImGui::IsItemActive())
        return;
    want_letters(words);
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(ImGui::GetFontSize() * 22);
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool button(const std::string& label, bool enabled, double width) {
    want_letters(label);
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(label.c_str(), {narrow(width), 0});
    ImGui::EndDisabled();
    return pressed;
}

bool selectable(std::string_view words, bool selected, int most_lines) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = most_lines > 1 ? narrow(room_across()) : 0;
    const std::string lines = fitted(words, most_lines * room_across());
    const float height = ImGui::CalcTextSize(lines.c_str(), nullptr, false, width).y;
    const bool pressed = ImGui::Selectable("##row", selected, 0, {0, height});
    ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), ImGui::GetFontSize(), corner,
                                        ImGui::GetColorU32(ImGuiCol_Text), lines.c_str(), nullptr,
                                        width);
    return pressed;
}

void same_line_if_fits(double width) {
    ImGui::SameLine();
    if (room_across() < width) ImGui::NewLine();
}

void same_line_for(std::string_view label) {
    same_line_if_fits(width_of(label) + 2 * wide(ImGui::GetStyle().FramePadding.x));
}

void align_right(double width) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + narrow(max(0.0, room_across() - width)));
}

bool slider(const char* id, double& value, double low, double high, const char* format,
            double width, bool logarithmic) {
    ImGui::SetNextItemWidth(narrow(width));
    const double before = value;
    ImGui::SliderScalar(id, ImGuiDataType_Double, &value, &low, &high, format,
                        logarithmic ? ImGuiSliderFlags_Logarithmic : 0);
    // Ctrl+click lets the user type anything.
    value = std::isnan(value) ? before : std::clamp(value, low, high);
    draw_slider_track(logarithmic ? std::log(value / low) / std::log(high / low)
                                  : (value - low) / (high - low));
    return value != before;
}

bool slider(const char* id, int& value, int low, int high, const char* format, double width) {
    ImGui::SetNextItemWidth(narrow(width));
    const bool changed =
        ImGui::SliderInt(id, &value, low, high, format, ImGuiSliderFlags_AlwaysClamp);
    draw_slider_track(1.0 * (value - low) / max(high - low, 1));
    return changed;
}

bool text_field(const char* id, std::string& value, double width, bool on_enter_only) {
    want_letters(value);
    std::string buffer = value;
    buffer.resize(value.size() + 1024);
    ImGui::SetNextItemWidth(narrow(width));
    const bool entered =
        ImGui::InputText(id, buffer.data(), buffer.size(),
                         ImGuiInputTextFlags_AutoSelectAll |
                             (on_enter_only ? ImGuiInputTextFlags_EnterReturnsTrue : 0));
    if (entered || ImGui::IsItemEdited()) value = buffer.substr(0, buffer.find('\0'));
    return entered;
}

}  // namespace graze::gui
