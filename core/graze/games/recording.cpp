#include "graze/games/recording.hpp"

namespace graze::games {

Recording::Recording(const Setup& setup, Rules rules)
    : rules_(std::move(rules)), frames_{{start(setup)}} {}

std::optional<FrameInput> Recording::recorded_input() const {
    if (cursor_ == last_frame()) return std::nullopt;
    return frames_[cursor_ + 1 - first_frame()].input;
}

void Recording::play(const FrameInput& input) {
    GameState next = now();
    advance(next, rules_, input);
    drop_later_frames();
    append(std::move(next), input);
}

void Recording::drop_later_frames() {
    frames_.resize(cursor_ - first_frame() + 1);
}

void Recording::append(GameState state, const FrameInput& input) {
    const std::size_t faults = frames_.back().faults_so_far + state.faults.size();
    frames_.push_back({std::move(state), input, faults});
    if (frames_.size() > capacity) frames_.pop_front();
    cursor_ = last_frame();
}

void Recording::seek(std::size_t frame) {
    cursor_ = std::clamp(frame, first_frame(), last_frame());
}

Recording Recording::restarted(Rules rules) const {
    Recording other({}, std::move(rules));
    other.frames_.front() = {frames_.front().state};
    other.cursor_ = first_frame();
    return other;
}

std::deque<FrameInput> Recording::inputs() const {
    std::deque<FrameInput> all;
    for (std::size_t i = 1; i < frames_.size(); ++i) all.push_back(frames_[i].input);
    return all;
}

Recording Recording::replayed(Rules rules) const {
    Recording other = restarted(std::move(rules));
    for (const FrameInput& input : inputs()) other.play(input);
    other.seek(cursor_);
    return other;
}

std::vector<Demonstration> demonstrations() {
    const FrameInput still_paddle{0.033, false};
    // Slow and level enough to slip between two rows of blocks.
    const Setup between_rows{Game::breakout, 1, Ball{{115, 31}, {1, 0.125}}};
    return {
        {"The ball steps over the paddle", "tunnelled", {Game::pong}, {0.045}},
        {"The ball sticks in the paddle",
         "stuck",
         {Game::breakout, 1, Ball{{20, 350}, {2, 4}}},
         still_paddle},
        {"The ball cuts a corner", "missed-corner", {Game::breakout}, {0.033}},
        {"A block is skipped", "skipped", between_rows, {0.033}},
        {"Skip repaired: bounces cancel",
         "cancelled-bounce",
         between_rows,
         {0.033},
         {{Repair::removal_by_identity}}},
        {"A phantom hit at a corner", "phantom", {Game::bullets}, {}},
        {"One bullet, two enemies", "double-hit", {Game::bullets}, {}},
        {"The wrong object is removed", "wrong-removal", {Game::bullets}, {}},
        {"An index runs past the end", "past-the-end", {Game::bullets, 3}, {}},
        {"The cost: enemies × bullets", "", {.game = Game::bullets, .crowding = 12}, {}},
    };
}

Recording record(const Demonstration& demonstration) {
    Recording recording(demonstration.setup, demonstration.rules);
    const auto shown = [&] {
        const std::vector<GameFault>& faults = recording.now().faults;
        return std::any_of(faults.begin(), faults.end(),
                           [&](const GameFault& f) { return f.kind == demonstration.fault; });
    };
    const std::size_t limit = demonstration.fault.empty() ? 400 : Recording::capacity - 1;
    while (recording.last_frame() < limit && !shown()) recording.play(demonstration.input);
    return recording;
}

}  // namespace graze::games
