#include "session/commands.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "graze/referee/rebound.hpp"
#include "graze/referee/solids/whole.hpp"
#include "session/play/level_commands.hpp"
#include "session/workbench/first_look.hpp"
#include "state/editing.hpp"

namespace graze {
namespace {

std::optional<Pair> pair_in_view(Session& session, const Question& question) {
    const Workbench& bench = session.bench;
    session.neighbours.update(bench.document);
    const std::optional<ActivePair> active = active_pair(bench, question, session.neighbours);
    return active ? std::optional(bench.scene().pair(active->a, active->b)) : std::nullopt;
}

/// A bounce is run on any pair of its shapes, but is best met with b as free as it takes it to be.
bool suits_a_first_look(const Algorithm& script, const Pair& pair) {
    return script.fits(pair) &&
           (!script.asks().is_a_bounce() || script.habits.moves_b == has_two_free_bodies(pair));
}

}  // namespace

void show_tab(Session& session, std::size_t index) {
    if (index < session.tabs.size()) session.tabs[index]->show();
}

void show_a_tab_for_any_scene(Session& session) {
    if (!session.tab->traits().shows_any_scene) session.workbench.show();
}

void toggle_presenting(Session& session) {
    fit(session);
    session.presenting = !session.presenting;
    session.bench.verdicts_hidden = session.presenting;
    session.bench.notice = {};
}

void visit_preset(Session& session, const Preset* preset) {
    session.bench.visit(preset->scene, true);
    session.bench.choose(preset->algorithm);
}

void set_question(Session& session, const Question* question) {
    if (question->is_a_bounce() && question != session.bench.question) {
        const std::optional<Pair> pair = pair_in_view(session, *question);
        if (!pair || session.bench.lineup.fitting(*pair, *question).empty())
            visit_preset(session, presets_for(*question).front());
    }
    session.bench.question = question;
    session.bench.step = 0;
    session.bench.notice = {};
}

void set_frames(Session& session, FrameClock clock) {
    session.bench.clock = clock;
    if (!clock.is_one_step()) session.bench.overlays.map = MapMode::off;
}

void supply_what_is_needed(Session& session) {
    if (!session.subject || session.subject->unfit == nullptr) return;
    const Subject subject = *session.subject;
    Workbench& bench = session.bench;
    if (subject.unfit->is_about_movers() &&
        !subject.unfit->accepts(type_of(subject.pair.a), type_of(subject.pair.b))) {
        const double unit = bench.camera.round_spacing(10);
        const BoxD below = bounds_of(subject.pair.b);
        const Vec corner =
            Vec{std::round(center_of(below).x / unit), std::floor(below.min.y / unit) - 5} * unit;
        bench.pinned.reset();
        add_bodies(bench,
                   {{"character", BoxD{corner, corner + Vec{3, 4} * unit}, Vec{2, 3} * unit}});
    } else if (subject.unfit->needs_motion()) {
        const Vec towards = (anchor_of(subject.pair.b) - anchor_of(subject.pair.a)) * 2;
        set_motion(bench, subject.a, towards == Vec{} ? Vec{100, 0} : towards);
        bench.question = subject.unfit;
    } else {
        // Slanted, and from well outside, so that it has a normal to find.
        const Vec middle = anchor_of(subject.pair.a);
        const double reach =
            max(length(size_of(bounds_of(subject.pair.a))), 8 * bench.camera.round_spacing(10));
        const auto whole = [&](Vec p) {
            return reach > 16 ? Vec{std::round(p.x), std::round(p.y)} : p;
        };
        bench.pinned.reset();
        add_bodies(bench, {{"ray", SegmentD{whole(middle + Vec{-0.8, -0.7} * reach),
                                            whole(middle + Vec{0.5, 0.35} * reach)}}});
    }
    fit(session);
}

void fit(Session& session) {
    ++session.bench.fit_requests;
}

void resize_canvas(Session& session, Vec size) {
    const Vec before = std::exchange(session.bench.camera.size, size);
    const bool is_untouched =
        session.tab->is_as_fitted() && length(before - size) > 12 && !session.pointer.is_down();
    // A view that was fitted before its size was known is fitted again.
    if (before == draw::Camera{}.size || session.tab->traits().refits_on_resize || is_untouched ||
        session.presenting || session.embedded)
        session.tab->refit();
}

void zoom_canvas(Session& session, Vec pixel, double factor) {
    session.bench.camera.zoom_at(pixel, factor);
}

void pan_canvas(Session& session, Vec pixels) {
    draw::Camera& camera = session.bench.camera;
    camera.center = camera.center - camera.to_world_offset(pixels);
}

void move_pointer(Session& session, std::optional<Vec> pixel) {
    session.tab->move_pointer(pixel);
}

void press_pointer(Session& session, Vec pixel, bool with_shift) {
    session.tab->press_pointer(pixel, with_shift);
}

void release_pointer(Session& session) {
    session.lessons.course.pad.release();
    if (const std::optional<Vec> click = session.pointer.release(session.bench))
        session.tab->click(*click);
}

void touch_partner(Session& session) {
    if (!session.subject) return;
    const ActivePair active = *session.subject;
    make_touch(session.bench, session.bench.selected == active.b ? active.a : active.b);
}

void toggle_ticked(Session& session, const std::string& id) {
    std::set<std::string>& unticked = session.bench.lineup.unticked;
    if (unticked.erase(id) == 0) unticked.insert(id);
}

void sort_table(Session& session, int column) {
    int& order = session.workbench.sort_order;
    order = abs(order) != column ? column : min(-order, 0);
}

void toggle_map(Session& session) {
    MapMode& mode = session.bench.overlays.map;
    mode = mode == MapMode::off ? MapMode::verdicts : MapMode::off;
    const std::optional<MapSubject> map = session.tab->map(0);
    if (!map) return;
    // Someone who has zoomed in on a detail wants the map of that detail.
    const Workbench& bench = session.bench;
    if (bench.shows_all_of(bounds_of(map->pair)) && !bench.shows_all_of(map->area_of_interest()))
        session.tab->refit();
}

void toggle_minkowski(Session& session) {
    const std::optional<Subject>& subject = session.subject;
    if (!session.bench.overlays.minkowski && subject &&
        has_a_solid(subject->pair.a, subject->pair.b))
        return session.bench.tell("The Minkowski difference is drawn only for two convex shapes.");
    session.bench.overlays.minkowski = !session.bench.overlays.minkowski;
    fit(session);
}

void show_steps(Session& session, bool shown) {
    session.bench.overlays.construction = shown;
    session.bench.step = 0;
}

void step_by(Session& session, int steps) {
    if (session.chosen() == nullptr) return;
    if (!session.bench.overlays.construction) return show_steps(session, true);
    const Row* row = session.answers.find(*session.chosen());
    if (row == nullptr || row->trace.empty()) return;
    const int last = static_cast<int>(row->trace.size()) - 1;
    const int current = static_cast<int>(min(session.bench.step, row->trace.size() - 1));
    session.bench.step = static_cast<std::size_t>(std::clamp(current + steps, 0, last));
}

void show_example(Session& session, const Pair& pair, const std::string& id,
                  const std::string& title) {
    Workbench& bench = session.bench;
    bench.visit(scene_of(pair, title));
    // For a push or a ray it matters which shape is a.
    bench.selected = 0;
    bench.choose(id);
}

void introduce_script(Session& session, const std::shared_ptr<const Algorithm>& script,
                      bool is_fresh) {
    Workbench& bench = session.bench;
    if (script->asks().is_about_movers()) {
        put_mover_on_level(session, Variant(find_algorithm(script->id, bench.lineup.available)));
        if (session.tab->traits().plays_the_scene) return;
        // Whoever has opened a level wants to see it played.
        const bool has_a_level = !bench.document.path().empty() &&
                                 std::ranges::any_of(bench.scene().bodies, [](const Body& body) {
                                     return is_solid(body.shape);
                                 });
        if (!session.tab->question().is_about_movers() && (has_a_level || !is_fresh))
            return session.play.show_the_level();
    }
    const Notice loaded = std::exchange(bench.notice, {});
    if (session.tab->traits().plays_the_scene) session.workbench.show();
    const std::optional<Pair> pair = pair_in_view(session, script->asks());
    if (!pair || !suits_a_first_look(*script, *pair)) {
        show_example(session, plain_pair_for(*script), script->id, "Shapes for " + script->name);
    }
    bench.choose(script->id);
    bench.notice = loaded;
    bench.is_table_folded = true;
    session.workbench.wants_a_first_look = is_fresh && session.workbench.is_in_view();
    if (!session.workbench.is_in_view() || session.workbench.cuts_the_move() ||
        bench.overlays.map != MapMode::off)
        return;
    bench.overlays.map = MapMode::verdicts;
    fit(session);
}

}  // namespace graze
