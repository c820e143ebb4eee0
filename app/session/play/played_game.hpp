#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "graze/play/games/recording.hpp"
#include "graze/play/games/telling_serve.hpp"
#include "session/play/timeline.hpp"

namespace graze {

class StoredFields;

struct GameChoices {
    enum class Shown : std::uint8_t { published, repaired, both };

    games::Game game = games::Game::pong;
    Shown shown = Shown::published;
    std::set<games::Repair> repairs;
    /// Of an algorithm to swap in. Side by side, it goes into the published game only.
    std::string test_id;
    games::FrameInput input;
    /// In place of the game's first. It is aimed at a paddle that stands still.
    std::optional<games::Ball> serve;
};

void game_fields(StoredFields& field, GameChoices& choices);

/// A tutorial's game under its published rules, under repaired ones, or under both with the same
/// input. Other rules replay the input so far.
class PlayedGame final : public GameChoices, public TimelineOf<games::Frame, games::FrameInput> {
public:
    explicit PlayedGame(Scheduler& scheduler) : TimelineOf(scheduler), server_(scheduler) {
        choose(game);
    }

    /// With every repair, and its own test.
    void choose(games::Game chosen);
    void restore(const GameChoices& choices);
    /// Runs up to the fault from a little before it.
    void demonstrate(const games::Demonstration& demonstration);
    /// Plays a bounce beside the repaired game, from a serve that shows a fault if one is found.
    void watch(games::Game chosen, const Variant& bounce);

    void update(Session& session, double seconds) override;
    void steer(const Keys& keys) override;
    void restart() override;

    /// For each run.
    const std::vector<games::Rules>& rules() const { return rules_; }

private:
    Advance advancer() const override;
    bool is_slow() const override { return test_ && (*test_)->is_foreign(); }
    double frame_seconds() const override { return input.dt; }
    games::FrameInput take_input() override;
    bool repeats(const games::FrameInput& recorded) const override;

    std::vector<games::Rules> chosen_rules() const;
    void follow_the_rules();
    void take_the_serve(Session& session);

    std::optional<Variant> test_;
    std::vector<games::Rules> rules_;
    Background<std::optional<games::TellingServe>> server_;
};

/// Shows a run's present frame in the Workbench, with the test that its rules use.
void open_game_pair(Session& session, std::size_t run);

}  // namespace graze
