#pragma once

#include <algorithm>
#include <deque>
#include <optional>
#include <utility>

namespace graze {

/// The recent frames of something that is played, and the input that led to each, for rewinding.
/// Older frames are forgotten, so memory is bounded. A State has its own number, as `frame`.
template <class State, class Input>
class History {
public:
    static constexpr std::size_t capacity = 6000;

    explicit History(State start) : cursor_(start.frame) { frames_.push_back({std::move(start)}); }

    const State& now() const { return at(cursor_); }
    const State& at(std::size_t frame) const { return frames_.at(frame - first_frame()).state; }
    std::size_t first_frame() const { return frames_.front().state.frame; }
    std::size_t last_frame() const { return frames_.back().state.frame; }

    /// The input that followed the current frame, if it has been rewound.
    std::optional<Input> recorded_input() const {
        if (cursor_ == last_frame()) return std::nullopt;
        return frames_[cursor_ + 1 - first_frame()].input;
    }
    /// All that followed the earliest frame.
    std::deque<Input> inputs() const {
        std::deque<Input> all;
        for (std::size_t i = 1; i < frames_.size(); ++i) all.push_back(frames_[i].input);
        return all;
    }

    void drop_later_frames() { frames_.resize(cursor_ - first_frame() + 1); }
    void append(State state, const Input& input) {
        frames_.push_back({std::move(state), input});
        if (frames_.size() > capacity) frames_.pop_front();
        cursor_ = last_frame();
    }
    void seek(std::size_t frame) { cursor_ = std::clamp(frame, first_frame(), last_frame()); }

    /// The nearest frame after the current one, or before it, whose number is wanted.
    template <class Wanted>
    std::optional<std::size_t> find(bool forwards, const Wanted& is_wanted) const {
        for (std::size_t frame = cursor_; frame != (forwards ? last_frame() : first_frame());) {
            frame = forwards ? frame + 1 : frame - 1;
            if (is_wanted(frame)) return frame;
        }
        return std::nullopt;
    }

private:
    struct Entry {
        State state;
        Input input = {};
    };

    std::deque<Entry> frames_;
    std::size_t cursor_;
};

}  // namespace graze
