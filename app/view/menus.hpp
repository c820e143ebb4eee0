#pragma once

#include <vector>

#include "view/snapshot.hpp"

namespace graze::view {

/// One table serves the menus and the keyboard, so the two cannot differ.
std::vector<MenuItem> menus_of(const Session& session);

/// Does what a key means just now. While a field is being typed in, only the File menu's keys work.
void press_key(Session& session, KeyPress press, bool typing = false);

}  // namespace graze::view
