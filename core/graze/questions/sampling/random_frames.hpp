#pragma once

#include "graze/geometry/solid.hpp"
#include "graze/questions/sampling/random.hpp"

namespace graze {

struct FrameRecipe {
    ShapeType body = ShapeType::box;
    bool has_slopes = false;  ///< And one-way platforms.
    bool is_tidy = true;      ///< All its numbers are whole, or quarters.
};

/// A box, circle or capsule of this size, whose bounds start at the origin. Any other type gives a
/// box.
Shape body_shaped(ShapeType type, Vec size);

/// A body with a motion, clear of some tiles 16 wide. It is often on a floor or a wall, and at a
/// seam.
Pair random_frame(Random& random, FrameRecipe recipe);

}  // namespace graze
