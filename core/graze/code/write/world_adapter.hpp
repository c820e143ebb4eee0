#pragma once

#include <string>

#include "graze/code/read/world.hpp"

namespace graze::writing {

/// An adapter that builds this world, calls the mover, and returns its move. A probe's returns an x
/// and a y for each outlet, and then the velocity that the mover has left.
std::string world_adapter(const code::world::World& world);

}  // namespace graze::writing
