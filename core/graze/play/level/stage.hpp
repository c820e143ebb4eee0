#pragma once

#include <optional>

#include "graze/algorithms/algorithm.hpp"
#include "graze/scene/scene.hpp"

namespace graze::level {

/// A level, and a character at its start.
struct Stage {
    Shape terrain;
    Shape body;
    double tile = 16;  ///< The level's own unit of length: a tile's height, if it has tiles.
    Vec down{0, 1};
    bool goes_to_and_fro = false;  ///< Its moving solids turn back after `frames_in_a_swing`.
};

inline constexpr int frames_in_a_swing = 64;

/// How far a level's solids have gone, as a number of times their motions.
struct Travel {
    double from = 0;  ///< As the latest frame began.
    double to = 0;
    bool is_returning = false;

    /// The next frame, in which they make `pace` times their motions.
    Travel next(double pace, bool goes_to_and_fro) const;
    /// The solids as the latest frame began, with the motions that they made in it.
    Shape terrain(const Shape& at_the_start) const;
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
/// such as "player". Lifts and platforms come last.
std::optional<std::size_t> character_in(const Scene& scene);

/// Where nothing says where to start, it finds a long floor. The body starts clear.
Stage stage_of(const Scene& scene, const BodyChoice& casting = {});

}  // namespace graze::level
