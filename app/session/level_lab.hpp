#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "graze/play/level/course.hpp"
#include "graze/play/level/level_hunt.hpp"
#include "graze/support/background.hpp"
#include "state/workbench.hpp"

namespace graze {

/// The Level tab's state: one level, and a character under each of a few movers, all fed the same
/// input. Frames that need a user's code are worked out in the background.
class LevelLab {
public:
    static constexpr std::size_t most_movers = 4;
    static constexpr const char* referee = "referee";

    using Scores = std::map<std::string, std::vector<level::Score>>;

    struct Played {
        std::vector<level::PlayState> frames;
        std::string failure;    ///< A user's error, in the frame after them.
        bool is_judged = true;  ///< False if that is not the mover's fault.
    };

    explicit LevelLab(Scheduler& scheduler)
        : job_(scheduler), scorer_(scheduler), hunter_(scheduler) {}

    // What the user has chosen.
    bool on_course = true;  ///< Otherwise the level is the open scene.
    std::vector<std::string> mover_ids{"move/least-overlap", "move/axis-substeps",
                                       "move/sweep-exposed"};
    std::size_t lead = 0;  ///< The mover that the view follows, and that a hunt is about.
    level::Casting casting;
    level::Physics physics;
    bool automatic = true;
    level::Controls keys;
    bool as_ghosts = false;
    bool shows_scorecard = false;
    bool playing = true;
    bool pause_on_fault = false;
    /// The bench's count of openings while it shows a frame from here, with the level set aside.
    std::uint64_t excursion = 0;

    /// Follows the scene and the movers, and plays as many frames as fit into `seconds`.
    void update(Workbench& bench, double seconds);
    bool busy() const { return playing || job_.busy() || scorer_.busy() || hunter_.busy(); }

    // These are good after update().
    const level::Stage& stage() const { return stage_; }
    /// The level without its character, and the bounds of each of its bodies.
    const Scene& backdrop() const { return backdrop_; }
    const std::vector<BoxD>& backdrop_bounds() const { return bounds_; }
    /// One for each id. The referee stands in for one that is missing, or takes another body.
    const std::vector<level::Mover>& movers() const { return movers_; }
    const level::Recording& recording() const { return recording_; }
    std::size_t frame() const { return recording_.now().frame; }
    /// Differs whenever the character has a new start.
    std::uint64_t stagings() const { return stagings_; }
    const std::string& failure() const { return failure_; }
    bool failure_is_the_movers() const { return failure_is_the_movers_; }
    const Scores& scores() const { return scores_; }

    /// Where a character's middle is now.
    Vec place_of(std::size_t walker) const;

    void restart();
    /// Starts again, plays this input, and stops at that frame.
    void replay(std::deque<level::Input> inputs, std::size_t stop_at);
    /// After a rewind the recorded input is replayed, until the player does something else.
    void step();
    void seek(std::size_t frame);
    /// To where a fault begins.
    void seek_fault(bool forwards);

    void start_or_stop_hunt(std::size_t walker);
    void stop_hunt();
    bool is_hunting() const { return hunter_.busy(); }
    /// Its marks are all over the level, so they get one wide view. Playing clears them.
    bool shows_a_hunt() const { return hunt_.has_value(); }
    bool has_one_view() const { return as_ghosts || shows_a_hunt(); }
    /// Null unless the latest hunt was about this walker's mover.
    const level::LevelHunt* hunt_of(std::size_t walker) const;

private:
    void follow_the_scene(Workbench& bench);
    void follow_the_movers(const Lineup& lineup);
    void follow_the_scorecard(const Lineup& lineup);
    void clear_the_recording();
    void catch_up();
    void absorb(Played played);
    bool a_fault_begins(std::size_t frame) const;

    std::optional<std::pair<std::uint64_t, level::Casting>>
        staged_;  ///< The course's revision is 0.
    std::uint64_t stagings_ = 0;
    level::Stage stage_;
    Scene backdrop_;
    std::vector<BoxD> bounds_;
    std::vector<level::Mover> movers_;

    level::Recording recording_{{}};
    std::deque<level::Input> pending_;      ///< Input that follows the last recorded frame.
    std::optional<std::size_t> return_to_;  ///< Set during a replay.
    double owed_ = 0;
    std::string failure_;
    bool failure_is_the_movers_ = true;
    Background<Played> job_;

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
