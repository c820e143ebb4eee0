#pragma once

#include <imgui.h>

#include "graze/draw/palette.hpp"
#include "gui/fonts.hpp"
#include "host/host.hpp"

namespace graze::gui {

/// The fonts, colours and sizes in force.
class Appearance {
public:
    explicit Appearance(Host& host) : fonts_(host) {}

    /// Call between frames. It rebuilds what has changed.
    void apply(draw::Theme theme, double scale, bool is_reading = false);
    bool lacks_a_letter() const { return fonts_.lack_a_letter(); }

    draw::Theme theme() const { return theme_; }
    double scale() const { return scale_; }
    ImFont* font(Face face) const { return fonts_[face]; }
    // A lesson has larger ones.
    Face label_face() const { return is_reading_ ? Face::body : Face::small; }
    Face code_face() const { return is_reading_ ? Face::reading_mono : Face::mono; }
    ImU32 colour(draw::Role role, double opacity = 1) const;

private:
    void set_style() const;

    Fonts fonts_;
    bool is_reading_ = false;
    draw::Theme theme_ = draw::Theme::dark;
    double scale_ = 0;
};

inline ImU32 packed(draw::Colour colour) {
    return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha);
}

}  // namespace graze::gui
