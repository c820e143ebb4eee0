#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace graze {

/// A key that prints is its character, with letters in upper case. These are the others.
namespace key {
inline constexpr int escape = 256;
inline constexpr int enter = 257;
inline constexpr int tab = 258;
inline constexpr int backspace = 259;
inline constexpr int erase = 261;
inline constexpr int right = 262;
inline constexpr int left = 263;
inline constexpr int down = 264;
inline constexpr int up = 265;
inline constexpr int page_up = 266;
inline constexpr int page_down = 267;
inline constexpr int home = 268;
inline constexpr int end = 269;
inline constexpr int f1 = 290;
inline constexpr int f5 = 294;
}  // namespace key

enum Modifier : std::uint8_t { plain = 0, shift = 1, control = 2 };

struct KeyPress {
    int key = 0;
    unsigned modifiers = plain;
    bool operator==(const KeyPress&) const = default;
};

/// The keyboard in one frame.
struct Keys {
    std::vector<KeyPress> presses;
    std::vector<int> down;

    bool pressed(int code, unsigned modifiers = plain) const {
        return std::ranges::count(presses, KeyPress{code, modifiers}) > 0;
    }
    bool held(int code) const { return std::ranges::count(down, code) > 0; }
    /// Even if it has been let go again within the frame.
    bool was_down(int code) const { return held(code) || pressed(code); }
};

}  // namespace graze
