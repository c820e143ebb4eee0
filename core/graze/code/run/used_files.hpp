#pragma once

#include <string>
#include <vector>

#include "graze/code/run/engine.hpp"

namespace graze::code {

/// The names of the neighbours whose functions, types or constants the entry's function uses.
std::vector<std::string> other_files_used(const Entry& entry);

}  // namespace graze::code
