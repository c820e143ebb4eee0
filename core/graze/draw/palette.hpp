#pragma once

#include <cstdint>

namespace graze::draw {

/// What a mark means. A theme decides how that looks.
enum class Role : std::uint8_t {
    background,

    axis,
    text,
    faint,
    shape,         ///< Outside the active pair, and meeting nothing.
    meeting,       ///< Outside the active pair and meeting something, or a rightly reported hit.
    first,         ///< a
    second,        ///< b
    exact,         ///< The referee's.
    construction,  ///< An algorithm's earlier steps.
    current,       ///< Its current step.
    right,
    missed,
    phantom,
    wrong_number,  ///< A right hit or miss, with a wrong distance, push, time or normal.
};

enum class Theme : std::uint8_t { dark, light };

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Colour&) const = default;
};

Colour colour_of(Role role, Theme theme, double opacity = 1);

}  // namespace graze::draw
