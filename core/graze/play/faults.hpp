#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "graze/questions/quantity.hpp"

namespace graze {

/// What can go wrong in play. A mover's faults are the move question's own, words and all, and
/// those that only a game has are numbered on from them.
enum class PlayFault : std::uint8_t {
    tunnelled = static_cast<std::uint8_t>(Quantity::tunnelled),
    missed_corner = quantity_words.size(),
    stuck,
    skipped,
    cancelled_bounce,
    phantom,
    double_hit,
    wrong_removal,
    past_the_end
};

inline constexpr auto faults_of_movers = [] {
    constexpr auto first = static_cast<std::size_t>(Quantity::inside);
    std::array<PlayFault, quantity_words.size() - first> faults{};
    for (std::size_t i = 0; i < faults.size(); ++i) faults[i] = static_cast<PlayFault>(first + i);
    return faults;
}();

struct PlayFaultWords {
    std::string_view name;  ///< As the commands print it.
    std::string meaning;
};

inline PlayFaultWords words_for(PlayFault fault) {
    constexpr auto of_games = std::to_array<std::array<std::string_view, 2>>(
        {{"missed-corner", "Its rim goes through a corner with no bounce."},
         {"stuck", "It bounces in three frames without getting out."},
         {"skipped", "It overlaps something that the loop did not test."},
         {"cancelled-bounce", "Two bounces in one frame undo each other."},
         {"phantom", "It hits something that it does not touch."},
         {"double-hit", "One bullet strikes two enemies."},
         {"wrong-removal", "A stale index removes another object."},
         {"past-the-end", "A stale index runs past the end of the list."}});
    if (fault < PlayFault::missed_corner) {
        const auto quantity = static_cast<Quantity>(fault);
        return {name_of(quantity), "It " + std::string(meaning_of(quantity)) + '.'};
    }
    const auto [name, meaning] =
        of_games.at(static_cast<std::size_t>(fault) - quantity_words.size());
    return {name, std::string(meaning)};
}

}  // namespace graze
