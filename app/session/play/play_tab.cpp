#include "session/play/play_tab.hpp"

#include <algorithm>
#include <cstdint>

#include "session/play/level_commands.hpp"
#include "session/stored_fields.hpp"

namespace graze {

PlayTab::PlayTab(Session& session)
    : Tab(session, {"play", "Play",
                    "Why a character snags in a level, and three small games with their published "
                    "faults."}),
      level(session.jobs),
      game(session.jobs) {}

Tab::Traits PlayTab::traits() const {
    return {.plays_the_scene = shows_the_level(),
            .has_a_code_pane = shows_the_level(),
            .refits_on_resize = true,
            .moves_its_camera = true};
}

void PlayTab::enter() {
    if (shows_the_level()) return_to_level(session_);
}

void PlayTab::leave() {
    game.playing = false;
    if (level.is_hunting()) level.stop_hunt();
}

void PlayTab::turn_to(Timeline& timeline) {
    const bool is_another = std::exchange(shown_, &timeline) != &timeline;
    if (is_another && is_in_view()) {
        leave();
        session_.bench.notice = {};
        enter();
    }
    show();
}

void PlayTab::show_the_level() {
    turn_to(level);
}

void PlayTab::choose_level(bool on_course) {
    show_the_level();
    level.casting.start.reset();
    level.on_course = on_course;
    level.shows_scorecard = false;
    level.playing = true;
}

void PlayTab::choose_game(games::Game chosen) {
    if (!shows_the_level() || game.game != chosen) game.choose(chosen);
    turn_to(game);
    game.playing = game.frame() == 0;
}

void PlayTab::watch_bounce(games::Game chosen, const std::string& id) {
    const Lineup& lineup = session_.bench.lineup;
    const auto bounce = find_algorithm(id, lineup.available);
    if (!bounce) return;
    turn_to(game);
    game.watch(chosen, lineup.variant(bounce));
}

void PlayTab::steer(const Keys& keys) {
    const auto is_a_chord = [](const KeyPress& press) { return press.modifiers != plain; };
    if (std::ranges::any_of(keys.presses, is_a_chord)) return;
    if (shows_the_level() && level.shows_scorecard) return;
    shown_->steer(keys);
    if (keys.pressed(' ')) shown_->toggle_playing();
    if (keys.pressed('.')) shown_->step(true);
    if (keys.pressed(',')) shown_->step(false);
}

void PlayTab::update(double seconds) {
    // It waits behind a dialog.
    shown_->update(session_, session_.prompts.empty() ? seconds : 0);
}

void PlayTab::fit(draw::Camera& camera) const {
    if (level.is_staged()) fit_to_level(camera, level);
}

void PlayTab::click(Vec pixel) {
    if (shows_the_level()) start_level_at(session_, pixel);
}

const Question& PlayTab::question() const {
    return shows_the_level() ? questions::move() : Tab::question();
}

std::pair<PairTypes, const Question*> PlayTab::wanted_code() const {
    if (!shows_the_level()) return Tab::wanted_code();
    return {{type_of(level.stage().body), ShapeType::tiles}, &questions::move()};
}

void PlayTab::rename_code(const std::string& id, const std::string& new_id) {
    std::ranges::replace(level.mover_ids, id, new_id);
    if (game.test_id == id) game.test_id = new_id;
}

void PlayTab::forget_code(const std::string& id) {
    if (game.test_id == id) game.test_id.clear();
    // The referee would play on in its place.
    std::erase(level.mover_ids, id);
    if (level.mover_ids.empty()) level.mover_ids.emplace_back(LevelChoices::referee);
    level.lead = min(level.lead, level.mover_ids.size() - 1);
}

Command PlayTab::store(StoredFields& view, Audience audience) const {
    enum class Shown : std::uint8_t { the_level, a_game };
    std::optional shown = shows_the_level() ? Shown::the_level : Shown::a_game;
    std::optional<StoredLevel> its_level;
    std::optional<GameChoices> its_game;
    // A recovery copy that held the run would be written again in every frame.
    const bool is_own = audience == Audience::self;
    if (is_own || shows_the_level()) its_level = level.stored(!is_own);
    if (is_own || !shows_the_level()) its_game = game;

    view("play", shown, Words{"level", "game"});
    view("level", its_level, level_fields);
    view("game", its_game, game_fields);
    return [shown, its_level, its_game](Session& session) {
        PlayTab& tab = session.play;
        if (its_level) tab.level.restore(*its_level);
        if (its_game) tab.game.restore(*its_game);
        if (shown == Shown::the_level) tab.shown_ = &tab.level;
        if (shown == Shown::a_game) tab.shown_ = &tab.game;
    };
}

std::string PlayTab::left_out_of_a_link() const {
    if (!shows_the_level() || level.first_frame() == 0) return {};
    return "The run is longer than the timeline, so the link plays from the start, without your "
           "keys.";
}

}  // namespace graze
