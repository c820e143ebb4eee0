#pragma once

#include <span>
#include <string>

#include "graze/code/read/pins.hpp"
#include "graze/code/run/function_runner.hpp"

namespace graze::code {

/// Real games have conventions that Graze cannot judge by: a ray with no end, or a box that is
/// placed by its feet. If one of them makes all these answers right, this says which. Otherwise it
/// is empty.
std::string rival_reading(const FunctionRunner& runner, const Pins& pins,
                          std::span<const Pair> pairs, std::span<const Reply> replies);

/// A sentence for the verdict, if its answers are right for a hitbox that a number in its text
/// makes smaller. Otherwise it is empty.
std::string smaller_shape_remark(const FunctionRunner& runner, std::span<const Pair> pairs,
                                 std::span<const Reply> replies);

/// Whether its pushes differ from the shortest by one small margin, or by one factor.
bool is_a_padded_push(const FunctionRunner& runner, std::span<const Pair> pairs,
                      std::span<const Reply> replies);

}  // namespace graze::code
