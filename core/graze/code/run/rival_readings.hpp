#pragma once

#include <span>
#include <string>

#include "graze/code/read/pins.hpp"
#include "graze/code/run/function_runner.hpp"

namespace graze::code {

/// Real games have conventions that no name gives away, and that a bug can look like: a push for
/// the other shape, or a box that is placed by its feet. If one of them makes all these answers
/// right, this says which, and what to do. Otherwise it is empty.
std::string rival_reading(const FunctionRunner& runner, const Pins& pins,
                          std::span<const Pair> pairs, std::span<const Reply> replies);

}  // namespace graze::code
