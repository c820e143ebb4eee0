#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "graze/play/level/course.hpp"
#include "graze/play/level/level_hunt.hpp"
#include "session/play/timeline.hpp"
#include "state/workbench.hpp"

namespace graze {

class StoredFields;

struct LevelChoices {
    static constexpr std::size_t most_movers = 4;
    static constexpr const char* referee = "referee";

    bool on_course = true;  ///< Otherwise the level is the open scene.
    std::vector<std::string> mover_ids{"move/least-overlap", "move/axis-substeps",
                                       "move/sweep-exposed"};
    std::size_t lead = 0;  ///< The mover that the view follows, and that a hunt is about.
    level::BodyChoice casting;
    level::Physics physics;
    bool to_and_fro = false;  ///< For the solids of the open scene. Those of the course always do.
    bool automatic = true;
    bool as_ghosts = false;
    bool shows_scorecard = false;
};

/// The choices, and the input that has been played.
struct StoredLevel : LevelChoices {
    /// Frames that have the same input.
    struct Stretch {
        std::size_t frames = 0;
        std::optional<int> right;  ///< Without keys, the automatic player chooses.
        std::optional<int> down;
        std::optional<level::Physics> physics;  ///< If it is not the chosen one.
    };

    bool playing = true;
    std::size_t frame = 0;
    std::vector<Stretch> inputs;
};

void level_fields(StoredFields& field, StoredLevel& stored);

/// One level, and a character under each of a few movers, all fed the same input.
class PlayedLevel final : public LevelChoices, public TimelineOf<level::PlayState, level::Input> {
public:
    using Scores = std::map<std::string, std::vector<level::Score>>;

    explicit PlayedLevel(Scheduler& scheduler)
        : TimelineOf(scheduler), scorer_(scheduler), hunter_(scheduler) {
        playing = true;
    }

    std::size_t pressed_pane = 0;
    /// The bench's count of openings while it shows a frame from here, with the level set aside.
    std::uint64_t openings_at_frame = 0;

    void update(Session& session, double seconds) override;
    void steer(const Keys& keys) override;
    void restart() override { replay(start(), {}, 0); }

    StoredLevel stored(bool with_the_run) const;
    void restore(const StoredLevel& stored);

    // These are good after update().
    const level::Stage& stage() const { return stage_; }
    /// The bodies that move, where they began.
    const std::vector<Body>& moving_bodies() const { return moving_; }
    /// The present frame of one character, as a question.
    Pair frame_of(std::size_t walker) const;
    /// The level without those or its character, and the bounds of each of its bodies.
    const Scene& backdrop() const { return backdrop_; }
    const std::vector<BoxD>& backdrop_bounds() const { return bounds_; }
    /// One for each id. The referee stands in for one that is missing, or takes another body.
    const std::vector<level::Mover>& movers() const { return movers_; }
    bool is_staged() const { return staged_.has_value(); }
    bool failure_is_the_movers() const { return failure_is_judged_; }
    const Scores& scores() const { return scores_; }
    /// Where a character's middle is now.
    Vec place_of(std::size_t walker) const;

    void start_or_stop_hunt(std::size_t walker);
    void stop_hunt();
    bool is_hunting() const { return hunter_.busy(); }
    /// A hunt's marks are all over the level, so they get one wide view. Playing clears them.
    bool has_one_view() const { return as_ghosts || hunt_.has_value(); }
    /// Null unless the latest hunt was about this walker's mover.
    const level::LevelHunt* hunt_of(std::size_t walker) const;

private:
    Advance advancer() const override;
    bool is_slow() const override;
    double frame_seconds() const override { return physics.frame_seconds; }
    level::Input take_input() override;
    bool repeats(const level::Input& recorded) const override;

    level::PlayState start() const;
    /// Returns whether the character has a new start.
    bool follow_the_scene(Workbench& bench);
    void follow_the_movers(Workbench& bench);
    void follow_the_scorecard(const Lineup& lineup);

    level::Controls keys_;
    /// The course's revision is 0.
    std::optional<std::pair<std::uint64_t, level::BodyChoice>> staged_;
    level::Stage stage_;
    Scene backdrop_;
    std::vector<Body> moving_;
    std::vector<BoxD> bounds_;
    std::vector<level::Mover> movers_;
    Vec followed_;  ///< Where the camera last saw the lead.

    std::vector<Variant> scored_;
    Scores scores_;
    Background<Scores> scorer_;

    level::Mover hunted_;
    std::optional<level::LevelHunt> hunt_;
    Background<level::LevelHunt> hunter_;
};

/// All that are at hand, the user's first.
std::vector<Variant> movers_in(const Lineup& lineup);

}  // namespace graze
