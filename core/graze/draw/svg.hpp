#pragma once

#include "graze/draw/picture.hpp"

namespace graze::draw {

/// One self-contained <svg> element, fit for a file or for HTML.
std::string to_svg(const Picture& picture);

}  // namespace graze::draw
