#pragma once

#include <string>
#include <variant>
#include <vector>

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

enum Modifier : unsigned { plain = 0, shift = 1, control = 2 };

/// The keyboard in this frame. It stays empty while a text field or a dialog has the keys.
struct Keys {
    struct Press {
        int key;
        unsigned modifiers;
    };
    std::vector<Press> presses;
    std::vector<int> down;

    bool pressed(int key, unsigned modifiers = plain) const {
        return std::any_of(presses.begin(), presses.end(), [&](const Press& press) {
            return press.key == key && press.modifiers == modifiers;
        });
    }
    bool held(int key) const { return std::find(down.begin(), down.end(), key) != down.end(); }
};

}  // namespace graze::gui
