#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "graze/code/read/world.hpp"

/// Which of a mover's statements can be left out. Each is known by its head.
namespace graze::code::world {

/// The calls that change nothing which the rest of the frame reads.
std::vector<std::string> idle_calls(const World& world);
/// Those on this line, or that the error names, which play no part in stopping the body.
std::vector<std::string> needless_failures(const World& world, int line, std::string_view error);

}  // namespace graze::code::world
