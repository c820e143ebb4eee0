#pragma once

#include <optional>
#include <string>
#include <vector>

#include "graze/play/level/play.hpp"
#include "graze/support/job.hpp"

namespace graze::level {

struct LevelHunt {
    struct Find {
        Vec at;  ///< The middle of the body.
        Vec motion;
        Quantity fault;
    };

    bool finished = false;
    std::size_t pieces = 0;  ///< Of the level's surface, that have been tried.
    bool is_partial =
        false;  ///< The level is so large that only the part round the start is searched.
    std::vector<Find> finds;      ///< At most one of each kind at each piece.
    std::optional<Pair> example;  ///< One of the commonest kind, shrunk.
    std::string error;            ///< Of a user's mover, on the example. It ends the hunt.
    bool is_judged = true;        ///< False if the error is not the mover's fault.

    std::string summary() const;
};

/// Walks, climbs and drops the stage's body along and onto every piece of the level's surface, as
/// fast as the physics would.
Job<LevelHunt> hunt_in(Stage stage, Variant mover, Physics physics);

}  // namespace graze::level
