#include "session/game_commands.hpp"

#include <fmt/format.h>

#include <optional>
#include <utility>

#include "graze/code/run/understanding.hpp"
#include "graze/play/games/state.hpp"
#include "session/commands.hpp"

namespace graze {

void steer_game(Session& session, const Keys& keys) {
    using games::Game;
    const auto held = [&keys](int first, int second) {
        return keys.held(first) || keys.held(second) ? 1 : 0;
    };
    const Game game = session.arcade.game();
    games::FrameInput& input = session.arcade.input;
    input.steer = game == Game::pong
                      ? held('S', key::down) - held('W', key::up)
                      : held(game == Game::breakout ? 'S' : 'D', key::right) - held('A', key::left);
    for (const auto& [code, type] :
         {std::pair{'X', games::Type::x}, {'C', games::Type::c}, {'S', games::Type::s}}) {
        if (game == Game::bullets && (keys.held(code) || keys.pressed(code))) input.fire = type;
    }
    if (input.steer != 0 || input.fire) input.automatic = false;
    if (keys.pressed(' ')) session.arcade.playing = !session.arcade.playing;
    if (keys.pressed('.')) step_game(session, true);
    if (keys.pressed(',')) step_game(session, false);
}

void step_game(Session& session, bool forwards) {
    Arcade& arcade = session.arcade;
    arcade.playing = false;
    if (forwards) return arcade.step();
    arcade.seek(max<std::size_t>(arcade.frame(), 1) - 1);
}

void swap_test_in(Session& session, const std::string& id) {
    const Lineup& lineup = session.bench.lineup;
    std::optional<Variant> test;
    const auto algorithm = find_algorithm(id, lineup.available);
    if (algorithm && can_swap_in(*algorithm, session.arcade.game()) &&
        script::is_judged(*algorithm))
        test = lineup.variant(algorithm);
    if (test != session.arcade.test()) session.arcade.set_test(test);
}

void follow_swapped_test(Session& session) {
    if (const std::optional<Variant> test = session.arcade.test())
        swap_test_in(session, (*test)->id);
}

void open_game_pair(Session& session, std::size_t run) {
    const Arcade& arcade = session.arcade;
    const std::optional<Pair> pair =
        run < arcade.runs().size() ? pair_of_interest(arcade.runs()[run].now()) : std::nullopt;
    if (!pair) return;
    const games::AskedTest asked = test_in_force(arcade.game(), arcade.runs()[run].rules(), *pair);
    Scene scene =
        scene_of(asked.pair, fmt::format("{}, frame {}", title_of(arcade.game()), arcade.frame()));
    scene.y_up = arcade.game() == games::Game::bullets;
    show_tab(session, Tab::workbench);
    session.bench.visit(std::move(scene));
    session.bench.choose(asked.id);
    session.bench.overlays.construction = true;
}

}  // namespace graze
