#pragma once

#include <string>
#include <variant>

#include "graze/geometry/vec2.hpp"

namespace graze::gui {

struct PointerMoved {
    Vec to;
};
struct ButtonChanged {
    int button;
    bool down;
    int modifiers;
};
struct WheelTurned {
    Vec by;
};
/// From fingers or a trackpad. `pan` is in pixels.
struct Gesture {
    Vec pan;
    double zoom = 1;
};
/// Its numbers are GLFW's, on every platform.
struct KeyChanged {
    static constexpr int released = 0;
    static constexpr int shift_bit = 1;
    static constexpr int control_bits = 2 | 8;  ///< Ctrl, or Cmd.
    int key;  ///< GLFW's code, with letters following the user's layout.
    int scancode;
    int action;
    int modifiers;
};
struct TextTyped {
    unsigned character;
};
struct FileDropped {
    std::string path;
};

using Event = std::variant<PointerMoved, ButtonChanged, WheelTurned, Gesture, KeyChanged, TextTyped,
                           FileDropped>;

}  // namespace graze::gui
