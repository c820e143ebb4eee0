#pragma once

#include <optional>

#include "graze/referee/impact.hpp"

namespace graze {

/// Whether b is a body like a, which a bounce moves too: both are circles or both boxes, and b has
/// a motion. Any other b is a wall, and stands still.
bool has_two_free_bodies(const Pair& pair);

/// The referee's bounce, over one step.
struct Rebound {
    /// Empty unless the shapes meet while approaching. If they already meet, its time is 0.
    std::optional<Impact> impact;
    Velocities<double> after;
    Velocities<double> moves;  ///< That each shape makes in the whole step.
};

/// It is elastic, along the contact's normal, with equal masses. Both shapes must be convex.
Rebound rebound_of(const Pair& pair);

}  // namespace graze
