#pragma once

#include "graze/geometry/transform.hpp"

/// When rounding cannot be what made an algorithm wrong about shapes that touch.
namespace graze {

/// Whether the numbers are so short that sums and products of a few of them are exact.
bool has_short_numbers(const Pair& pair, Precision precision);

/// Whether the shapes touch in a way that every usual method computes exactly, divisions and square
/// roots included: two equal points, or short numbers that meet squarely along x or y.
bool touches_plainly(const Pair& pair, Precision precision);

}  // namespace graze
