#pragma once

#include <span>
#include <vector>

#include "graze/code/run/function_runner.hpp"

/// Some functions say no with a value of their own: `Side.NONE`, "outside", or the point (-1, -1).
namespace graze::code {

/// NaN is like itself.
bool are_alike(std::span<const Returned> first, std::span<const Returned> second);

/// What it returned for nearly all the misses and hardly any hit, if that is not taken for a no
/// already. Otherwise it is empty.
std::vector<Returned> miss_value_in(const FunctionRunner& runner, std::span<const Pair> pairs,
                                    std::span<const Outcome> outcomes);

}  // namespace graze::code
