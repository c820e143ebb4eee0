#pragma once

#include "graze/play/games/recording.hpp"
#include "graze/support/background.hpp"

namespace graze {

/// The Games tab's state: one game under published and repaired rules, fed the same input. With a
/// user's script swapped in, its frames are worked out in the background.
class Arcade {
public:
    enum class View : std::uint8_t { published, repaired, both };

    /// Some frames, for each of the runs.
    struct Played {
        std::vector<std::vector<games::GameState>> frames;
        std::string failure;  ///< A script's error, in the frame after them.
    };

    explicit Arcade(Scheduler& scheduler) : job_(scheduler) { choose_game(games::Game::pong); }

    games::Game game() const { return setup_.game; }
    View view() const { return view_; }
    const std::set<games::Repair>& repairs() const { return repairs_; }
    const std::optional<Variant>& test() const { return test_; }
    /// One, or two side by side.
    const std::vector<games::Recording>& runs() const { return runs_; }
    std::size_t frame() const { return runs_.front().now().frame; }

    void choose_game(games::Game game);
    void restart();
    /// Runs up to the fault from a little before it.
    void demonstrate(const games::Demonstration& demonstration);

    /// These replay the input so far under the new rules.
    void set_view(View view);
    void set_repair(games::Repair repair, bool on);
    /// Side by side, it goes into the published game only.
    void set_test(std::optional<Variant> test);

    /// Plays as many frames as fit into `seconds`.
    void pass_time(double seconds);
    /// After a rewind the recorded input is replayed, until the player does something else.
    void step();
    void seek(std::size_t frame);
    void seek_fault(bool forwards);

    bool busy() const { return playing || !pending_.empty(); }
    /// While a replay catches up, the frame that it must reach.
    std::optional<std::size_t> replaying_to() const;
    /// Why the game stopped, once.
    std::optional<std::string> take_failure() { return std::exchange(failure_, std::nullopt); }

    games::FrameInput input;
    bool playing = false;
    bool pause_on_fault = false;

private:
    std::vector<games::Rules> rules_in_view() const;
    void replay();
    /// Works out the pending frames: at once, unless a script must run.
    void catch_up();
    void absorb(Played played);
    void pause_if_due();

    games::Setup setup_;
    View view_ = View::published;
    std::set<games::Repair> repairs_;
    std::optional<Variant> test_;
    std::vector<games::Recording> runs_;
    std::optional<std::size_t> stop_at_;
    double owed_ = 0;
    std::deque<games::FrameInput> pending_;  ///< Input that follows the last recorded frame.
    std::optional<std::size_t> return_to_;   ///< Set during a replay.
    std::optional<std::string> failure_;
    Background<Played> job_;
};

}  // namespace graze
