#pragma once

#include <vector>

#include "graze/code/read/plan.hpp"

namespace graze::code {

/// For a function whose one parameter holds both shapes, as `m.A` and `m.B`, and often takes the
/// answer too. Empty if it is no such function.
std::vector<Plan> manifold_plans_for(const Outline& outline, const Function& function,
                                     const Wishes& wishes);

}  // namespace graze::code
