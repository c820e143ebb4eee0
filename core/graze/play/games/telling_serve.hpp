#pragma once

#include <optional>

#include "graze/play/games/state.hpp"
#include "graze/support/job.hpp"

namespace graze::games {

/// A serve at a paddle that stands still, and the frame in which its fault is plain to see.
struct TellingServe {
    Ball ball;
    std::size_t frame = 0;
};

/// Tries a few serves in Pong or Breakout with this bounce swapped in, at the usual frame time. It
/// prefers one that sticks, and takes only a fault that comes of a wrong answer.
Job<std::optional<TellingServe>> find_telling_serve(Game game, Variant bounce);

}  // namespace graze::games
