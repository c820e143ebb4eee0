#pragma once

#include "graze/play/games/state.hpp"

namespace graze::games::breakout {

inline constexpr Vec field{630, 560};
inline constexpr double radius = 10;

BoxD paddle_box(const Court& court);
Variant block_test(const Rules& rules);
bool is_paddle(const BoxD& box);
/// With the shape that it takes: the tutorial tests only the paddle's top edge.
std::pair<Variant, Shape> paddle_test(const Rules& rules, const BoxD& paddle);

void start(GameState& state);
BallRecord play(GameState& state, const Rules& rules, const FrameInput& input);

}  // namespace graze::games::breakout
