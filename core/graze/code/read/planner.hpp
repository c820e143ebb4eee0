#pragma once

#include <string>
#include <vector>

#include "graze/code/read/plan.hpp"

namespace graze::code {

struct PairPlans {
    std::vector<Plan> plans;  ///< The likeliest first.
    std::string problem;      ///< Why one of its parameters cannot be made, if one cannot.
};

/// Searches a function's receiver, its parameters and what it reads from outside for two shapes.
PairPlans pair_plans_for(const Outline& outline, const Function& function, const Wishes& wishes);

}  // namespace graze::code
