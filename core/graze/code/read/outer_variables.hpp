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

    bool is_a_field() const { return target.starts_with("this."); }
};

/// All that the function reads and Graze could set. A bounce may assign to them too, and may keep
/// its sizes in a table of settings, as in `BALL.RADIUS`.
std::vector<OuterVariable> variables_around(const Outline& outline, const Function& function,
                                            bool bounces);
/// Those that are shapes or their measures. Whole shapes come first, and then places.
std::vector<OuterVariable> shapes_among(std::vector<OuterVariable> around);

}  // namespace graze::code
