#pragma once

#include <string>

#include "graze/draw/picture.hpp"

namespace graze {

/// Each platform has its own: Cairo's on the desktop, and the browser's in the page.
void save_png(const draw::Picture& picture, const std::string& path);

/// SVG or PNG, as the path's ending says. Throws InputError.
void save_picture(const draw::Picture& picture, const std::string& path);

}  // namespace graze
