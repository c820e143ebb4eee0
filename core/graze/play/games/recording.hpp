#pragma once

#include <deque>

#include "graze/play/games/state.hpp"
#include "graze/support/history.hpp"

namespace graze::games {

struct RecordedState : GameState {
    std::size_t faults_so_far = 0;
};

/// A game with its recent past, for rewinding.
class Recording : public History<RecordedState, FrameInput> {
public:
    Recording(const Setup& setup, Rules rules) : Recording(std::move(rules), start(setup), 0) {}

    const Rules& rules() const { return rules_; }
    /// Up to the current frame, forgotten frames included.
    std::size_t fault_count() const { return now().faults_so_far; }

    /// Plays a new frame, dropping any that came after the current one.
    void play(const FrameInput& input);
    /// For a frame that was worked out elsewhere.
    void add(GameState state, const FrameInput& input);

    /// The same input under other rules, from the earliest frame that is still held.
    Recording replayed(Rules rules) const;
    /// That earliest frame alone.
    Recording restarted(Rules rules) const;

private:
    Recording(Rules rules, GameState first, std::size_t faults)
        : History({std::move(first), faults}), rules_(std::move(rules)) {}

    Rules rules_;
};

/// A start from which the real rules run into one of the published faults.
struct Demonstration {
    std::string_view title;
    std::string_view fault;  ///< Its kind. Empty for one that shows cost alone.
    Setup setup;
    FrameInput input;
    Rules rules;
};

std::vector<Demonstration> demonstrations();

/// Plays until the fault arises, and stops on that frame.
Recording record(const Demonstration& demonstration);

}  // namespace graze::games
