#pragma once

#include <string>
#include <vector>

#include "graze/algorithms/algorithm.hpp"

namespace graze {

/// A later frame of a game in which a bounce function is called once a frame.
struct LaterFrame {
    Pair pair;          ///< As the function is given it.
    Quantities faults;  ///< Of its answer there.
    bool bounced = false;
};

/// The few frames that follow a pair, or fewer if the function fails. A user's code may throw
/// NotYet.
std::vector<LaterFrame> aftermath_of(const Variant& bounce, const Pair& pair);

/// Says in which frame the function first goes wrong, unless it `is_wrong_already`, and whether the
/// shapes stick. It may be empty.
std::string aftermath_text(const std::vector<LaterFrame>& frames, bool is_wrong_already = false);

}  // namespace graze
