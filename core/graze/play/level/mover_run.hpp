#pragma once

#include <optional>

#include "graze/algorithms/algorithm.hpp"

namespace graze::level {

/// A mover, or with none the referee's slide.
using Mover = std::optional<Variant>;

inline double skin_of(const Mover& mover) {
    return mover ? (*mover)->skin : usual_skin;
}

/// One body that is moved frame after frame, and judged in each.
struct MoverRun {
    Vec at;  ///< Its whole move so far.

    // Of the latest frame.
    Vec from;
    Vec motion;
    Quantities faults;  ///< Those of the mover.
    bool is_crushed = false;

    /// With `crushed` too, which is no one's fault.
    Quantities all_faults() const;
    /// `body` is where it began the run, and `terrain` where it begins this frame. A user's mover
    /// may throw InputError, and in a page NotYet. Nothing has changed then.
    void advance(const Mover& mover, const Shape& body, Vec next_motion, const Shape& terrain);
    /// The latest frame, as a question.
    Pair frame(const Shape& body, const Shape& terrain) const;

private:
    bool jitters(const Shape& body, const Shape& terrain, Vec earlier_motion, double skin);

    Vec heading_;                    ///< Its latest move that was longer than its skin.
    int frames_since_turning_ = -1;  ///< Or -1, if it has not turned under this push.
};

/// The same frame among only the pieces that bear on it, as a scene of its own.
Pair cut_out(const Pair& frame);

}  // namespace graze::level
