#pragma once

#include <deque>

#include "graze/games/state.hpp"

namespace graze::games {

/// A game with its recent past, for rewinding. Older frames are forgotten, so memory is bounded.
class Recording {
public:
    static constexpr std::size_t capacity = 6000;

    Recording(const Setup& setup, Rules rules);

    const Rules& rules() const { return rules_; }
    const GameState& now() const { return at(cursor_); }
    const GameState& at(std::size_t frame) const { return frames_.at(frame - first_frame()).state; }
    std::size_t first_frame() const { return frames_.front().state.frame; }
    std::size_t last_frame() const { return frames_.back().state.frame; }
    /// Up to the current frame, forgotten frames included.
    std::size_t fault_count() const { return frames_[cursor_ - first_frame()].faults_so_far; }

    /// The input that followed the current frame, if it has been rewound.
    std::optional<FrameInput> recorded_input() const;

    /// Plays a new frame, dropping any that came after the current one.
    void play(const FrameInput& input);
    /// The two halves of play(), for a frame that is worked out elsewhere.
    void drop_later_frames();
    void append(GameState state, const FrameInput& input);
    void seek(std::size_t frame);

    /// The same input under other rules, from the earliest frame that is still held.
    Recording replayed(Rules rules) const;
    /// The parts of that: the earliest frame alone, and the input that followed it.
    Recording restarted(Rules rules) const;
    std::deque<FrameInput> inputs() const;

private:
    struct Frame {
        GameState state;
        FrameInput input;  ///< That led to it.
        std::size_t faults_so_far = 0;
    };

    Rules rules_;
    std::deque<Frame> frames_;
    std::size_t cursor_ = 0;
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
