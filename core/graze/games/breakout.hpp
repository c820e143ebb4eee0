#pragma once

#include "graze/games/state.hpp"

namespace graze::games::breakout {

inline constexpr Vec field{630, 560};
inline constexpr double radius = 10;

BoxD paddle_box(const Court& court);
Variant block_test(const Rules& rules);

void start(GameState& state);
BallRecord play(GameState& state, const Rules& rules, const FrameInput& input);

}  // namespace graze::games::breakout
