#include "graze/draw/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace graze::draw {

Colour colour_of(Role role, Theme theme, double opacity) {
    struct Shades {
        std::uint32_t dark;
        std::uint32_t light;
    };
    // In Role's order. The hues follow Okabe and Ito's palette for colour-blind readers.
    constexpr std::array<Shades, 15> shades{{
        {0x12151c, 0xffffff},  // background

        {0x394153, 0xbfc6d2},  // axis
        {0xe8ebf2, 0x171b24},  // text
        {0x98a2b6, 0x5b6578},  // faint
        {0x7d889e, 0x768196},  // shape
        {0x2fc79b, 0x008561},  // meeting
        {0x56b4e9, 0x0069a8},  // first
        {0xb9c3d6, 0x475166},  // second
        {0xffffff, 0x000000},  // exact
        {0xb3a75a, 0x94803a},  // construction
        {0xf0e442, 0x7a5c00},  // current
        {0x2fc79b, 0x007a5a},  // right
        {0xff7a3d, 0xc84a00},  // missed
        {0xe58cd0, 0xa8368f},  // phantom
        {0xff5468, 0xd0102f},  // wrong_number
    }};
    const Shades& pair = shades.at(static_cast<std::size_t>(role));
    const std::uint32_t rgb = theme == Theme::dark ? pair.dark : pair.light;
    return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
            static_cast<std::uint8_t>(rgb),
            static_cast<std::uint8_t>(std::lround(255 * std::clamp(opacity, 0.0, 1.0)))};
}

}  // namespace graze::draw
