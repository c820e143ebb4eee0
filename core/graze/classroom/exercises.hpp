#pragma once

#include "graze/questions/question.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "graze/scene/scene.hpp"

namespace graze::classroom {

/// Whether a correct solution in float gets this pair right: it is well clear of touching, or it
/// touches where the arithmetic is exact.
bool is_fair(const Pair& pair, const Question& question = questions::overlap());

/// Seeded cases that take turns through every placement that these kinds allow. Each id names
/// its placement. A mover's tiles are all full, unless it is to have slopes and one-way platforms.
std::vector<Case> exercises(PairTypes kinds, std::uint64_t seed, std::size_t count,
                            const Question& question = questions::overlap(),
                            bool with_slopes = false);

}  // namespace graze::classroom
