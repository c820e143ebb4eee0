#pragma once

#include <optional>

#include "graze/geometry/shapes.hpp"

namespace graze {

/// One part of a solid. It is convex, except in a compound's own list of parts.
struct Piece {
    Shape shape;
    /// If set, it stops only a body that begins the frame wholly on this side of it.
    std::optional<Vec> one_way;
    Vec motion = {};  ///< Its move in each frame.
    bool operator==(const Piece&) const = default;
};

}  // namespace graze
