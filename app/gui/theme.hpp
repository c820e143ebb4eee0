#pragma once

#include <imgui.h>

#include <array>

#include "graze/draw/palette.hpp"
#include "host/host.hpp"

namespace graze::gui {

enum class Face : std::uint8_t { body, small, bold, title, mono };

/// The fonts, colours and sizes in force.
class Appearance {
public:
    explicit Appearance(Host& host) : host_(&host) {}

    /// Call between frames. It rebuilds what has changed.
    void apply(draw::Theme theme, double scale);

    draw::Theme theme() const { return theme_; }
    double scale() const { return scale_; }
    ImFont* font(Face face) const { return fonts_.at(static_cast<std::size_t>(face)); }
    ImU32 colour(draw::Role role, double opacity = 1) const;

private:
    void load_fonts();
    void set_style() const;

    Host* host_;
    draw::Theme theme_ = draw::Theme::dark;
    double scale_ = 0;
    std::array<ImFont*, 5> fonts_{};
};

inline ImU32 packed(draw::Colour colour) {
    return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha);
}

}  // namespace graze::gui
