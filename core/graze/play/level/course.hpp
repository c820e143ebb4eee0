#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "graze/play/level/mover_run.hpp"
#include "graze/scene/scene.hpp"
#include "graze/support/job.hpp"

namespace graze::level {

/// The built-in level. Its character is called "player", and its solids are meant to go to and fro.
const Scene& obstacle_course();

/// One place on the course, and how a mover is tried there.
struct Hurdle {
    struct Run {
        Vec corner;  ///< Of the body.
        Vec motion;
        int frames;
    };

    std::string_view name;
    Vec place;  ///< For its name.
    std::vector<Run> runs;
};
const std::vector<Hurdle>& hurdles();

struct Score {
    Quantities faults;  ///< Of the first frame that had any.
    Pair frame;         ///< That frame, if there was one.
    std::string error;  ///< Of a user's mover.

    bool passes() const { return faults.empty() && error.empty(); }
    std::string_view word() const {
        return passes() ? "pass" : faults.empty() ? "error" : name_of(faults.list().front());
    }
};

/// One score for each hurdle.
Job<std::vector<Score>> scores_of(Mover mover);

}  // namespace graze::level
