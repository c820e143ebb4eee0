#pragma once

#include <string>
#include <variant>
#include <vector>

#include "view/key_names.hpp"
#include "view/tabs/compare.hpp"
#include "view/tabs/crowd.hpp"
#include "view/tabs/lessons.hpp"
#include "view/tabs/play.hpp"
#include "view/tabs/workbench.hpp"

namespace graze::view {

/// Everything that a frame shows, as plain values. What a class must not see yet has been left out
/// already, so no panel need know that anything can be hidden.
struct Snapshot {
    std::string title;
    std::vector<Button> tabs;
    bool presenting = false;  ///< Or embedded: either way there are no menus or side panels.
    bool embedded = false;
    std::string spoken;  ///< The referee's answer in words, relation first.
    KeyNames keys;
    Button share;
    Settings settings;
    std::vector<MenuItem> menus;
    std::vector<Button> questions;
    Strips strips;
    std::variant<WorkbenchSnapshot, CompareSnapshot, PlaySnapshot, CrowdSnapshot, LessonsSnapshot>
        content;
    Status status;
    const Prompt* prompt = nullptr;  ///< It is good until the next command.
    bool y_up = false;
};

/// `weight` is the display's scale, for marks whose size is in pixels.
Snapshot snapshot_of(const Session& session, double weight = 1);

/// One table serves the menus and the keyboard, so the two cannot differ.
std::vector<MenuItem> menus_of(const Session& session);

/// Does what a key means just now. While a field is being typed in, only the File menu's keys work.
void press_key(Session& session, KeyPress press, bool typing = false);

}  // namespace graze::view
