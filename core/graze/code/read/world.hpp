#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "graze/code/read/pins.hpp"
#include "graze/code/read/world_walls.hpp"

namespace graze::code::world {

/// What a game calls in a frame, to move a body.
struct Routine {
    struct Call {
        const Function* function;
        int axis = Role::both;
    };
    std::vector<Call> calls;

    std::vector<const Function*> functions() const;
    bool goes_axis_by_axis() const { return calls.size() == 2; }
};

/// How the adapter makes the code move along one axis.
struct Drive {
    enum class By : std::uint8_t {
        velocity,
        keys,
        adapter  ///< The code only resolves, so the adapter moves the body first.
    };

    By by = By::velocity;
    /// The velocity is the motion times `scale`, and then one of the others is added.
    double scale = 1;
    double forwards = 0;
    double backwards = 0;
};

/// All that an adapter is written from. Its text is read first, and its numbers are then measured.
struct World {
    /// When the body is moved, within a frame.
    enum class Order : std::uint8_t {
        usual,
        afterwards,   ///< The code looks ahead, and its game then moves it by the velocity left.
        for_the_next  ///< The code pushes it out, and then moves it for the next frame to push out.
    };

    std::shared_ptr<const Study> study;
    Routine routine;
    Walls walls;

    std::array<Drive, 2> drives = {};
    std::size_t velocity = 0;  ///< Which, if the code has several.
    std::size_t outlet = 0;    ///< Which of the places that it may leave its answer in.
    /// The code's x and y are this share of the size from the body's corner, and then `offset` on.
    Vec share = {};
    Vec offset = {};
    Vec wall_share = {};
    Vec trim = {};         ///< How much less than the body's size its size fields hold.
    Vec stated_size = {};  ///< What its size fields hold, if that is not the body's size.
    Pins pins = {};
    Order order = Order::usual;
    /// The frame's lengths for one of the code's, which may count in tiles.
    double unit = 1;
    std::vector<std::string> left_out = {};  ///< The heads of statements.
    double margin = 0;                       ///< That it keeps from walls.
    bool gives_up_steps = false;
    bool needs_integers = false;
    bool lifts_limits = false;  ///< Its own top speed is too low to measure anything at.
    /// Its adapter takes velocities in place of motions, and returns every outlet.
    bool is_a_probe = false;

    /// Null if the code has none along that axis.
    const Thing* velocity_along(int axis) const;
    double frame_time() const;
    /// Whether the code makes its direction a unit vector, and so takes its speed apart.
    bool normalises() const;
};

/// A probe's motion along x is this much too long, so that it is handed every solid.
inline constexpr double probe_lead = 4096;

bool reads_keys(const Study& study);
/// Whether compiled code asks its engine for them.
bool polls_keys(const Study& study);
/// Whether this is such as `keyboard.isDown`.
bool tells_of_keys(const Thing& thing);
/// The size that the game gives its body, if its text shows that, and it suits its tiles.
Vec own_size(const Study& study, double tile);

/// The ways in which a game may call this function, the likeliest first.
std::vector<Routine> routines_for(const Outline& outline, const Function& function);
/// The file's functions that move a body among walls. The first is likeliest to be meant.
std::vector<const Function*> movers_in(const Outline& outline, const Constants& constants);
/// Whether it changes a body's place or velocity.
bool acts_on_a_body(const Outline& outline, const Constants& constants, const Function& function);
/// Whether it moves a body by a velocity, and is named as if it did, whatever its walls may be.
bool moves_a_body(const Study& study, const Function& function);
/// A function that the routine does not reach, and that may do the rest of its work. Or null.
const Function* partner_of(const World& world);

}  // namespace graze::code::world
