#pragma once

#include "graze/play/games/rules.hpp"
#include "graze/play/games/watch.hpp"
#include "graze/questions/sampling/random.hpp"

namespace graze::games {

/// Pong and Breakout.
struct Court {
    Ball ball;
    double paddle = 0;  ///< Pong: the centre's y. Breakout: the left edge's x.
    std::vector<Obstacle> blocks;
    BallWatch watch;
    Vec step;  ///< The ball's move in this frame, under a bounce that is swapped in.
    /// The first pair that such a bounce got wrong, since the ball was last clear of everything.
    std::optional<Pair> misjudged;
    bool operator==(const Court&) const = default;
};

struct Sprite {
    int id = 0;
    Type type = Type::x;
    Vec2<float> at;
    bool operator==(const Sprite&) const = default;
};

/// ThreeBullets.
struct Battle {
    std::vector<Sprite> enemies;
    std::vector<Sprite> bullets;
    double player = 0;
    double until_spawn = 0;
    double until_fire = 0;
    double crowding = 1;
    Random random;
    bool operator==(const Battle&) const = default;
};

/// A game after some frame, and what that frame did. It is a plain value, so a copy is a rewind.
struct GameState {
    Game game = Game::pong;
    std::size_t frame = 0;
    int score = 0;
    int lost = 0;  ///< Balls that left, or enemies that got through.
    int next_id = 10;
    Court court;
    Battle battle;

    int tests = 0;
    std::vector<std::string> events;
    std::vector<GameFault> faults;

    bool operator==(const GameState&) const = default;
};

GameState start(const Setup& setup);

/// Plays one frame. The same state, rules and input always give the same bits. Throws InputError
/// for a bad frame time, or when a script that is swapped in fails.
void advance(GameState& state, const Rules& rules, const FrameInput& input);

/// The pair to study in this frame: its first fault's, or else the two shapes nearest to meeting.
std::optional<Pair> pair_of_interest(const GameState& state);

struct AskedTest {
    std::string id;
    Pair pair;
};

/// The test that the rules would run on this pair, and the shapes that they would give it.
AskedTest test_in_force(Game game, const Rules& rules, const Pair& pair);

/// The pair to study in this frame, as the bounce that is swapped in takes it.
Pair bounce_of_interest(const GameState& state, const Variant& bounce);

}  // namespace graze::games
