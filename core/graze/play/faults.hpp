#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace graze {

/// What can go wrong in play, for a mover and for a game alike.
enum class PlayFault : std::uint8_t {
    inside,
    tunnelled,
    snagged,
    gap,
    popped,
    jitter,
    missed_corner,
    stuck,
    skipped,
    cancelled_bounce,
    phantom,
    double_hit,
    wrong_removal,
    past_the_end
};

/// The move question finds these, and calls them by the same names.
inline constexpr std::array faults_of_movers{PlayFault::inside,  PlayFault::tunnelled,
                                             PlayFault::snagged, PlayFault::gap,
                                             PlayFault::popped,  PlayFault::jitter};

struct PlayFaultWords {
    std::string_view name;  ///< As the commands print it.
    std::string_view meaning;
};

inline PlayFaultWords words_for(PlayFault fault) {
    constexpr auto words = std::to_array<PlayFaultWords>(
        {{"inside", "It ends the frame in something solid."},
         {"tunnelled", "It goes through something solid."},
         {"snagged", "It stops where it could have slid on."},
         {"gap", "It stops short of what blocked it."},
         {"popped", "It is thrown farther than its motion, or backwards."},
         {"jitter", "It keeps moving to and fro where it should rest."},
         {"missed-corner", "Its rim goes through a corner with no bounce."},
         {"stuck", "It bounces in three frames without getting out."},
         {"skipped", "It overlaps something that the loop did not test."},
         {"cancelled-bounce", "Two bounces in one frame undo each other."},
         {"phantom", "It hits something that it does not touch."},
         {"double-hit", "One bullet strikes two enemies."},
         {"wrong-removal", "A stale index removes another object."},
         {"past-the-end", "A stale index runs past the end of the list."}});
    return words.at(static_cast<std::size_t>(fault));
}

}  // namespace graze
