#include "graze/play/games/breakout.hpp"

#include "graze/algorithms/catalogue.hpp"
#include "graze/play/games/rally.hpp"

namespace graze::games::breakout {
namespace {

enum Id : std::uint8_t { left_wall, right_wall, top_wall, paddle_id };

constexpr Ball serve{{200, 200}, {-2, -4}};
constexpr double tick = 0.033;
constexpr double lowest_block = 145;

void fill_board(GameState& state) {
    for (int x = 0; x <= 500; x += 100) {
        for (int y = 0; y <= 120; y += 40) {
            const Vec corner{25.0 + x, 1.0 * y};
            state.court.blocks.push_back({state.next_id++, {corner, corner + Vec{80, 25}}});
        }
    }
}

void move_paddle(Court& court, const Rally& rally, const FrameInput& input) {
    const double reach = 20 * (input.dt / tick);
    const double step = input.automatic
                            ? std::clamp(court.ball.at.x - (court.paddle + 50), -reach, reach)
                            : input.steer * reach;
    const double move = std::clamp(court.paddle + step, 0.0, field.x - 100) - court.paddle;
    court.paddle += move * rally.paddle_share(paddle_box(court), {move, 0});
}

/// Returns whether it was a block, which is then gone.
bool note_bounce(GameState& state, const Obstacle& obstacle) {
    if (obstacle.id <= paddle_id) {
        state.events.emplace_back(obstacle.id == paddle_id ? "paddle" : "wall");
        return false;
    }
    state.events.emplace_back("block");
    ++state.score;
    std::erase_if(state.court.blocks,
                  [id = obstacle.id](const Obstacle& block) { return block.id == id; });
    return true;
}

/// The tutorial's tick. No bounce looks at the ball's direction.
void step_as_published(GameState& state, const Rules& rules, Rally& rally, double ticks) {
    const Ball& ball = state.court.ball;
    const auto bounce = [&](Obstacle obstacle, std::optional<Side> side) {
        return rally.bounce(obstacle, side) && note_bounce(state, obstacle);
    };
    const std::vector<Obstacle>& fixed = rally.record.obstacles;
    rally.jump_to(ball.at + ball.velocity * ticks);
    if (ball.at.x + radius > field.x) bounce(fixed[right_wall], Side::left);
    if (ball.at.x - radius < 0) bounce(fixed[left_wall], Side::right);
    if (ball.at.y - radius < 0) bounce(fixed[top_wall], Side::bottom);
    const auto [edge_test, paddle] = paddle_test(rules, fixed[paddle_id].box);
    if (rally.ask(edge_test, paddle).hit) bounce(fixed[paddle_id], Side::top);

    // The tutorial walks the live list, which shrinks under its index.
    const std::vector<Obstacle> snapshot = state.court.blocks;
    const std::vector<Obstacle>& walked =
        rules.has(Repair::removal_by_identity) ? snapshot : state.court.blocks;
    const Variant test = block_test(rules);
    for (const Obstacle& block : snapshot) rally.record.not_asked.push_back(block.id);
    // NOLINTNEXTLINE(modernize-loop-convert): the index is the published fault.
    for (std::size_t i = 0; i < walked.size(); ++i) {
        std::erase(rally.record.not_asked, walked[i].id);
        const Answer answer = rally.ask(test, walked[i].box);
        if (answer.hit) bounce(walked[i], answer.side);
    }
}

}  // namespace

BoxD paddle_box(const Court& court) {
    return {{court.paddle, 510}, {court.paddle + 100, 515}};
}

Variant block_test(const Rules& rules) {
    static const Variant published(algorithm_named("box-circle/four-edges"));
    return box_test(rules, published);
}

bool is_paddle(const BoxD& box) {
    return box.min.y == paddle_box({}).min.y;
}

std::pair<Variant, Shape> paddle_test(const Rules& rules, const BoxD& paddle) {
    static const Variant projection(algorithm_named("segment-circle/projection"));
    const Variant test = rules.test ? *rules.test : box_test(rules, projection);
    return {test, test->fits(ShapeType::box, ShapeType::circle) ? Shape(paddle)
                                                                : edge_of(paddle, Side::top)};
}

void start(GameState& state) {
    state.court = {serve, 100};
    fill_board(state);
}

BallRecord play(GameState& state, const Rules& rules, const FrameInput& input) {
    constexpr double far = 1e5;
    Court& court = state.court;
    Rally rally(state, rules, radius);
    move_paddle(court, rally, input);
    std::vector<Obstacle>& obstacles = rally.record.obstacles;
    obstacles = {{left_wall, {{-far, -far}, {0, far}}},
                 {right_wall, {{field.x, -far}, {far, far}}},
                 {top_wall, {{-far, -far}, {far, 0}}},
                 {paddle_id, paddle_box(court)}};
    obstacles.insert(obstacles.end(), court.blocks.begin(), court.blocks.end());
    const auto on_bounce = [&state](const Obstacle& obstacle) {
        return note_bounce(state, obstacle);
    };
    if (rules.has_own_bounce()) {
        rally.step_with_own_bounce(input.dt / tick, input.dt, paddle_id, on_bounce);
    } else if (rules.swept()) {
        rally.sweep(block_test(rules), input.dt / tick, on_bounce);
    } else {
        step_as_published(state, rules, rally, input.dt / tick);
    }

    if (court.ball.at.y - radius > field.y || rally.record.is_thrown_out) rally.serve_again(serve);
    // New blocks wait until they cannot appear on top of the ball.
    if (court.blocks.empty() && court.ball.at.y - radius > lowest_block) {
        fill_board(state);
        state.events.emplace_back("refill");
    }
    return std::move(rally.record);
}

}  // namespace graze::games::breakout
