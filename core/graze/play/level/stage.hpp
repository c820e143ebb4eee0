#pragma once

#include <optional>
#include <string>

#include "graze/algorithms/algorithm.hpp"
#include "graze/scene/scene.hpp"

namespace graze::level {

/// A level, and a character at its start.
struct Stage {
    Shape terrain;
    Shape body;
    double tile = 16;  ///< The level's own unit of length: a tile's height, if it has tiles.
    Vec down{0, 1};
};

struct BodyChoice {
    std::optional<ShapeType> body;  ///< By default the scene's own character, or else a box.
    Vec size{0.75, 1};              ///< In tiles.
    std::optional<Vec> start;       ///< Of its middle.
    bool operator==(const BodyChoice&) const = default;
};

/// A user's mover may take only one kind of body, or one size.
BodyChoice casting_for(const Variant& mover, BodyChoice wanted = {});

/// The scene's own character: the first convex shape that has a motion, or else one with a name
/// such as "player".
std::optional<std::size_t> character_in(const Scene& scene);

/// Says that solids stand still, if any but the character has a motion.
std::optional<std::string> warning_of_moving_solids(const Scene& scene,
                                                    std::optional<std::size_t> character);

/// Where nothing says where to start, it finds a long floor. The body starts clear.
Stage stage_of(const Scene& scene, const BodyChoice& casting = {});

}  // namespace graze::level
