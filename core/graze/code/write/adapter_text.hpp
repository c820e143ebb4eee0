#pragma once

#include <string>

#include "graze/code/run/function_runner.hpp"

/// Graze's reading of a function, written out as an adapter that the user can edit.
namespace graze::writing {

/// What the function reads and Graze has no value for is a gap, if `marks_gaps`, and otherwise
/// zero. It runs the function, so in a page it may throw NotYet.
std::string adapter_text(const code::FunctionRunner& runner, bool marks_gaps);

/// For a function that Graze has no reading of. It is null if none was found at all.
std::string adapter_of_gaps(const code::Program& program, const code::Function* function,
                            PairTypes types, const Question& question);

}  // namespace graze::writing
