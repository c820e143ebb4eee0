#include <string>

#include <fmt/format.h>

#include "graze/code/run/code_reading.hpp"
#include "graze/play/games/game_figure.hpp"
#include "view/parts.hpp"

namespace graze::view {
namespace {

void add_rules(GameSnapshot& tab, const PlayedGame& played) {
    using Shown = GameChoices::Shown;
    const auto view = [&played](const char* label, Shown shown) {
        return toggle(
            label, [shown](Session& later) { later.play.game.shown = shown; },
            shown == played.shown);
    };
    tab.views = {view("Published", Shown::published), view("Repaired", Shown::repaired),
                 view("Both", Shown::both)};
    const bool repaired = played.shown != Shown::published;
    for (const games::RepairInfo& info : repairs_for(played.game)) {
        const Command flip = [repair = info.repair](Session& later) {
            if (later.play.game.repairs.erase(repair) == 0) later.play.game.repairs.insert(repair);
        };
        tab.repairs.push_back({std::string(info.name), flip, std::string(info.effect), repaired,
                               repaired && played.repairs.contains(info.repair)});
    }
    for (const games::Demonstration& demonstration : games::demonstrations()) {
        if (demonstration.setup.game != played.game) continue;
        tab.demonstrations.push_back(
            {std::string(demonstration.title),
             [demonstration](Session& later) { later.play.game.demonstrate(demonstration); },
             std::string(demonstration.fault ? sentence_for(*demonstration.fault) : "")});
    }
}

Choice test_choice(const PlayedGame& played, const Lineup& lineup) {
    Choice choice;
    const auto use = [](Session& later, const std::string& id) { later.play.game.test_id = id; };
    choice.add("The rules' own test", command(use, ""));
    for (const auto& algorithm : lineup.available) {
        if (can_swap_in(*algorithm, played.game) && code::is_judged(*algorithm)) {
            const char* kind = algorithm->asks().is_a_bounce() ? "Bounce: " : "";
            choice.add(kind + algorithm->name, command(use, algorithm->id),
                       played.test_id == algorithm->id);
        }
    }
    return choice;
}

GameSnapshot::Field field_of(const PlayedGame& played, std::size_t index) {
    const games::Run& run = played.recording().now().runs[index];
    const bool has_pair = run.game != games::Game::bullets || !run.faults.empty() ||
                          !(run.battle.enemies.empty() || run.battle.bullets.empty());
    GameSnapshot::Field field{
        .title =
            index == 1 || played.shown == GameChoices::Shown::repaired ? "Repaired" : "Published",
        .score = fmt::format("faults {}  score {}  lost {}  tests {}", run.faults_so_far, run.score,
                             run.lost, run.tests),
        .open = {"Open in workbench", command(open_game_pair, index), "", has_pair},
        .drawing = drawing_of(played.recording(), index)};
    const games::Run* latest = &run;
    if (const games::Rules& rules = played.rules()[index]; rules.has_own_bounce()) {
        field.title = rules.test.value()->name;
        // Watching one stops a little after its fault.
        const std::size_t oldest =
            played.frame() - min<std::size_t>(20, played.frame() - played.first_frame());
        for (std::size_t at = played.frame(); at > oldest && latest->faults.empty(); --at)
            latest = &played.recording().at(at).runs[index];
    }
    // The last faults of a frame are the consequences, and matter most.
    for (const games::GameFault& fault : latest->faults) {
        std::erase(field.faults, "✗ " + fault.text);
        field.faults.insert(field.faults.begin(), "✗ " + fault.text);
    }
    return field;
}

}  // namespace

GameSnapshot game_of(const Session& session) {
    const PlayedGame& played = session.play.game;
    GameSnapshot tab{.game = played.game, .test = test_choice(played, session.bench.lineup)};
    add_rules(tab, played);
    tab.options = play_options(played, played.input.automatic, [](Session& later) {
        later.play.game.input.automatic = !later.play.game.input.automatic;
    });
    tab.frame_time = {"frame time %.0f ms",
                      played.input.dt * 1000,
                      {1, 250},
                      [](Session& later, double value) { later.play.game.input.dt = value / 1000; },
                      "Longer frames make longer steps."};
    for (std::size_t index = 0; index < played.rules().size(); ++index)
        tab.fields.push_back(field_of(played, index));
    return tab;
}

}  // namespace graze::view
