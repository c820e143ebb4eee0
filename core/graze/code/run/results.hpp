#pragma once

#include <vector>

#include "graze/code/run/function_runner.hpp"

namespace graze::code {

/// The answer in what a function of two shapes returned, and left in its arguments.
Reply answer_from(std::vector<Returned> values, const FunctionRunner& runner, const Pair& received);

/// The velocities that a bounce returned, or left in its arguments. `given` is as it was handed.
Reply bounce_from(std::vector<Returned> values, const FunctionRunner& runner, const Pair& given);

/// The move that a mover made. It may return that, or its new position; or it may change its body,
/// or its motion. `values` end with its live arguments. An error has no subject.
Reply move_from(std::vector<Returned> values, const Entry& entry, const Interpretation& way,
                const Pair& received);

}  // namespace graze::code
