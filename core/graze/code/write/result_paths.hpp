#pragma once

#include <span>
#include <string>
#include <vector>

#include "graze/code/run/function_runner.hpp"

namespace graze::writing {

/// Expressions for the parts of what a function gives back, which is in `result` and in its output
/// parameters.
struct ResultPaths {
    std::string is_a_hit;              ///< Empty if the numbers alone say.
    std::vector<std::string> numbers;  ///< A distance or a time, or a push's x and y.
};

/// Learns them from the function's answers to these pairs. Throws InputError if it never gives one
/// that shows them.
ResultPaths result_paths(const code::FunctionRunner& runner, std::span<const Pair> pairs);

/// The variable that a test passes for an output parameter.
inline std::string output_name(const code::Argument& argument) {
    return argument.name + "Out";
}

}  // namespace graze::writing
