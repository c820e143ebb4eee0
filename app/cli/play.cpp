#include <fmt/format.h>

#include "cli/common.hpp"
#include "graze/io/input_error.hpp"
#include "graze/play/games/state.hpp"
#include "graze/text/format.hpp"

namespace graze::cli {
namespace {

using games::Game;
using games::GameState;

JsonText sprites_json(const std::vector<games::Sprite>& sprites) {
    JsonText list = JsonText::array();
    for (const games::Sprite& sprite : sprites) {
        list.push(JsonText::object()
                      .add("id", sprite.id)
                      .add("type", name_of(sprite.type))
                      .add("at", cast<double>(sprite.at)));
    }
    return list;
}

std::vector<std::string> fault_kinds(const GameState& state) {
    std::vector<std::string> kinds;
    kinds.reserve(state.faults.size());
    for (const games::GameFault& fault : state.faults) kinds.emplace_back(name_of(fault.kind));
    return kinds;
}

JsonText frame_json(const GameState& state) {
    JsonText line = JsonText::object().add("frame", state.frame);
    if (state.game == Game::bullets) {
        line.add("enemies", sprites_json(state.battle.enemies))
            .add("bullets", sprites_json(state.battle.bullets));
        line.add("player", state.battle.player);
    } else {
        line.add("ball", state.court.ball.at)
            .add("velocity", state.court.ball.velocity)
            .add("paddle", state.court.paddle);
    }
    line.add("events", JsonText::array_of(state.events))
        .add("faults", JsonText::array_of(fault_kinds(state)));
    return line.add("score", state.score).add("tests", state.tests);
}

std::string frame_row(const GameState& state) {
    const bool shooter = state.game == Game::bullets;
    const std::string faults =
        state.faults.empty() ? "" : "  FAULT: " + joined_text(fault_kinds(state), ", ");
    std::string row = fmt::format(
        "{:>6}  {:<20} {:<20} {}{}", state.frame,
        shooter ? std::to_string(state.battle.enemies.size()) : brief_text(state.court.ball.at),
        shooter ? std::to_string(state.battle.bullets.size())
                : brief_text(state.court.ball.velocity),
        joined_text(state.events, ", "), faults);
    return row.erase(row.find_last_not_of(' ') + 1);
}

}  // namespace

void run_play(const PlayOptions& options, const Output& output) {
    const auto named = [&options](Game game) { return name_of(game) == options.game; };
    const Game game = *std::ranges::find_if(games::all_games, named);
    const games::FrameInput input{options.dt.value_or(usual_frame_time(game)),
                                  options.paddle == "follow" || game == Game::bullets};
    games::Rules rules =
        options.rules == "repaired" ? games::Rules::repaired(game) : games::Rules{};
    if (!options.algorithm.empty()) {
        rules.test = options.choice.variant(options.algorithm);
        if (!can_swap_in(*rules.test->algorithm, game)) {
            throw InputError(
                fmt::format("{} is no overlap test, sweep or bounce for the shapes of {}",
                            (*rules.test)->id, title_of(game)));
        }
    }

    GameState state = games::start({game, options.seed});
    std::size_t faults = 0;
    if (!output.json) {
        const bool shooter = game == Game::bullets;
        output.results << fmt::format("{:>6}  {:<20} {:<20} events\n", "frame",
                                      shooter ? "enemies" : "ball",
                                      shooter ? "bullets" : "velocity");
    }
    while (state.frame < options.frames && output.results) {
        advance(state, rules, input);
        faults += state.faults.size();
        output.results << (output.json ? frame_json(state).text() : frame_row(state)) << '\n';
    }
    if (!output.json) {
        output.results << fmt::format("Score {}, lost {}, faults {}.\n", state.score, state.lost,
                                      faults);
    }
}

}  // namespace graze::cli
