#pragma once

#include <set>

#include "graze/algorithms/algorithm.hpp"

namespace graze::games {

enum class Game : std::uint8_t { pong, breakout, bullets };

inline constexpr std::array all_games{Game::pong, Game::breakout, Game::bullets};

/// "pong", "breakout" or "bullets".
std::string_view name_of(Game game);
std::string_view title_of(Game game);

enum class Repair : std::uint8_t {
    swept,
    true_normal,
    careful_paddle,
    true_shapes,
    removal_by_identity,
    one_hit
};

struct RepairInfo {
    Repair repair;
    std::string_view name;
    std::string_view effect;
};

/// Those that mean something in this game.
std::vector<RepairInfo> repairs_for(Game game);

/// With no repair and no test, the rules are the published ones.
struct Rules {
    std::set<Repair> repairs;
    std::optional<Variant> test;  ///< Swapped in wherever it fits. It may be a bounce.

    bool operator==(const Rules&) const = default;
    static Rules repaired(Game game);
    bool has(Repair repair) const { return repairs.contains(repair); }
    /// A test that is swapped in decides this, whatever the repairs say.
    bool swept() const { return test ? (*test)->asks().is_a_cast() : has(Repair::swept); }
    /// Whether the test is a bounce, which also says where the ball goes from the paddle and
    /// blocks.
    bool has_own_bounce() const { return test && (*test)->asks().is_a_bounce(); }
};

bool can_swap_in(const Algorithm& algorithm, Game game);

struct Ball {
    Vec at;
    Vec velocity;  ///< Per second in Pong, and per tick in Breakout.
    bool operator==(const Ball&) const = default;
};

/// How a game starts.
struct Setup {
    Game game = Game::pong;
    std::uint64_t seed = 1;     ///< Only ThreeBullets has chance in it.
    std::optional<Ball> serve;  ///< In place of the published first serve.
    double crowding = 1;        ///< Multiplies ThreeBullets' enemies and rate of fire.
};

enum class Type : std::uint8_t { x, c, s };

std::string_view name_of(Type type);

/// Everything that enters a frame from outside.
struct FrameInput {
    double dt = 0.016;  ///< Seconds.
    bool automatic = true;
    int steer = 0;  ///< -1, 0 or 1 along the paddle's axis, unless automatic.
    std::optional<Type> fire;

    double seconds() const { return dt; }
};

double usual_frame_time(Game game);

}  // namespace graze::games
