#pragma once

#include <optional>
#include <span>
#include <vector>

#include "graze/play/history.hpp"
#include "graze/play/level/mover_run.hpp"
#include "graze/play/level/stage.hpp"

namespace graze::level {

/// Lengths are in the stage's tiles.
struct Physics {
    bool is_top_down = false;
    double speed = 7.5;   ///< A second.
    double gravity = 60;  ///< A second, each second.
    double frame_seconds = 1.0 / 60;
    bool operator==(const Physics&) const = default;

    /// A solid's motion is for a sixtieth of a second.
    double pace_of_solids() const { return frame_seconds * 60; }
    /// How far it walks in a frame.
    double stride(const Stage& stage) const { return speed * frame_seconds * stage.tile; }
    /// Like most games, it presses a character that stands on something into it. That keeps it on
    /// slopes.
    double press(const Stage& stage) const {
        return max(1.25 * stride(stage), gravity * frame_seconds * frame_seconds * stage.tile);
    }
    /// How far it falls in a frame, after a long drop.
    double longest_fall(const Stage& stage) const { return 40 * frame_seconds * stage.tile; }
};

struct Controls {
    int right = 0;  ///< -1, 0 or 1.
    int down = 0;   ///< The same. From the side, -1 jumps.
    bool operator==(const Controls&) const = default;
};

struct Input {
    Physics physics;
    std::optional<Controls> controls;  ///< Without them, the automatic player chooses.
    bool operator==(const Input&) const = default;
    double seconds() const { return physics.frame_seconds; }
};

/// A character under one mover.
struct Walker {
    MoverRun run;
    double fall = 0;              ///< Its speed downwards, in tiles a second.
    std::size_t fault_count = 0;  ///< Of faults that began, however long each lasted.
    Quantities new_faults;        ///< That it did not have in the frame before.
};

/// The automatic player watches a character of its own, which the referee moves.
struct Pilot {
    Walker walker;
    Controls controls{-1, 0};
    double seconds_blocked = 0;
    double seconds_on_course = 0;
};

struct PlayState {
    std::size_t frame = 0;
    std::vector<Walker> walkers;  ///< One for each mover.
    Pilot pilot;
    Travel travel = {};

    std::size_t lanes() const { return walkers.size(); }
    bool has_fault(std::size_t walker) const { return !walkers[walker].run.faults.empty(); }
    bool a_fault_begins() const;
};

using Recording = History<PlayState, Input>;

/// Plays a frame. It throws as MoverRun::advance() does.
PlayState next_frame(PlayState state, const Stage& stage, std::span<const Mover> movers,
                     const Input& input);

}  // namespace graze::level
