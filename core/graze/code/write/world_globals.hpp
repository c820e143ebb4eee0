#pragma once

#include <string>

#include "graze/code/write/world_values.hpp"

namespace graze::writing {

/// How an adapter gives a mover one of its globals. Either part may be empty.
struct GlobalSetting {
    std::string name;  ///< By which the adapter can read it.
    std::string statement;
};

GlobalSetting setting_of(const code::world::Thing& global, const code::world::World& world,
                         const WorldValues& values);

/// The code for a member, given that for what holds it.
std::string part_of(const std::string& outer, const code::world::Thing& part);

}  // namespace graze::writing
