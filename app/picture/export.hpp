#pragma once

#include <string>

#include "graze/draw/picture.hpp"

namespace graze {

std::string to_png(const draw::Picture& picture);

/// SVG or PNG, as the path's ending says. Throws InputError.
void save_picture(const draw::Picture& picture, const std::string& path);

}  // namespace graze
