#pragma once

#include <optional>

#include "state/neighbours.hpp"
#include "state/workbench.hpp"

namespace graze {

/// The two bodies that results are about.
struct ActivePair {
    std::size_t a = 0;
    std::size_t b = 0;
    bool operator==(const ActivePair&) const = default;
};

/// The selected body and its partner: the pinned one; or else what it meets first, if it moves or
/// is a ray; or else its nearest neighbour. The selected body is a, unless only its partner can be
/// what the question needs: a ray, or a shape that moves. Where either could be a in a bounce, it
/// is the circle, or else the earlier.
std::optional<ActivePair> active_pair(const Workbench& bench, const Question& question,
                                      const Neighbours& neighbours);

/// What the question is asked about. A mover is among all that is solid, unless its partner is
/// pinned.
Pair pair_for(const Workbench& bench, ActivePair active, const Question& question,
              const Neighbours& neighbours);

}  // namespace graze
