#include "gui/theme.hpp"

namespace graze::gui {
namespace {

ImVec4 rgb(std::uint32_t hex, float alpha = 1) {
    const auto level = [hex](unsigned shift) {
        return static_cast<float>((hex >> shift) & 255U) / 255;
    };
    return {level(16), level(8), level(0), alpha};
}

}  // namespace

void Appearance::apply(draw::Theme theme, double scale, bool is_reading) {
    is_reading_ = is_reading;
    fonts_.provide(scale, is_reading);
    if (theme == theme_ && scale == scale_) return;
    theme_ = theme;
    scale_ = scale;
    set_style();
}

ImU32 Appearance::colour(draw::Role role, double opacity) const {
    return packed(colour_of(role, theme_, opacity));
}

void Appearance::set_style() const {
    ImGuiStyle style;
    const bool dark = theme_ == draw::Theme::dark;
    (dark ? ImGui::StyleColorsDark : ImGui::StyleColorsLight)(&style);
    style.WindowPadding = {10, 8};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {7, 5};
    style.CellPadding = {3, 1};

    style.WindowBorderSize = 0;
    style.FrameRounding = style.GrabRounding = style.TabRounding = style.PopupRounding = 4;
    style.ScrollbarSize = 10;
    style.ScaleAllSizes(static_cast<float>(scale_));
    style.WindowMinSize = {1, 1};  // Unscaled, since ImGui allows no less.

    const auto paint = [&](std::initializer_list<ImGuiCol> parts, std::uint32_t on_dark,
                           std::uint32_t on_light, float alpha = 1) {
        for (const ImGuiCol part : parts)
            style.Colors[part] = rgb(dark ? on_dark : on_light, alpha);
    };
    style.Colors[ImGuiCol_Text] = ImColor(colour(draw::Role::text));
    style.Colors[ImGuiCol_TextDisabled] = ImColor(colour(draw::Role::faint));
    paint({ImGuiCol_WindowBg, ImGuiCol_TableHeaderBg, ImGuiCol_ScrollbarBg}, 0x1a1e28, 0xf3f5f8);
    paint({ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}, 0x222734, 0xeaedf3);
    paint({ImGuiCol_PopupBg}, 0x222734, 0xffffff);
    paint({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight,
           ImGuiCol_TableBorderStrong},
          0x333a4b, 0xcfd5df);
    paint({ImGuiCol_FrameBg}, 0x2e3547, 0xd5dce6);
    paint({ImGuiCol_Button, ImGuiCol_ScrollbarGrab}, 0x333b4e, 0xd6dce6);
    paint({ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered}, 0x3d475e,
          0xcbd8e8);
    paint({ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_Header},
          0x284a6b, 0xb9d7f0);
    paint({ImGuiCol_CheckMark, ImGuiCol_PlotHistogram}, 0x56b4e9, 0x0069a8);
    // A slider shows its place under its text.
    paint({ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive}, 0, 0, 0);
    paint({ImGuiCol_NavHighlight}, 0xf0e442, 0x0069a8);
    paint({ImGuiCol_ModalWindowDimBg}, 0x000000, 0x30384a, 0.45F);
    ImGui::GetStyle() = style;
}

}  // namespace graze::gui
