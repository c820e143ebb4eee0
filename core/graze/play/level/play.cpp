#include "graze/play/level/play.hpp"

#include <utility>

#include "graze/referee/solids/slide.hpp"
#include "graze/referee/solids/surroundings.hpp"

namespace graze::level {
namespace {

/// The normal of what it stands on. At the foot of a slope, that is the slope.
std::optional<Vec> ground_under(const Shape& body, const Stage& stage, double heading,
                                double skin) {
    const std::vector<Obstacle> obstacles =
        obstacles_for(body, pieces_in_play(body, 2 * skin, stage.terrain), 0);
    const Surroundings here(obstacles, {}, skin);
    std::optional<Vec> ground;
    for (const Vec normal : here.normals()) {
        const auto rank = [&](Vec other) {
            return std::pair(other.x * heading, dot(other, stage.down));
        };
        if (dot(normal, stage.down) < -0.5 && !here.is_open(stage.down) &&
            here.openness(normal) > 0 && (!ground || rank(normal) < rank(*ground)))
            ground = normal;
    }
    return ground;
}

Vec motion_for(Walker& walker, const Stage& stage, const Physics& physics, Controls controls,
               double skin) {
    const double stride = physics.stride(stage);
    if (physics.is_top_down)
        return Vec{1.0 * controls.right, stage.down.y * controls.down} * stride + Vec{};
    const std::optional<Vec> ground =
        walker.fall >= 0
            ? ground_under(translated(stage.body, walker.run.at), stage, controls.right, skin)
            : std::nullopt;
    if (ground && controls.down >= 0) {
        walker.fall = 0;
        return quarter_turn(*ground) * (stride * controls.right * stage.down.y) -
               *ground * physics.press(stage) + Vec{};
    }
    constexpr double jump_in_tiles = 3.4;
    walker.fall = ground ? -sqrt(2 * physics.gravity * jump_in_tiles)
                         : walker.fall + physics.gravity * physics.frame_seconds;
    const double drop =
        min(walker.fall * physics.frame_seconds * stage.tile, physics.longest_fall(stage));
    return Vec{stride * controls.right, stage.down.y * drop} + Vec{};
}

void walk(Walker& walker, const Mover& mover, const Stage& stage, const Physics& physics,
          Controls controls) {
    const double skin = skin_of(mover);
    const Quantities before = walker.run.faults;
    MoverRun& run = walker.run;
    // One that has left the level starts again.
    const BoxD whole = joined(bounds_of(stage.terrain), bounds_of(stage.body));
    if (!boxes_meet(grown_by(whole, 12 * stage.tile), bounds_of(translated(stage.body, run.at))) &&
        run.at != Vec{}) {
        run = {};
        walker.fall = 0;
    }
    run.advance(mover, stage.body, motion_for(walker, stage, physics, controls, skin),
                stage.terrain);
    if (abs(run.at.y - run.from.y) < (abs(run.motion.y) - skin) / 2 - skin / 2) walker.fall = 0;
    walker.new_faults = {};
    for (const Quantity fault : run.faults.list())
        walker.new_faults.add_if(!before.has(fault), fault);
    walker.fault_count += walker.new_faults.empty() ? 0U : 1U;
}

/// From the side it jumps at what blocks it, and turns round if that fails. From above it goes
/// along the walls.
void steer(Pilot& pilot, const Stage& stage, const Physics& physics) {
    const MoverRun& run = pilot.walker.run;
    const double gained =
        physics.is_top_down ? length(run.at - run.from) : abs(run.at.x - run.from.x);
    const bool is_blocked = pilot.seconds_on_course > 0 && gained < physics.stride(stage) / 4;
    pilot.seconds_blocked = is_blocked ? pilot.seconds_blocked + physics.frame_seconds : 0;
    pilot.seconds_on_course += physics.frame_seconds;
    Controls& controls = pilot.controls;
    const BoxD bounds = bounds_of(stage.terrain);
    const Vec ahead = anchor_of(stage.body) + run.at + Vec{controls.right * stage.tile, 0};
    const bool is_at_the_end = controls.right < 0 ? ahead.x < bounds.min.x : ahead.x > bounds.max.x;
    if (physics.is_top_down) {
        if (controls.down != 0 && pilot.seconds_blocked < 0.2 && pilot.seconds_on_course < 3)
            return;
        controls = controls.down == 0 ? Controls{-1, 1} : Controls{-controls.down, controls.right};
    } else {
        controls.down =
            pilot.seconds_blocked > 0.1 && pilot.seconds_blocked < 0.2 + physics.frame_seconds ? -1
                                                                                               : 0;
        if (pilot.seconds_blocked < 0.8 && !is_at_the_end) return;
        controls.right = -controls.right;
    }
    pilot.seconds_blocked = pilot.seconds_on_course = 0;
}

}  // namespace

bool PlayState::a_fault_begins() const {
    return std::ranges::any_of(walkers,
                               [](const Walker& walker) { return !walker.new_faults.empty(); });
}

PlayState next_frame(PlayState state, const Stage& stage, std::span<const Mover> movers,
                     const Input& input) {
    if (!input.controls) steer(state.pilot, stage, input.physics);
    const Controls controls = input.controls.value_or(state.pilot.controls);
    state.travel = state.travel.next(input.physics.pace_of_solids(), stage.goes_to_and_fro);
    Stage now = stage;
    now.terrain = state.travel.terrain(stage.terrain);
    walk(state.pilot.walker, std::nullopt, now, input.physics, controls);
    for (std::size_t i = 0; i < movers.size(); ++i)
        walk(state.walkers[i], movers[i], now, input.physics, controls);
    ++state.frame;
    return state;
}

}  // namespace graze::level
