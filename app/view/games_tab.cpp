#include <fmt/format.h>

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "graze/code/run/understanding.hpp"
#include "graze/play/games/game_figure.hpp"
#include "graze/text/format.hpp"
#include "session/game_commands.hpp"
#include "view/parts.hpp"

namespace graze::view {
namespace {

using games::Game;
using games::Recording;

/// A command that calls a member of the arcade.
template <class Action, class... Arguments>
Command on_arcade(Action action, Arguments... arguments) {
    return [=](Session& session) { std::invoke(action, session.arcade, arguments...); };
}

void add_rules(GamesTab& tab, const Arcade& arcade) {
    for (const Game game : games::all_games) {
        tab.games.push_back({.label = std::string(title_of(game)),
                             .command = on_arcade(&Arcade::choose_game, game),
                             .on = game == arcade.game()});
    }
    using View = Arcade::View;
    for (const auto& [label, view] : {std::pair{"Published", View::published},
                                      {"Repaired", View::repaired},
                                      {"Both", View::both}}) {
        tab.views.push_back({.label = label,
                             .command = on_arcade(&Arcade::set_view, view),
                             .on = view == arcade.view()});
    }
    const bool repaired = arcade.view() != View::published;
    for (const games::RepairInfo& info : repairs_for(arcade.game())) {
        const bool on = repaired && arcade.repairs().contains(info.repair);
        tab.repairs.push_back({std::string(info.name),
                               on_arcade(&Arcade::set_repair, info.repair, !on), repaired, on,
                               std::string(info.effect)});
    }
    for (const games::Demonstration& demonstration : games::demonstrations()) {
        if (demonstration.setup.game == arcade.game()) {
            tab.demonstrations.push_back(
                {std::string(demonstration.title), on_arcade(&Arcade::demonstrate, demonstration)});
        }
    }
}

Choice test_choice(const Session& session) {
    const Arcade& arcade = session.arcade;
    Choice choice{{"The rules' own test"}};
    std::vector<std::string> ids{""};
    for (const auto& algorithm : session.bench.lineup.available) {
        if (!can_swap_in(*algorithm, arcade.game()) || !script::is_judged(*algorithm)) continue;
        if (arcade.test() && (*arcade.test())->id == algorithm->id) choice.index = ids.size();
        choice.options.push_back(algorithm->name);
        ids.push_back(algorithm->id);
    }
    choice.choose = [ids](Session& later, std::size_t index) { swap_test_in(later, ids[index]); };
    return choice;
}

GamesTab::Field field_of(const Arcade& arcade, std::size_t index) {
    const Recording& run = arcade.runs()[index];
    const games::GameState& state = run.now();
    const bool has_pair = state.game != Game::bullets || !state.faults.empty() ||
                          !(state.battle.enemies.empty() || state.battle.bullets.empty());
    GamesTab::Field field{
        .title = index == 1 || arcade.view() == Arcade::View::repaired ? "Repaired" : "Published",
        .score = fmt::format("faults {}  score {}  lost {}  tests {}", run.fault_count(),
                             state.score, state.lost, state.tests),
        .open = {"Open in workbench", command(open_game_pair, index), has_pair},
        .drawing = drawing_of(run)};
    // The last faults of a frame are the consequences, and matter most.
    for (const games::GameFault& fault : state.faults) {
        std::erase(field.faults, "✗ " + fault.text);
        field.faults.insert(field.faults.begin(), "✗ " + fault.text);
    }
    return field;
}

Timeline game_timeline(const Arcade& arcade) {
    const Transport transport{
        arcade.playing,
        [](Session& later) { later.arcade.playing = !later.arcade.playing; },
        on_arcade(&Arcade::restart),
        step_game,
        [](Session& later, bool forwards) { later.arcade.seek_fault(forwards); },
        [](Session& later, std::size_t frame) {
            later.arcade.playing = false;
            later.arcade.seek(frame);
        }};
    const Recording& first = arcade.runs().front();
    Timeline timeline =
        timeline_of(transport, first.first_frame(), arcade.frame(), first.last_frame());
    if (const std::optional<std::size_t> goal = arcade.replaying_to()) {
        timeline.progress = fmt::format("replaying with the script: frame {} of {}",
                                        count_text(arcade.frame()), count_text(*goal));
    }
    for (const Recording& run : arcade.runs()) {
        Timeline::Lane& lane = timeline.lanes.emplace_back();
        for (std::size_t frame = run.first_frame(); frame <= run.last_frame(); ++frame) {
            if (!run.at(frame).faults.empty()) lane.faulty_frames.push_back(frame);
        }
    }
    return timeline;
}

}  // namespace

GamesTab games_tab(const Session& session) {
    const Arcade& arcade = session.arcade;
    GamesTab tab{.game = arcade.game(),
                 .test = test_choice(session),
                 .frame_milliseconds = arcade.input.dt * 1000,
                 .timeline = game_timeline(arcade)};
    add_rules(tab, arcade);
    tab.options = {
        {.label = "Automatic player",
         .command =
             [](Session& later) { later.arcade.input.automatic = !later.arcade.input.automatic; },
         .on = arcade.input.automatic},
        {.label = "Pause on a fault",
         .command =
             [](Session& later) { later.arcade.pause_on_fault = !later.arcade.pause_on_fault; },
         .on = arcade.pause_on_fault}};
    for (std::size_t index = 0; index < arcade.runs().size(); ++index)
        tab.fields.push_back(field_of(arcade, index));
    return tab;
}

}  // namespace graze::view
