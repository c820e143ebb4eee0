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
struct KeyChanged {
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

using Event =
    std::variant<PointerMoved, ButtonChanged, WheelTurned, KeyChanged, TextTyped, FileDropped>;

}  // namespace graze::gui
