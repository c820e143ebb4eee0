#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "graze/play/history.hpp"
#include "graze/support/background.hpp"
#include "session/keys.hpp"
#include "session/prompt.hpp"

namespace graze {

/// Something that is played frame by frame, and can be rewound: all that the Play tab shows.
class Timeline {
public:
    virtual ~Timeline() = default;

    bool playing = false;
    bool pause_on_fault = false;

    /// Follows what the user has chosen, and plays as many frames as fit into `seconds`.
    virtual void update(Session& session, double seconds) = 0;
    virtual void steer(const Keys& keys) = 0;
    virtual void restart() = 0;

    virtual std::size_t first_frame() const = 0;
    virtual std::size_t frame() const = 0;
    virtual std::size_t last_frame() const = 0;
    /// A list for each of the things that play side by side.
    virtual std::vector<std::vector<std::size_t>> faulty_frames() const = 0;
    /// While a replay catches up, the frame that it must reach.
    virtual std::optional<std::size_t> replaying_to() const = 0;
    /// The error of a user's code, in the frame after the last.
    const std::string& failure() const { return failure_; }

    void toggle_playing() {
        if (!failure_.empty()) restart();
        playing = !playing;
    }
    // Each of these pauses.
    virtual void step(bool forwards) = 0;
    virtual void seek(std::size_t frame) = 0;
    /// To where a fault begins.
    virtual void seek_fault(bool forwards) = 0;

protected:
    std::string failure_;
    bool failure_is_judged_ = true;  ///< False if it is no fault of the code's.
};

/// A timeline whose frames are worked out from input, in the background if that is slow. After a
/// rewind the recorded input is played again, until the player does something else. A State has
/// `frame`, `lanes()`, `has_fault(lane)` and `a_fault_begins()`, and an Input has `seconds()`.
template <class State, class Input>
class TimelineOf : public Timeline {
public:
    /// Plays one frame, on any thread.
    using Advance = std::function<State(const State&, const Input&)>;

    explicit TimelineOf(Scheduler& scheduler) : job_(scheduler) {}

    const History<State, Input>& recording() const { return recording_; }
    std::size_t first_frame() const final { return recording_.first_frame(); }
    std::size_t frame() const final { return recording_.now().frame; }
    std::size_t last_frame() const final { return recording_.last_frame(); }
    std::vector<std::vector<std::size_t>> faulty_frames() const final;
    std::optional<std::size_t> replaying_to() const final;

    void step(bool forwards) final;
    void seek(std::size_t frame) final;
    void seek_fault(bool forwards) final;

protected:
    virtual Advance advancer() const = 0;
    virtual bool is_slow() const = 0;
    virtual double frame_seconds() const = 0;
    /// For the next frame.
    virtual Input take_input() = 0;
    /// Whether the player leaves this input as it was recorded.
    virtual bool repeats(const Input& recorded) const = 0;

    /// Starts from this state, plays this input, and goes back to that frame.
    void replay(State start, std::deque<Input> inputs, std::size_t frame);
    /// The same, with the input so far and the present frame.
    void replay_from(State start);
    void pass_time(double seconds);

    std::optional<std::size_t> pause_at_;

private:
    struct Played {
        std::vector<State> frames;
        std::string failure;  ///< In the frame after them.
        bool is_judged = true;
    };

    static Job<Played> play_on(State state, Advance advance, std::deque<Input> inputs);
    void play_a_frame();
    void catch_up();
    void absorb(Played played);
    void pause_if_due();

    History<State, Input> recording_{State{}};
    std::deque<Input> pending_;             ///< Input that follows the last recorded frame.
    std::optional<std::size_t> return_to_;  ///< Set during a replay.
    double owed_ = 0;
    Background<Played> job_;
};

}  // namespace graze
