#include <array>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "graze/text/format.hpp"
#include "view/parts.hpp"

namespace graze::view {
namespace {

/// A command that calls a member of the timeline in view.
template <class Action, class... Arguments>
Command on_timeline(Action action, Arguments... arguments) {
    return [=](Session& session) { std::invoke(action, session.play.timeline(), arguments...); };
}

TimelineSnapshot timeline_of(const Timeline& timeline) {
    TimelineSnapshot shown{
        .transport = {{timeline.playing ? "Pause" : "Play", on_timeline(&Timeline::toggle_playing)},
                      {"Restart", on_timeline(&Timeline::restart)},
                      {"Rewind", on_timeline(&Timeline::seek, std::size_t{0})},
                      {"◀ Frame", on_timeline(&Timeline::step, false)},
                      {"Frame ▶", on_timeline(&Timeline::step, true)},
                      {"◀ Fault", on_timeline(&Timeline::seek_fault, false)},
                      {"Fault ▶", on_timeline(&Timeline::seek_fault, true)}},
        .progress =
            fmt::format("{}frame {} of {}", timeline.replaying_to() ? "replaying: " : "",
                        count_text(timeline.frame()),
                        count_text(timeline.replaying_to().value_or(timeline.last_frame()))),
        .first_frame = timeline.first_frame(),
        .frame = timeline.frame(),
        .last_frame = timeline.last_frame()};
    for (std::vector<std::size_t>& frames : timeline.faulty_frames())
        shown.lanes.push_back({std::move(frames)});
    return shown;
}

std::vector<Button> things_to_play(const PlayTab& tab) {
    const auto level = [&tab](const char* label, bool on_course, const char* tip) {
        return toggle(label, on_tab(&Session::play, &PlayTab::choose_level, on_course),
                      tab.shows_the_level() && tab.level.on_course == on_course, tip);
    };
    std::vector<Button> buttons{
        level("Obstacle course", true, "Each part of it trips up some mover."),
        level("Your level", false,
              "The scene in the Workbench. Or drop a Tiled, LDtk or Godot level here.")};
    for (const games::Game game : games::all_games) {
        buttons.push_back(toggle(title_of(game),
                                 on_tab(&Session::play, &PlayTab::choose_game, game),
                                 !tab.shows_the_level() && tab.game.game == game));
    }
    return buttons;
}

std::string keys_of(const PlayTab& tab) {
    if (tab.shows_the_level()) {
        return tab.level.physics.is_top_down ? "Arrow keys or WASD walk."
                                             : "Arrow keys or WASD run and jump.";
    }
    constexpr std::array of_games{
        "W and S move the paddle.", "A and S move the paddle.",
        "A and D move; X, C and S fire. C beats X, S beats C, X beats S."};
    return of_games.at(static_cast<std::size_t>(tab.game.game));
}

}  // namespace

std::vector<Button> play_options(const Timeline& timeline, bool is_automatic,
                                 Command toggle_automatic) {
    const Command toggle_pausing = [](Session& later) {
        bool& pauses = later.play.timeline().pause_on_fault;
        pauses = !pauses;
    };
    return {toggle("Automatic player", std::move(toggle_automatic), is_automatic,
                   "The keys take over."),
            toggle("Pause on a fault", toggle_pausing, timeline.pause_on_fault)};
}

PlaySnapshot content_of(const PlayTab& tab, const Session& session, double weight) {
    PlaySnapshot play{
        .choices = things_to_play(tab),
        .timeline = timeline_of(tab.timeline()),
        .status = {.hint = keys_of(tab) + " Space plays and pauses; comma and full stop step."}};
    if (!tab.shows_the_level()) {
        play.shown = game_of(session);
        return play;
    }
    play.shown = level_of(session, weight);
    for (std::size_t walker = 0; walker < play.timeline.lanes.size(); ++walker)
        play.timeline.lanes[walker].role = role_of_walker(walker);
    return play;
}

}  // namespace graze::view
