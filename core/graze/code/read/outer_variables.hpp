#pragma once

#include <string>
#include <vector>

#include "graze/code/read/outline.hpp"

namespace graze::code {

/// A global, or a field of a function's receiver, that looks like a shape or a measure of one.
struct OuterVariable {
    Variable variable;
    std::string target;  ///< As Plan::outer names it.
    std::string owner;   ///< The "ball" of `ballX`, or of `ball`. Empty for a plain `x`.
    bool is_a_size = false;
    bool is_whole = false;  ///< It has members of its own.

    bool is_a_field() const { return target != variable.name; }
};

/// Those that the function reads and Graze could set. Whole shapes come first, and then places.
std::vector<OuterVariable> outer_variables(const Outline& outline, const Function& function);

}  // namespace graze::code
