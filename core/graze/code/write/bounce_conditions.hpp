#pragma once

#include <string>
#include <vector>

#include "graze/code/write/spelling.hpp"
#include "graze/geometry/shapes.hpp"
#include "graze/questions/bounce_habits.hpp"

namespace graze::writing {

/// Good bounces differ, so a test asserts only that there is no fault. These are its conditions.
/// `after` begins with the code for the x and y of a's new velocity, and then for b's if b is free.
std::vector<std::string> bounce_conditions(const Pair& pair, const BounceHabits& habits,
                                           const std::vector<std::string>& after,
                                           const Syntax& syntax);

}  // namespace graze::writing
