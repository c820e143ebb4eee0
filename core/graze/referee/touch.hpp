#pragma once

#include "graze/geometry/shapes.hpp"

namespace graze {

/// `moving`, translated to a place near its closest approach where the referee says that it
/// touches `fixed`. Empty when none of the doubles tried gives exact contact.
std::optional<Shape> touching_position(const Shape& moving, const Shape& fixed);

}  // namespace graze
