#pragma once

#include <functional>

#include "graze/play/games/state.hpp"

namespace graze::games {

/// The test for a ball against a box under these rules, given the game's published one.
Variant box_test(const Rules& rules, const Variant& published);

/// The ball as a bounce takes it: itself, or the box round it.
Shape ball_for(const Variant& bounce, const CircleD& ball);

/// One frame of a ball among boxes: the parts that Pong and Breakout share.
class Rally {
public:
    Rally(GameState& state, const Rules& rules, double radius);

    /// How much of the paddle's move the rules allow.
    double paddle_share(const BoxD& paddle, Vec move) const;

    /// Moves the ball with no test on the way.
    void jump_to(Vec at);

    /// Moves the ball for `time`, bouncing at each contact. `on_bounce` returns whether the
    /// obstacle is destroyed.
    void sweep(const Variant& test, double time,
               const std::function<bool(const Obstacle&)>& on_bounce);

    /// Moves the ball for `time`, which lasts `seconds`, and lets the rules' own bounce answer for
    /// all but the first `walls` obstacles. `on_bounce` is as for sweep().
    void step_with_own_bounce(double time, double seconds, std::size_t walls,
                              const std::function<bool(const Obstacle&)>& on_bounce);

    /// Asks a test at rest about the ball where it is.
    Answer ask(const Variant& test, const Shape& shape);

    /// Bounces as the rules say: about the true normal, or by negating one axis. Returns false
    /// if the ball is already leaving and the rules notice.
    bool bounce(const Obstacle& obstacle, std::optional<Side> side);

    /// After the ball has left the court.
    void serve_again(Ball serve);

    BallRecord record;

private:
    CircleD ball_shape() const { return {ball_.at, record.radius}; }
    /// Returns whether the ball bounced or was pushed.
    bool obey(const Obstacle& obstacle, const Pair& asked, const Answer& answer, double time,
              double seconds);

    GameState& state_;
    Ball& ball_;
    const Rules& rules_;
};

}  // namespace graze::games
