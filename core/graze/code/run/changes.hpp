#pragma once

#include <array>
#include <vector>

#include "graze/code/run/function_runner.hpp"

namespace graze::code {

/// What came back from one call of a function of two shapes.
struct CallResults {
    std::vector<Returned> returned;
    std::vector<Returned> outputs;  ///< Each with its parameter's name as its key.
    std::array<Vec, 2> moves;       ///< Of its first shape and its second.
    /// Each part of a velocity that it changed, with its new value.
    std::vector<std::pair<Measure, double>> velocities;
};

CallResults results_in(std::vector<Returned> values, const FunctionRunner& runner,
                       const Pair& received);

/// Where the function was told that its first or its second shape is.
Vec position_given(const FunctionRunner& runner, const Pair& received, std::size_t shape);

}  // namespace graze::code
