#include "session/play/timeline.hpp"

#include <utility>

#include "graze/code/run/program.hpp"
#include "graze/io/input_error.hpp"
#include "graze/platform/platform.hpp"
#include "graze/play/games/recording.hpp"
#include "graze/play/level/play.hpp"

namespace graze {

/// Until the input runs out, or about one of the window's frames has passed.
template <class State, class Input>
auto TimelineOf<State, Input>::play_on(State state, Advance advance, std::deque<Input> inputs)
    -> Job<Played> {
    Played played;
    const double deadline = platform::seconds() + 0.015;
    while (played.frames.size() < inputs.size() && played.failure.empty() &&
           (played.frames.empty() || platform::seconds() < deadline)) {
        bool is_done = true;
        try {
            is_done = try_now([&] {
                state = advance(state, inputs[played.frames.size()]);
                played.frames.push_back(state);
            });
        } catch (const InputError& error) {
            played.failure = error.what();
            played.is_judged = dynamic_cast<const code::NotJudged*>(&error) == nullptr;
        }
        if (!is_done) {
            co_yield Pause{};
        }
    }
    co_return played;
}

template <class State, class Input>
std::vector<std::vector<std::size_t>> TimelineOf<State, Input>::faulty_frames() const {
    std::vector<std::vector<std::size_t>> lanes(recording_.now().lanes());
    for (std::size_t at = first_frame(); at <= last_frame(); ++at) {
        const State& state = recording_.at(at);
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            if (state.has_fault(lane)) lanes[lane].push_back(at);
        }
    }
    return lanes;
}

template <class State, class Input>
std::optional<std::size_t> TimelineOf<State, Input>::replaying_to() const {
    return return_to_ ? std::optional(last_frame() + pending_.size()) : std::nullopt;
}

template <class State, class Input>
void TimelineOf<State, Input>::replay(State start, std::deque<Input> inputs, std::size_t frame) {
    job_.cancel();
    recording_ = History<State, Input>(std::move(start));
    pending_ = std::move(inputs);
    return_to_ = pending_.empty() ? std::nullopt : std::optional(frame);
    failure_.clear();
    owed_ = 0;
}

template <class State, class Input>
void TimelineOf<State, Input>::replay_from(State start) {
    std::deque<Input> inputs = recording_.inputs();
    inputs.insert(inputs.end(), pending_.begin(), pending_.end());
    replay(std::move(start), std::move(inputs), return_to_.value_or(frame()));
}

template <class State, class Input>
void TimelineOf<State, Input>::catch_up() {
    if (std::optional<Played> played = job_.take()) absorb(std::move(*played));
    if (const std::optional<std::string> failure = job_.take_failure()) failure_ = *failure;
    while (!pending_.empty() && !job_.busy() && failure_.empty()) {
        Job<Played> job = play_on(recording_.at(last_frame()), advancer(), pending_);
        is_slow() ? job_.start(std::move(job)) : absorb(job.finish());
    }
}

template <class State, class Input>
void TimelineOf<State, Input>::absorb(Played played) {
    for (State& state : played.frames) {
        recording_.append(std::move(state), pending_.front());
        pending_.pop_front();
        if (return_to_) continue;
        pause_if_due();
        if (pending_.empty()) return;
    }
    // The input that is left stays, for when the code has been mended.
    failure_ = std::move(played.failure);
    failure_is_judged_ = played.is_judged;
    if (pending_.empty() && return_to_)
        recording_.seek(std::exchange(return_to_, std::nullopt).value());
}

template <class State, class Input>
void TimelineOf<State, Input>::pause_if_due() {
    if ((pause_on_fault && recording_.now().a_fault_begins()) || pause_at_ == frame()) {
        playing = false;
        pending_.clear();
    }
    if (pause_at_ <= frame()) pause_at_.reset();
}

template <class State, class Input>
void TimelineOf<State, Input>::pass_time(double seconds) {
    catch_up();
    if (!failure_.empty()) playing = false;
    // After a stall it is better to lose time than to race.
    owed_ = playing ? min(owed_ + seconds, frame_seconds() + 0.05) : 0;
    while (playing) {
        const std::optional<Input> recorded = recording_.recorded_input();
        const double next = recorded ? recorded->seconds() : frame_seconds();
        if (owed_ < min(next, frame_seconds())) return;
        owed_ -= next;
        play_a_frame();
    }
}

template <class State, class Input>
void TimelineOf<State, Input>::play_a_frame() {
    // Slow code slows the game, and does not build up a backlog.
    if (return_to_ || pending_.size() >= 4 || !failure_.empty()) return;
    if (const std::optional<Input> recorded = recording_.recorded_input();
        recorded && repeats(*recorded)) {
        recording_.seek(frame() + 1);
        return pause_if_due();
    }
    recording_.drop_later_frames();
    pending_.push_back(take_input());
    catch_up();
}

template <class State, class Input>
void TimelineOf<State, Input>::step(bool forwards) {
    playing = false;
    forwards ? play_a_frame() : seek(max<std::size_t>(frame(), 1) - 1);
}

template <class State, class Input>
void TimelineOf<State, Input>::seek(std::size_t frame) {
    playing = false;
    if (return_to_) {
        return_to_ = frame;
    } else {
        job_.cancel();
        pending_.clear();
        failure_.clear();
    }
    recording_.seek(frame);
}

template <class State, class Input>
void TimelineOf<State, Input>::seek_fault(bool forwards) {
    const auto begins = [this](std::size_t at) { return recording_.at(at).a_fault_begins(); };
    if (const std::optional<std::size_t> found = recording_.find(forwards, begins)) seek(*found);
}

template class TimelineOf<level::PlayState, level::Input>;
template class TimelineOf<games::Frame, games::FrameInput>;

}  // namespace graze
