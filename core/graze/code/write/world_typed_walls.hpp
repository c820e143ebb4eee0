#pragma once

#include <string>
#include <vector>

#include "graze/code/write/world_values.hpp"

namespace graze::writing {

/// The lines that fill a compiled mover's list or grid. `array` is the code for an array of the
/// game's own. If it is empty, they declare the adapter's `walls` first.
std::vector<std::string> typed_walls(const code::world::World& world, const WorldValues& values,
                                     const std::string& array);

}  // namespace graze::writing
