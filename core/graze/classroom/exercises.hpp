#pragma once

#include "graze/sampling/generate.hpp"
#include "graze/scene/scene.hpp"

namespace graze::classroom {

/// Whether a correct solution in float gets this pair right: it is well clear of touching, or it
/// touches where the arithmetic is exact.
bool is_fair(const Pair& pair);

/// Seeded cases that take turns through every placement that these kinds allow. Each id names
/// its placement.
std::vector<Case> exercises(PairKinds kinds, std::uint64_t seed, std::size_t count);

}  // namespace graze::classroom
