#pragma once

#include <vector>

#include "graze/code/read/plan.hpp"
#include "graze/questions/reply.hpp"

namespace graze::code {

/// Puts what a function returned, and what it left in its parameters, into the forms and under the
/// names that reply_from() knows.
void tidy_results(std::vector<Returned>& values, const Function& function, const Plan& plan,
                  const Question& question);

/// A function that gives only the point nearest to another has given the distance too.
void complete_closest_point(std::vector<Returned>& values, const Pair& pair);

}  // namespace graze::code
