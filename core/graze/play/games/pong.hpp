#pragma once

#include "graze/play/games/state.hpp"

namespace graze::games::pong {

inline constexpr Vec field{1024, 768};
inline constexpr double wall = 15;
inline constexpr double radius = 7.5;

BoxD paddle_box(const Court& court);
/// Top, bottom and right. They reach far beyond the field.
std::vector<Obstacle> walls();
Variant test_for(const Rules& rules);

void start(GameState& state);
BallRecord play(GameState& state, const Rules& rules, const FrameInput& input);

}  // namespace graze::games::pong
