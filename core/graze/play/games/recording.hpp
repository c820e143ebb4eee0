#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "graze/play/games/state.hpp"
#include "graze/play/history.hpp"

namespace graze::games {

/// A game under one set of rules.
struct Run : GameState {
    std::size_t faults_so_far = 0;
};

/// One game under several sets of rules, after the same input.
struct Frame {
    std::size_t frame = 0;
    std::vector<Run> runs;

    std::size_t lanes() const { return runs.size(); }
    bool has_fault(std::size_t run) const { return !runs[run].faults.empty(); }
    /// The watcher reports each fault once.
    bool a_fault_begins() const;
};

using Recording = History<Frame, FrameInput>;

Frame side_by_side(const GameState& start, std::size_t runs);
/// With rules for each run. It throws as advance() does.
Frame next_frame(Frame frame, std::span<const Rules> rules, const FrameInput& input);

/// A start from which the real rules run into one of the published faults.
struct Demonstration {
    std::string_view title;
    std::optional<Quantity> fault;  ///< Empty for one that shows cost alone.
    Setup setup;
    FrameInput input;
    Rules rules;
};

std::vector<Demonstration> demonstrations();

/// Plays until the fault arises, and stops on that frame.
Recording record(const Demonstration& demonstration);

}  // namespace graze::games
