#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include <imgui.h>

#include "host/host.hpp"

namespace graze::gui {

/// The last three are for lessons, which are read and not just glanced at.
enum class Face : std::uint8_t {
    body,
    small,
    bold,
    title,
    mono,
    reading,
    reading_bold,
    reading_mono
};

class Fonts {
public:
    explicit Fonts(Host& host) : host_(&host) {}

    /// Call between frames. It rebuilds the fonts if they lack anything.
    void provide(double scale, bool for_reading);
    bool lack_a_letter() const;
    ImFont* operator[](Face face) const { return fonts_.at(static_cast<std::size_t>(face)); }

private:
    using Ranges = std::vector<ImWchar>;

    void sort_the_letters();
    ImFont* load(Host::Typeface typeface, double size);
    void draw_missing_letters(std::size_t faces);

    Host* host_;
    double scale_ = 0;
    bool has_reading_faces_ = false;
    std::array<ImFont*, 8> fonts_{};
    std::map<char32_t, std::optional<Host::SpareFont>> extra_letters_;
    // ImGui keeps pointers into these.
    Ranges own_ranges_;
    std::map<Host::SpareFont, Ranges> spare_ranges_;
};

// Chinese, Japanese and Korean have too many letters to draw in advance. So widgets report what
// they show, and the fonts gain the new ones before the next frame.
void want_letters(std::string_view text);

}  // namespace graze::gui
