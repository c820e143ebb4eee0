#include "session/play/played_game.hpp"

#include <utility>

#include <fmt/format.h>

#include "graze/code/run/code_reading.hpp"
#include "session/prompts.hpp"
#include "session/stored_fields.hpp"

namespace graze {

void game_fields(StoredFields& field, GameChoices& choices) {
    field("game", choices.game, Words{"pong", "breakout", "bullets"});
    field("rules", choices.shown, Words{"published", "repaired", "both"});
    field("repairs", choices.repairs,
          Words{"swept", "true-normal", "careful-paddle", "true-shapes", "removal-by-identity",
                "one-hit"});
    field("test", choices.test_id, AlgorithmId{});
    field("dt", choices.input.dt, Within{0.0001, 10});
    field("serve", choices.serve, [](StoredFields& member, games::Ball& ball) {
        member("at", ball.at, Within{0, 1024});
        member("velocity", ball.velocity, Within{-1000, 1000});
    });
}

std::vector<games::Rules> PlayedGame::chosen_rules() const {
    if (shown == Shown::both) return {{{}, test_}, {repairs}};
    return {{shown == Shown::repaired ? repairs : std::set<games::Repair>{}, test_}};
}

void PlayedGame::choose(games::Game chosen) {
    game = chosen;
    repairs = games::Rules::repaired(game).repairs;
    test_id.clear();
    test_.reset();
    if (std::exchange(serve, std::nullopt)) input.automatic = true;
    server_.cancel();
    input.dt = usual_frame_time(game);
    restart();
}

void PlayedGame::restore(const GameChoices& choices) {
    choose(choices.game);
    const std::set<games::Repair> meaningful = repairs;
    static_cast<GameChoices&>(*this) = choices;
    std::erase_if(repairs, [&](games::Repair repair) { return !meaningful.contains(repair); });
    if (serve) input.automatic = false;
    restart();
}

void PlayedGame::restart() {
    rules_ = chosen_rules();
    replay(games::side_by_side(games::start({game, 1, serve}), rules_.size()), {}, 0);
    pause_at_.reset();
}

void PlayedGame::demonstrate(const games::Demonstration& demonstration) {
    choose(demonstration.setup.game);
    input = demonstration.input;
    const bool is_repaired = !demonstration.rules.repairs.empty();
    if (is_repaired) repairs = demonstration.rules.repairs;
    if (shown != Shown::both) shown = is_repaired ? Shown::repaired : Shown::published;
    rules_ = chosen_rules();

    const games::Recording run = record(demonstration);
    const std::size_t fault = run.last_frame();
    replay(games::side_by_side(games::start(demonstration.setup), rules_.size()), run.inputs(),
           fault - min(fault, static_cast<std::size_t>(1.5 / input.dt)));
    if (demonstration.fault) pause_at_ = fault;
    playing = true;
}

void PlayedGame::watch(games::Game chosen, const Variant& bounce) {
    choose(chosen);
    test_id = bounce->id;
    shown = Shown::both;
    playing = false;
    server_.start(games::find_telling_serve(game, bounce));
}

void PlayedGame::take_the_serve(Session& session) {
    // The game itself reports an error of the code's, when it comes to it.
    if (server_.take_failure()) playing = true;
    const auto result = server_.take();
    if (!result) return;
    const std::optional<games::TellingServe>& found = *result;
    input.automatic = !found;
    if (found) serve = found->ball;
    restart();
    // It goes on a little, so that the two balls are seen to part.
    if (found) pause_at_ = found->frame + 12;
    playing = true;
    if (!found)
        session.bench.tell("No serve at the paddle showed a fault, so this is the usual game.");
}

void PlayedGame::follow_the_rules() {
    if (std::exchange(rules_, chosen_rules()) == rules_) return;
    replay_from(games::side_by_side(recording().at(first_frame()).runs.front(), rules_.size()));
}

void PlayedGame::update(Session& session, double seconds) {
    // A script may have been loaded again, or closed.
    const Lineup& lineup = session.bench.lineup;
    const auto algorithm = find_algorithm(test_id, lineup.available);
    const bool fits = algorithm && can_swap_in(*algorithm, game) && code::is_judged(*algorithm);
    test_ = fits ? std::optional(lineup.variant(algorithm)) : std::nullopt;
    take_the_serve(session);
    follow_the_rules();
    pass_time(seconds);
    if (failure_.empty()) return;

    inform(session, "The game stopped", std::exchange(failure_, {}));
    // A replay goes back to the rules' own test, so that the recorded input is not lost.
    replaying_to() ? test_id.clear() : seek(frame());
}

PlayedGame::Advance PlayedGame::advancer() const {
    return [rules = rules_](const games::Frame& frame, const games::FrameInput& next) {
        return next_frame(frame, rules, next);
    };
}

games::FrameInput PlayedGame::take_input() {
    const games::FrameInput next = input;
    input.fire.reset();
    return next;
}

bool PlayedGame::repeats(const games::FrameInput& recorded) const {
    return input.steer == 0 && !input.fire && recorded.dt == input.dt &&
           recorded.automatic == input.automatic;
}

void PlayedGame::steer(const Keys& keys) {
    using games::Game;
    const auto held = [&keys](int first, int second) {
        return keys.held(first) || keys.held(second) ? 1 : 0;
    };
    input.steer = game == Game::pong
                      ? held('S', key::down) - held('W', key::up)
                      : held(game == Game::breakout ? 'S' : 'D', key::right) - held('A', key::left);
    for (const auto& [code, type] :
         {std::pair{'X', games::Type::x}, {'C', games::Type::c}, {'S', games::Type::s}}) {
        if (game == Game::bullets && keys.was_down(code)) input.fire = type;
    }
    if (input.steer != 0 || input.fire) input.automatic = false;
}

void open_game_pair(Session& session, std::size_t run) {
    const PlayedGame& played = session.play.game;
    const std::optional<Pair> pair = run < played.rules().size()
                                         ? pair_of_interest(played.recording().now().runs[run])
                                         : std::nullopt;
    if (!pair) return;
    const games::Rules& rules = played.rules()[run];
    const games::AskedTest asked =
        rules.has_own_bounce()
            ? games::AskedTest{played.test_id,
                               bounce_of_interest(played.recording().now().runs[run],
                                                  rules.test.value())}
            : test_in_force(played.game, rules, *pair);
    Scene scene =
        scene_of(asked.pair, fmt::format("{}, frame {}", title_of(played.game), played.frame()));
    scene.y_up = played.game == games::Game::bullets;
    session.workbench.show();
    session.bench.visit(std::move(scene));
    session.bench.choose(asked.id);
    session.bench.overlays.construction = !rules.has_own_bounce();
}

}  // namespace graze
