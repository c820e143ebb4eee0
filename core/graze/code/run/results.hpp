#pragma once

#include <vector>

#include "graze/code/run/function_runner.hpp"

namespace graze::code {

/// Puts what a function returned, and what it left in its parameters, into the forms and under the
/// names that reply_from() knows.
void tidy_results(std::vector<Returned>& values, const Function& function, const Plan& plan,
                  const Question& question);

/// A function that gives only the point nearest to another has given the distance too.
void complete_closest_point(std::vector<Returned>& values, const Pair& pair);

/// The move that a mover made. It may return that, or its new position; or it may change its body,
/// or its motion. `values` end with its live arguments. An error has no subject.
Reply move_from(std::vector<Returned> values, const Entry& entry, const Interpretation& way,
                const Pair& received);

}  // namespace graze::code
