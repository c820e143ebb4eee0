#include "session/level_lab.hpp"

#include <algorithm>

#include "graze/code/run/program.hpp"
#include "graze/code/run/understanding.hpp"
#include "graze/io/input_error.hpp"
#include "graze/platform/platform.hpp"

namespace graze {
namespace {

/// Plays on until the input runs out, or a few frames' worth of time has passed.
Job<LevelLab::Played> play_level(level::PlayState state, level::Stage stage,
                                 std::vector<level::Mover> movers,
                                 std::deque<level::Input> inputs) {
    LevelLab::Played played;
    const double deadline = platform::seconds() + 0.015;
    while (played.frames.size() < inputs.size() && played.failure.empty() &&
           (played.frames.empty() || platform::seconds() < deadline)) {
        bool is_done = true;
        try {
            is_done = went_through([&] {
                state = next_frame(state, stage, movers, inputs[played.frames.size()]);
                played.frames.push_back(state);
            });
        } catch (const InputError& error) {
            played.failure = error.what();
            played.is_judged = dynamic_cast<const script::NotJudged*>(&error) == nullptr;
        }
        if (!is_done) {
            co_yield Pause{};
        }
    }
    co_return played;
}

Job<LevelLab::Scores> score_all(std::vector<Variant> movers) {
    LevelLab::Scores all;
    // Ours take no time, so they do not wait behind a user's.
    std::stable_partition(movers.begin(), movers.end(),
                          [](const Variant& mover) { return !mover->is_foreign(); });
    for (const Variant& mover : movers) {
        Job<std::vector<level::Score>> scoring = level::scores_of(mover);
        while (scoring.resume()) {
            co_yield Pause{};
        }
        all[mover->id] = scoring.finish();
        co_yield all;
    }
    co_return all;
}

}  // namespace

std::vector<Variant> movers_in(const Lineup& lineup) {
    std::vector<Variant> movers;
    for (const auto& algorithm : lineup.available) {
        if (algorithm->asks().is_about_movers()) movers.emplace_back(algorithm);
    }
    return movers;
}

void LevelLab::follow_the_scene(Workbench& bench) {
    const std::pair wanted(on_course ? 0 : bench.document.revision(), casting);
    if (staged_ == wanted) return;
    // A view that has just been opened brings input of its own.
    const bool keeps_its_input = return_to_ && recording_.last_frame() == 0;
    staged_ = wanted;
    ++stagings_;
    backdrop_ = on_course ? level::obstacle_course() : bench.scene();
    stage_ = level::stage_of(backdrop_, casting);
    if (const std::optional<std::string> warning =
            level::warning_of_moving_solids(backdrop_, level::character_in(backdrop_)))
        bench.complain(*warning);
    if (const std::optional<std::size_t> character = level::character_in(backdrop_))
        backdrop_.bodies.erase(backdrop_.bodies.begin() + static_cast<std::ptrdiff_t>(*character));
    bounds_.clear();
    for (const Body& body : backdrop_.bodies) bounds_.push_back(bounds_of(body.shape));
    stop_hunt();
    keeps_its_input ? clear_the_recording() : restart();
}

void LevelLab::follow_the_movers(const Lineup& lineup) {
    std::vector<level::Mover> wanted;
    for (const std::string& id : mover_ids) {
        const auto algorithm = find_algorithm(id, lineup.available);
        const bool fits = algorithm && algorithm->asks().is_about_movers() &&
                          script::is_judged(*algorithm) &&
                          algorithm->fits(type_of(stage_.body), ShapeType::tiles);
        wanted.push_back(fits ? level::Mover(Variant(algorithm)) : std::nullopt);
    }
    lead = min(lead, wanted.size() - 1);
    if (wanted == movers_) return;
    movers_ = std::move(wanted);
    // Once its first frames are forgotten, a run cannot be played again.
    if (recording_.first_frame() > 0) return restart();
    std::deque<level::Input> inputs = recording_.inputs();
    inputs.insert(inputs.end(), pending_.begin(), pending_.end());
    replay(std::move(inputs), return_to_.value_or(frame()));
}

void LevelLab::follow_the_scorecard(const Lineup& lineup) {
    if (std::optional<Scores> scores = scorer_.take()) scores_ = std::move(*scores);
    if (const std::optional<std::string> failure = scorer_.take_failure()) failure_ = *failure;
    if (!shows_scorecard || std::exchange(scored_, movers_in(lineup)) == scored_) return;
    scores_.clear();
    scorer_.start(score_all(scored_));
}

void LevelLab::update(Workbench& bench, double seconds) {
    follow_the_scene(bench);
    follow_the_movers(bench.lineup);
    follow_the_scorecard(bench.lineup);
    if (std::optional<level::LevelHunt> hunt = hunter_.take()) hunt_ = std::move(hunt);
    if (const std::optional<std::string> failure = hunter_.take_failure()) failure_ = *failure;
    catch_up();
    if (shows_scorecard || !failure_.empty()) playing = false;
    if (hunt_ && (playing || std::ranges::count(movers_, hunted_) == 0)) stop_hunt();
    // After a stall it is better to lose time than to race.
    owed_ = playing ? min(owed_ + seconds, physics.frame_seconds + 0.05) : 0;
    for (; playing && owed_ >= physics.frame_seconds; owed_ -= physics.frame_seconds) step();
}

Vec LevelLab::place_of(std::size_t walker) const {
    const std::vector<level::Walker>& walkers = recording_.now().walkers;
    return anchor_of(stage_.body) + (walker < walkers.size() ? walkers[walker].run.at : Vec{});
}

void LevelLab::clear_the_recording() {
    job_.cancel();
    recording_ = level::Recording({.walkers = std::vector<level::Walker>(movers_.size())});
    failure_.clear();
    owed_ = 0;
}

void LevelLab::restart() {
    replay({}, 0);
}

void LevelLab::replay(std::deque<level::Input> inputs, std::size_t stop_at) {
    clear_the_recording();
    pending_ = std::move(inputs);
    return_to_ = pending_.empty() ? std::nullopt : std::optional(stop_at);
}

void LevelLab::catch_up() {
    if (std::optional<Played> played = job_.take()) absorb(std::move(*played));
    if (const std::optional<std::string> failure = job_.take_failure()) failure_ = *failure;
    if (pending_.empty() || job_.busy() || !failure_.empty()) return;
    Job<Played> job = play_level(recording_.at(recording_.last_frame()), stage_, movers_, pending_);
    const bool is_slow = return_to_ || std::ranges::any_of(movers_, [](const level::Mover& mover) {
                             return mover && (*mover)->is_foreign();
                         });
    is_slow ? job_.start(std::move(job)) : absorb(job.finish());
}

void LevelLab::absorb(Played played) {
    for (level::PlayState& state : played.frames) {
        recording_.append(std::move(state), pending_.front());
        pending_.pop_front();
        if (return_to_ || !pause_on_fault || !a_fault_begins(frame())) continue;
        playing = false;
        pending_.clear();
        return;
    }
    // The input that is left stays, for when the code has been mended.
    failure_ = std::move(played.failure);
    failure_is_the_movers_ = played.is_judged;
    if (pending_.empty() && return_to_)
        recording_.seek(std::exchange(return_to_, std::nullopt).value());
}

bool LevelLab::a_fault_begins(std::size_t frame) const {
    return std::ranges::any_of(recording_.at(frame).walkers, [](const level::Walker& walker) {
        return !walker.new_faults.empty();
    });
}

void LevelLab::step() {
    // Slow code slows the game, and does not build up a backlog.
    if (return_to_ || pending_.size() >= 4 || !failure_.empty()) return;
    const std::optional<level::Input> recorded = recording_.recorded_input();
    if (recorded && keys == level::Controls{} && recorded->physics == physics) {
        recording_.seek(frame() + 1);
        if (pause_on_fault && a_fault_begins(frame())) playing = false;
        return;
    }
    recording_.drop_later_frames();
    pending_.push_back({physics, automatic ? std::nullopt : std::optional(keys)});
    catch_up();
}

void LevelLab::seek(std::size_t frame) {
    playing = false;
    if (return_to_) return_to_ = frame;
    if (!return_to_) {
        job_.cancel();
        pending_.clear();
        failure_.clear();
    }
    recording_.seek(frame);
}

void LevelLab::seek_fault(bool forwards) {
    if (const auto found =
            recording_.find(forwards, [this](std::size_t frame) { return a_fault_begins(frame); }))
        seek(*found);
}

void LevelLab::stop_hunt() {
    hunter_.cancel();
    hunt_.reset();
}

void LevelLab::start_or_stop_hunt(std::size_t walker) {
    const bool was_shown = hunt_of(walker) != nullptr;
    stop_hunt();
    hunted_ = movers_.at(walker);
    if (was_shown || !hunted_) return;
    playing = false;
    hunt_.emplace();
    hunter_.start(level::hunt_in(stage_, *hunted_, physics));
}

const level::LevelHunt* LevelLab::hunt_of(std::size_t walker) const {
    return hunt_ && hunted_ == movers_.at(walker) ? &*hunt_ : nullptr;
}

}  // namespace graze
