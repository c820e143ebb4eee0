#pragma once

#include <string>
#include <vector>

#include "graze/code/run/access.hpp"

namespace graze::classroom {

/// What each of `files` may read, so that no submission sees another. `given` holds the files and
/// folders that the teacher named.
std::vector<code::Access> access_for_each(const std::vector<std::string>& files,
                                          const std::vector<std::string>& given,
                                          code::Confinement confinement);

}  // namespace graze::classroom
