#include "session/play/played_level.hpp"

#include <algorithm>

#include "graze/code/run/code_reading.hpp"
#include "graze/geometry/moving_parts.hpp"
#include "session/play/level_commands.hpp"

namespace graze {
namespace {

Job<PlayedLevel::Scores> score_all(std::vector<Variant> movers) {
    PlayedLevel::Scores all;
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

level::PlayState PlayedLevel::start() const {
    return {.walkers = std::vector<level::Walker>(movers_.size())};
}

bool PlayedLevel::follow_the_scene(Workbench& bench) {
    const std::pair wanted(on_course ? 0 : bench.document.revision(), casting);
    const bool turns_back = on_course || to_and_fro;
    if (staged_ == wanted && stage_.goes_to_and_fro == turns_back) return false;
    // A view that has just been opened brings input of its own.
    const bool keeps_its_input = replaying_to() && last_frame() == 0;
    staged_ = wanted;
    backdrop_ = on_course ? level::obstacle_course() : bench.scene();
    stage_ = level::stage_of(backdrop_, casting);
    stage_.goes_to_and_fro = turns_back;
    if (const std::optional<std::size_t> character = level::character_in(backdrop_))
        backdrop_.bodies.erase(backdrop_.bodies.begin() + static_cast<std::ptrdiff_t>(*character));
    const auto moves = [](const Body& body) {
        return !body.is_passable &&
               (body.motion.value_or(Vec{}) != Vec{} || has_moving_parts(body.shape));
    };
    moving_.clear();
    std::ranges::copy_if(backdrop_.bodies, std::back_inserter(moving_), moves);
    std::erase_if(backdrop_.bodies, moves);
    bounds_.clear();
    for (const Body& body : backdrop_.bodies) bounds_.push_back(bounds_of(body.shape));
    stop_hunt();
    keeps_its_input ? replay_from(start()) : restart();
    return true;
}

void PlayedLevel::follow_the_movers(Workbench& bench) {
    std::vector<level::Mover> wanted;
    for (const std::string& id : mover_ids) {
        const auto algorithm = find_algorithm(id, bench.lineup.available);
        const bool fits = algorithm && algorithm->asks().is_about_movers() &&
                          code::is_judged(*algorithm) &&
                          algorithm->fits(type_of(stage_.body), ShapeType::tiles);
        wanted.push_back(fits ? level::Mover(Variant(algorithm)) : std::nullopt);
    }
    lead = min(lead, wanted.size() - 1);
    if (wanted == movers_) return;
    movers_ = std::move(wanted);
    if (first_frame() == 0) return replay_from(start());
    restart();
    bench.tell(
        "The run was longer than the timeline, so it could not be played again, and has started "
        "afresh.");
}

void PlayedLevel::follow_the_scorecard(const Lineup& lineup) {
    if (std::optional<Scores> scores = scorer_.take()) scores_ = std::move(*scores);
    if (const std::optional<std::string> failure = scorer_.take_failure()) failure_ = *failure;
    if (!shows_scorecard || std::exchange(scored_, movers_in(lineup)) == scored_) return;
    scores_.clear();
    scorer_.start(score_all(scored_));
}

void PlayedLevel::update(Session& session, double seconds) {
    const std::pair hunting(is_hunting(), hunt_.has_value());
    const bool has_a_new_start = follow_the_scene(session.bench);
    follow_the_movers(session.bench);
    follow_the_scorecard(session.bench.lineup);
    if (std::optional<level::LevelHunt> hunt = hunter_.take()) hunt_ = std::move(hunt);
    if (const std::optional<std::string> failure = hunter_.take_failure()) failure_ = *failure;
    if (shows_scorecard) playing = false;
    pass_time(seconds);
    if (hunt_ && (playing || std::ranges::count(movers_, hunted_) == 0)) stop_hunt();

    follow_the_lead(session, std::exchange(followed_, place_of(lead)));
    if (has_a_new_start || hunting != std::pair(is_hunting(), hunt_.has_value()))
        session.play.refit();
}

void PlayedLevel::steer(const Keys& keys) {
    const auto held = [&keys](int letter, int arrow) {
        return keys.was_down(letter) || keys.was_down(arrow) ? 1 : 0;
    };
    keys_ = {held('D', key::right) - held('A', key::left),
             held('S', key::down) - held('W', key::up)};
    if (keys_ == level::Controls{}) return;
    automatic = false;
    playing = true;
}

Vec PlayedLevel::place_of(std::size_t walker) const {
    const std::vector<level::Walker>& walkers = recording().now().walkers;
    return anchor_of(stage_.body) + (walker < walkers.size() ? walkers[walker].run.at : Vec{});
}

Pair PlayedLevel::frame_of(std::size_t walker) const {
    const level::PlayState& now = recording().now();
    return now.walkers.at(walker).run.frame(stage_.body, now.travel.terrain(stage_.terrain));
}

PlayedLevel::Advance PlayedLevel::advancer() const {
    return [stage = stage_, movers = movers_](const level::PlayState& state,
                                              const level::Input& input) {
        return next_frame(state, stage, movers, input);
    };
}

bool PlayedLevel::is_slow() const {
    return replaying_to() || std::ranges::any_of(movers_, [](const level::Mover& mover) {
               return mover && (*mover)->is_foreign();
           });
}

level::Input PlayedLevel::take_input() {
    return {physics, automatic ? std::nullopt : std::optional(keys_)};
}

bool PlayedLevel::repeats(const level::Input& recorded) const {
    return keys_ == level::Controls{} && recorded.physics == physics;
}

void PlayedLevel::stop_hunt() {
    hunter_.cancel();
    hunt_.reset();
}

void PlayedLevel::start_or_stop_hunt(std::size_t walker) {
    const bool was_shown = hunt_of(walker) != nullptr;
    stop_hunt();
    hunted_ = movers_.at(walker);
    if (was_shown || !hunted_) return;
    playing = false;
    hunt_.emplace();
    hunter_.start(level::hunt_in(stage_, *hunted_, physics));
}

const level::LevelHunt* PlayedLevel::hunt_of(std::size_t walker) const {
    return hunt_ && hunted_ == movers_.at(walker) ? &*hunt_ : nullptr;
}

}  // namespace graze
