#include "graze/play/games/recording.hpp"

namespace graze::games {

void Recording::play(const FrameInput& input) {
    GameState next = now();
    advance(next, rules_, input);
    drop_later_frames();
    add(std::move(next), input);
}

void Recording::add(GameState state, const FrameInput& input) {
    const std::size_t faults = at(last_frame()).faults_so_far + state.faults.size();
    append({std::move(state), faults}, input);
}

Recording Recording::restarted(Rules rules) const {
    return {std::move(rules), at(first_frame()), 0};
}

Recording Recording::replayed(Rules rules) const {
    Recording other = restarted(std::move(rules));
    for (const FrameInput& input : inputs()) other.play(input);
    other.seek(now().frame);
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
