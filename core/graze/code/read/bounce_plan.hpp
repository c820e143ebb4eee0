#pragma once

#include <vector>

#include "graze/code/read/needs.hpp"
#include "graze/code/read/plan.hpp"

namespace graze::code {

/// The plans for a function that is taken for a bounce, the likeliest first. The planner finds its
/// shapes, and what is kinetic is added to those. Each plan's `mover` is the ball. Throws
/// InputError if there is none.
std::vector<Plan> bounce_plans_for(const Outline& outline, const Function& function,
                                   const Wishes& wishes);

/// Whether a name that the function uses holds such a part of this shape.
bool reads_of_shape(const Plan& plan, const Outline& outline, const Needs& needs, std::size_t shape,
                    bool (*is_such)(Part));

}  // namespace graze::code
