#include "graze/play/games/recording.hpp"

namespace graze::games {

bool Frame::a_fault_begins() const {
    return std::ranges::any_of(runs, [](const Run& run) { return !run.faults.empty(); });
}

Frame side_by_side(const GameState& start, std::size_t runs) {
    return {start.frame, std::vector<Run>(runs, {start})};
}

Frame next_frame(Frame frame, std::span<const Rules> rules, const FrameInput& input) {
    for (std::size_t i = 0; i < frame.runs.size(); ++i) {
        Run& run = frame.runs[i];
        advance(run, rules[i], input);
        run.faults_so_far += run.faults.size();
    }
    ++frame.frame;
    return frame;
}

std::vector<Demonstration> demonstrations() {
    const FrameInput still_paddle{0.033, false};
    // Slow and level enough to slip between two rows of blocks.
    const Setup between_rows{Game::breakout, 1, Ball{{115, 31}, {1, 0.125}}};
    return {
        {"The ball steps over the paddle", Quantity::tunnelled, {Game::pong}, {0.045}},
        {"The ball sticks in the paddle",
         Quantity::stuck,
         {Game::breakout, 1, Ball{{20, 350}, {2, 4}}},
         still_paddle},
        {"The ball cuts a corner", Quantity::missed_corner, {Game::breakout}, {0.033}},
        {"A block is skipped", Quantity::skipped, between_rows, {0.033}},
        {"Skip repaired: bounces cancel",
         Quantity::cancelled_bounce,
         between_rows,
         {0.033},
         {{Repair::removal_by_identity}}},
        {"A phantom hit at a corner", Quantity::phantom, {Game::bullets}, {}},
        {"One bullet, two enemies", Quantity::double_hit, {Game::bullets}, {}},
        {"The wrong object is removed", Quantity::wrong_removal, {Game::bullets}, {}},
        {"An index runs past the end", Quantity::past_the_end, {Game::bullets, 3}, {}},
        {"The cost: enemies × bullets", std::nullopt, {.game = Game::bullets, .crowding = 12}, {}},
    };
}

Recording record(const Demonstration& demonstration) {
    Recording recording(side_by_side(start(demonstration.setup), 1));
    const auto shown = [&] {
        return std::ranges::any_of(recording.now().runs.front().faults, [&](const GameFault& f) {
            return f.kind == demonstration.fault;
        });
    };
    const std::size_t limit = demonstration.fault ? Recording::capacity - 1 : 400;
    while (recording.last_frame() < limit && !shown()) {
        recording.append(
            next_frame(recording.now(), {&demonstration.rules, 1}, demonstration.input),
            demonstration.input);
    }
    return recording;
}

}  // namespace graze::games
