#pragma once

#include <set>
#include <string>
#include <vector>

#include "graze/code/read/outline.hpp"

namespace graze::code {

/// The parameters of the constructor to make a shape with. Null if its fields are better set one by
/// one. `members` are the names that the function may read, if those are known.
const std::vector<Variable>* constructor_to_call(const Outline& outline, const Record& record,
                                                 const std::set<std::string>* members);

}  // namespace graze::code
