#include "graze/play/games/pong.hpp"

#include "graze/algorithms/catalogue.hpp"
#include "graze/play/games/rally.hpp"

namespace graze::games::pong {
namespace {

enum Id : std::uint8_t { top_wall, bottom_wall, right_wall, paddle_id };

constexpr Ball first_serve{{field.x / 2, field.y / 2}, {-200, 235}};

void move_paddle(Court& court, const Rally& rally, const FrameInput& input) {
    const float reach = 300 * static_cast<float>(input.dt);
    const auto from = static_cast<float>(court.paddle);
    const float step = input.automatic
                           ? std::clamp(static_cast<float>(court.ball.at.y) - from, -reach, reach)
                           : static_cast<float>(input.steer) * reach;
    const auto to = static_cast<double>(std::clamp(from + step, 15.F + 50, 768.F - 15 - 50));
    const double share = rally.paddle_share(paddle_box(court), {0, to - court.paddle});
    court.paddle = share == 1 ? to : court.paddle + (to - court.paddle) * share;
}

void note_bounce(GameState& state, const Obstacle& obstacle) {
    state.events.emplace_back(obstacle.id == paddle_id ? "paddle" : "wall");
    if (obstacle.id == paddle_id) ++state.score;
}

/// The book's frame, in float.
void step_as_published(GameState& state, const Rules& rules, Rally& rally, float dt) {
    const Ball& ball = state.court.ball;
    const std::vector<Obstacle>& obstacles = rally.record.obstacles;
    const auto bounce = [&](Id id, Side side) {
        const bool bounced = rally.bounce(obstacles[id], side);
        if (bounced) note_bounce(state, obstacles[id]);
        return bounced;
    };
    rally.jump_to(cast<double>(cast<float>(ball.at) + cast<float>(ball.velocity) * dt));

    const bool may_bounce = ball.velocity.x < 0 || rules.has(Repair::true_normal);
    const bool returned = rally.ask(test_for(rules), obstacles[paddle_id].box).hit && may_bounce &&
                          bounce(paddle_id, Side::right);
    if (!returned && ball.at.x <= 0) {
        rally.serve_again({field / 2, ball.velocity});
    } else if (!returned && ball.at.x >= field.x - wall && ball.velocity.x > 0) {
        bounce(right_wall, Side::left);
    }
    if (ball.at.y <= wall && ball.velocity.y < 0) {
        bounce(top_wall, Side::bottom);
    } else if (ball.at.y >= field.y - wall && ball.velocity.y > 0) {
        bounce(bottom_wall, Side::top);
    }
}

}  // namespace

BoxD paddle_box(const Court& court) {
    return {{10, court.paddle - 50}, {25, court.paddle + 50}};
}

std::vector<Obstacle> walls() {
    constexpr double far = 1e5;
    return {{top_wall, {{-far, -far}, {far, wall}}},
            {bottom_wall, {{-far, field.y - wall}, {far, far}}},
            {right_wall, {{field.x - wall, -far}, {far, far}}}};
}

Variant test_for(const Rules& rules) {
    static const Variant published(algorithm_named("box-circle/paddle-window"));
    return box_test(rules, published);
}

void start(GameState& state) {
    state.court = {first_serve, field.y / 2};
}

BallRecord play(GameState& state, const Rules& rules, const FrameInput& input) {
    Rally rally(state, rules, radius);
    move_paddle(state.court, rally, input);
    rally.record.obstacles = walls();
    rally.record.obstacles.push_back({paddle_id, paddle_box(state.court)});
    const Ball& ball = state.court.ball;
    const auto on_bounce = [&state](const Obstacle& obstacle) {
        note_bounce(state, obstacle);
        return false;
    };
    if (rules.has_own_bounce()) {
        rally.step_with_own_bounce(input.dt, input.dt, paddle_id, on_bounce);
        if (ball.at.x <= 0 || rally.record.is_thrown_out) rally.serve_again(first_serve);
    } else if (rules.swept()) {
        rally.sweep(test_for(rules), input.dt, on_bounce);
        if (ball.at.x <= 0) rally.serve_again({field / 2, ball.velocity});
    } else {
        step_as_published(state, rules, rally, static_cast<float>(input.dt));
    }
    return std::move(rally.record);
}

}  // namespace graze::games::pong
