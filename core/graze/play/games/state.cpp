#include "graze/play/games/state.hpp"

#include "graze/io/input_error.hpp"
#include "graze/play/games/breakout.hpp"
#include "graze/play/games/bullets.hpp"
#include "graze/play/games/pong.hpp"
#include "graze/play/games/rally.hpp"
#include "graze/referee/referee.hpp"
#include "graze/text/format.hpp"

namespace graze::games {

GameState start(const Setup& setup) {
    GameState state{setup.game};
    switch (setup.game) {
        case Game::pong: pong::start(state); break;
        case Game::breakout: breakout::start(state); break;
        case Game::bullets: bullets::start(state, setup); break;
    }
    if (setup.serve) state.court.ball = *setup.serve;
    return state;
}

void advance(GameState& state, const Rules& rules, const FrameInput& input) {
    if (!(input.dt > 0 && input.dt <= 10)) {
        throw InputError(
            "a frame time must be a finite number of seconds, above 0 and at most 10, not " +
            brief_text(input.dt));
    }
    ++state.frame;
    state.tests = 0;
    state.events.clear();
    switch (state.game) {
        case Game::pong:
            state.faults = state.court.watch.judge(pong::play(state, rules, input));
            break;
        case Game::breakout:
            state.faults = state.court.watch.judge(breakout::play(state, rules, input));
            break;
        case Game::bullets: state.faults = judge_shots(bullets::play(state, rules, input)); break;
    }
}

std::optional<Pair> pair_of_interest(const GameState& state) {
    if (!state.faults.empty()) return state.faults.front().pair;
    std::vector<Pair> pairs;
    const Court& court = state.court;
    if (state.game == Game::pong)
        pairs.push_back({CircleD{court.ball.at, pong::radius}, pong::paddle_box(court)});
    if (state.game == Game::breakout) {
        const CircleD ball{court.ball.at, breakout::radius};
        pairs.push_back({ball, breakout::paddle_box(court)});
        for (const Obstacle& block : court.blocks) pairs.push_back({ball, block.box});
    }
    for (const Sprite& enemy : state.battle.enemies) {
        for (const Sprite& bullet : state.battle.bullets) {
            pairs.push_back({bullets::bullet_shape(bullet), bullets::enemy_shape(enemy)});
        }
    }
    const auto nearest = std::ranges::min_element(
        pairs, {}, [](const Pair& pair) { return contact_of(pair.a, pair.b).signed_distance(); });
    return nearest != pairs.end() ? std::optional(*nearest) : std::nullopt;
}

Pair bounce_of_interest(const GameState& state, const Variant& bounce) {
    const Pair pair = pair_of_interest(state).value();
    return state.court.misjudged.value_or(Pair{ball_for(bounce, std::get<CircleD>(pair.a)), pair.b,
                                               pair.motion.value_or(state.court.step)});
}

AskedTest test_in_force(Game game, const Rules& rules, const Pair& pair) {
    if (pair.motion && !rules.swept()) return {"swept/end-only", pair};
    // A sweep has nothing to say of shapes at rest.
    if (!pair.motion && rules.swept()) return test_in_force(game, {{Repair::true_shapes}}, pair);
    if (game == Game::bullets) return {bullets::test_for(rules)->id, pair};
    if (game == Game::pong) return {pong::test_for(rules)->id, pair};
    const BoxD box = bounds_of(pair.b);
    if (rules.swept() || !breakout::is_paddle(box)) return {breakout::block_test(rules)->id, pair};
    const auto [test, paddle] = breakout::paddle_test(rules, box);
    return {test->id, {pair.a, paddle}};
}

}  // namespace graze::games
