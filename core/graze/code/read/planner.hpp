#pragma once

#include <functional>
#include <string>
#include <vector>

#include "graze/code/read/outer_variables.hpp"
#include "graze/code/read/plan.hpp"
#include "graze/code/read/slots.hpp"

namespace graze::code {

struct PairPlans {
    std::vector<Plan> plans;  ///< The likeliest first.
    std::string problem;      ///< Why one of its parameters cannot be made, if one cannot.
};

/// What the planner is told about a bounce.
struct BounceInputs {
    std::vector<OuterVariable> around;  ///< As variables_around() gives, less what is kinetic.
    std::function<bool(const Slot&)> is_kinetic;
};

/// Searches a function's receiver, its parameters and what it reads from outside for two shapes.
PairPlans pair_plans_for(const Outline& outline, const Function& function, const Wishes& wishes,
                         const BounceInputs* bounce = nullptr);

}  // namespace graze::code
