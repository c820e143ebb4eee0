#include "state/arcade.hpp"

namespace graze {

using games::Recording;
using games::Rules;

std::vector<Rules> Arcade::rules_in_view() const {
    if (view_ == View::both) return {{{}, test_}, {repairs_}};
    return {{view_ == View::repaired ? repairs_ : std::set<games::Repair>{}, test_}};
}

void Arcade::choose_game(games::Game game) {
    setup_.game = game;
    repairs_ = Rules::repaired(game).repairs;
    test_.reset();
    input.dt = usual_frame_time(game);
    restart();
}

void Arcade::restart() {
    setup_ = {setup_.game};
    runs_.clear();
    for (Rules& rules : rules_in_view()) runs_.emplace_back(setup_, std::move(rules));
    stop_at_.reset();
    owed_ = 0;
}

void Arcade::demonstrate(const games::Demonstration& demonstration) {
    choose_game(demonstration.setup.game);
    input = demonstration.input;
    const bool repaired = !demonstration.rules.repairs.empty();
    if (repaired) repairs_ = demonstration.rules.repairs;
    if (view_ != View::both) view_ = repaired ? View::repaired : View::published;
    runs_ = {record(demonstration)};
    replay();
    const std::size_t fault = frame();
    seek(fault - min(fault, static_cast<std::size_t>(1.5 / input.dt)));
    if (!demonstration.fault.empty()) stop_at_ = fault;
    playing = true;
}

void Arcade::replay() {
    std::vector<Recording> runs;
    for (Rules& rules : rules_in_view()) runs.push_back(runs_.front().replayed(std::move(rules)));
    runs_ = std::move(runs);
}

void Arcade::set_view(View view) {
    view_ = view;
    replay();
}

void Arcade::set_repair(games::Repair repair, bool on) {
    repairs_.erase(repair);
    if (on) repairs_.insert(repair);
    replay();
}

void Arcade::set_test(std::optional<Variant> test) {
    std::swap(test_, test);
    try {
        replay();
    } catch (...) {
        test_ = std::move(test);
        throw;
    }
}

void Arcade::pass_time(double seconds) {
    // After a stall it is better to lose time than to race.
    owed_ = playing ? min(owed_ + seconds, input.dt + 0.05) : 0;
    while (playing) {
        const double dt = runs_.front().recorded_input().value_or(input).dt;
        if (owed_ < min(dt, input.dt)) return;
        owed_ -= dt;
        step();
    }
}

void Arcade::step() {
    const std::optional<games::FrameInput> recorded = runs_.front().recorded_input();
    const bool replaying = recorded && input.steer == 0 && !input.fire &&
                           recorded->dt == input.dt && recorded->automatic == input.automatic;
    const std::size_t next = frame() + 1;
    const bool was_playing = std::exchange(playing, false);  // It stays paused if a script fails.
    bool faulted = false;
    for (Recording& run : runs_) {
        if (replaying) {
            run.seek(next);
        } else {
            run.play(input);
        }
        faulted = faulted || !run.now().faults.empty();
    }
    input.fire.reset();
    playing = was_playing && !(faulted && pause_on_fault) && stop_at_ != next;
    if (stop_at_ <= next) stop_at_.reset();
}

void Arcade::seek(std::size_t frame) {
    for (Recording& run : runs_) run.seek(frame);
}

}  // namespace graze
