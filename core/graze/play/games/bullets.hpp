#pragma once

#include "graze/play/games/state.hpp"

/// ThreeBullets. Its y axis points up.
namespace graze::games::bullets {

inline constexpr Vec field{480, 640};
inline constexpr double player_height = 30;

inline CircleD enemy_shape(const Sprite& enemy) {
    return {cast<double>(enemy.at), 22};
}
inline CircleD bullet_shape(const Sprite& bullet) {
    return {cast<double>(bullet.at), 9};
}

/// C beats X, S beats C, and X beats S.
Type winner_against(Type enemy);
Variant test_for(const Rules& rules);

void start(GameState& state, const Setup& setup);
ShotRecord play(GameState& state, const Rules& rules, const FrameInput& input);

}  // namespace graze::games::bullets
