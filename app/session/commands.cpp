#include "session/commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "graze/questions/sampling/generate.hpp"
#include "session/level_commands.hpp"
#include "state/editing.hpp"

namespace graze {
namespace {

void show_motion_example(Session& session) {
    Workbench& bench = session.bench;
    const Command restore = [question = bench.question,
                             chosen = bench.lineup.chosen](Session& later) {
        later.bench.go_back();
        later.bench.question = question;
        later.bench.lineup.chosen = chosen;
    };
    bench.visit(scene_of(bullet_and_wall(), "Bullet and wall"), true);
    bench.selected = 0;
    bench.choose("swept/end-only");
    session.clock = {6};
    session.end_motion_example = [restore, opening = bench.openings](Session& later) {
        if (later.bench.openings == opening && !later.bench.document.modified()) restore(later);
    };
}

}  // namespace

Pair bullet_and_wall() {
    return {CircleD{{0, 0}, 8}, SegmentD{{230, -120}, {280, 90}}, Vec{480, -60}};
}

void choose_tab(Session& session, Tab tab) {
    if (session.tab == tab) return;
    show_tab(session, tab);
    const bool has_motion = std::ranges::any_of(
        session.bench.scene().bodies, [](const Body& body) { return body.motion.has_value(); });
    if (tab == Tab::motion && !has_motion) show_motion_example(session);
    if (tab == Tab::games && session.arcade.frame() == 0) session.arcade.playing = true;
}

void show_tab(Session& session, Tab tab) {
    const Tab left = std::exchange(session.tab, tab);
    if (left == tab) return;
    finish_typing(session.bench);
    session.pointer.release(session.bench);
    session.hunter.cancel();
    if (session.hunt_result && !session.hunt_result->finished) session.hunt_result.reset();
    if (const Command end = std::exchange(session.end_motion_example, {})) end(session);
    if (left == Tab::games) session.arcade.playing = false;
    if (left == Tab::crowd) session.crowd.stop();
    if (left == Tab::level && session.level.is_hunting()) session.level.stop_hunt();
    if (tab == Tab::level) return_to_level(session);
    if (left == Tab::lessons) {
        Workbench& bench = session.bench;
        const bool has_nothing_to_show =
            bench.document.is_scratch() && bench.scene().bodies.empty();
        bench.verdicts_hidden = session.presenting;
        bench.document.set_scratch(false);
        if (has_nothing_to_show) bench.go_back();
    }
    if (tab != Tab::lessons && tab != Tab::workbench) session.bench.notice = {};
    // Compare and Motion look at the pair alone, which may be another by now.
    if (tab == Tab::compare || tab == Tab::motion) session.refit_view();
}

void toggle_presenting(Session& session) {
    fit(session);
    session.presenting = !session.presenting;
    session.course.hide_all = session.presenting;
    session.bench.verdicts_hidden = session.presenting;
    session.bench.notice = {};
    if (session.tab == Tab::lessons && session.course.lesson() != nullptr)
        session.course.go_to(session.bench, session.course.index());
}

void set_question(Session& session, const Question* question) {
    session.bench.question = question;
    session.bench.step = 0;
    session.bench.notice = {};
    if (session.tab == Tab::compare) session.refit_view();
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
    const Vec before = std::exchange(session.camera().size, size);
    // A view that was fitted before its size was known is fitted again, as is a lesson's.
    if (before == draw::Camera{}.size || session.tab == Tab::lessons ||
        session.tab == Tab::compare || session.tab == Tab::level || session.presenting ||
        (session.view_is_as_fitted() && length(before - size) > 12 && !session.pointer.is_down()) ||
        session.embedded)
        session.refit_view();
}

void zoom_canvas(Session& session, Vec pixel, double factor) {
    session.camera().zoom_at(pixel, factor);
}

void pan_canvas(Session& session, Vec pixels) {
    draw::Camera& camera = session.camera();
    camera.center = camera.center - camera.to_world_offset(pixels);
}

void move_pointer(Session& session, std::optional<Vec> pixel) {
    if (session.shows_a_slide()) return session.course.pad.point_at(session.camera(), pixel);
    session.pointer.move(session.bench, session.camera(), pixel, session.pointer_mode());
}

void press_pointer(Session& session, Vec pixel, bool with_shift) {
    if (session.shows_a_slide()) return session.course.pad.press(session.camera(), pixel);
    session.pointer.press(session.bench, session.camera(), pixel, with_shift,
                          session.pointer_mode());
}

void release_pointer(Session& session) {
    session.course.pad.release();
    const std::optional<Vec> click = session.pointer.release(session.bench);
    if (click && session.tab == Tab::level) return start_level_at(session, *click);
    const std::optional<MapSubject> map = session.wanted_map(0);
    if (!click || !map || !session.subject) return;
    const ActivePair active = *session.subject;
    reshape(session.bench, active.a, map->placed(session.camera().to_world(*click)).a);
    session.bench.pinned = active.b;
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
    session.sort_order = abs(session.sort_order) != column ? column : min(-session.sort_order, 0);
}

void toggle_map(Session& session) {
    MapMode& mode = session.bench.overlays.map;
    mode = mode == MapMode::off ? MapMode::verdicts : MapMode::off;
    if (session.tab == Tab::compare) session.refit_view();
    const std::optional<MapSubject> map = session.wanted_map(0);
    if (!map) return;
    // Someone who has zoomed in on a detail wants the map of that detail.
    const auto in_view = [view = session.camera().visible()](const BoxD& box) {
        return contains(view, box.min) && contains(view, box.max);
    };
    if (in_view(bounds_of(map->pair)) && !in_view(map->area_of_interest())) session.refit_view();
}

void toggle_minkowski(Session& session) {
    session.bench.overlays.minkowski = !session.bench.overlays.minkowski;
    fit(session);
}

void show_steps(Session& session, bool shown) {
    session.bench.overlays.construction = shown;
    session.bench.step = 0;
}

void step_by(Session& session, int steps) {
    if (!session.subject || !session.subject->is_asked()) return;
    if (!session.bench.overlays.construction) return show_steps(session, true);
    const Row* row = session.answers.find(session.subject->variant());
    if (row == nullptr || row->trace.empty()) return;
    const int last = static_cast<int>(row->trace.size()) - 1;
    const int current = static_cast<int>(min(session.bench.step, row->trace.size() - 1));
    session.bench.step = static_cast<std::size_t>(std::clamp(current + steps, 0, last));
}

void show_example(Session& session, const Pair& pair, const std::string& id,
                  const std::string& title) {
    // An example is one step, which the Motion tab would cut into frames.
    if (session.tab == Tab::motion) show_tab(session, Tab::workbench);
    Workbench& bench = session.bench;
    bench.visit(scene_of(pair, title));
    // For a push or a ray it matters which shape is a.
    bench.selected = 0;
    bench.choose(id);
}

void start_or_stop_hunt(Session& session) {
    session.hunt_result.reset();
    if (session.hunter.busy()) return session.hunter.cancel();
    if (!session.subject || !session.subject->is_asked()) return;
    session.hunted = session.subject->variant();
    session.hunted_on = session.bench.openings;
    session.bench.overlays.construction = false;
    session.hunter.start(
        hunt(session.hunted, {.seed = ++session.hunts, .types = types_of(session.subject->pair)}));
}

void take_hunt_result(Session& session, HuntResult result) {
    const bool worth_loading =
        result.finished && (!result.judgement.marginal || session.hunted->status == Status::flawed);
    if (worth_loading && result.example) {
        show_example(session, *result.example, session.hunted->id,
                     "Counterexample to " + session.hunted->name);
    }
    session.hunt_result = std::move(result);
    session.hunted_on = session.bench.openings;
}

void introduce_script(Session& session, const Algorithm& script) {
    Workbench& bench = session.bench;
    const bool is_a_mover = script.asks().is_about_movers();
    if (is_a_mover)
        put_mover_on_level(session, Variant(find_algorithm(script.id, bench.lineup.available)));
    if (is_a_mover && session.tab == Tab::level) return;
    // A mover is best seen at play, unless the user is already studying one frame.
    if (is_a_mover && !session.question().is_about_movers()) return show_tab(session, Tab::level);
    if (session.tab == Tab::level || (session.tab == Tab::motion && !script.asks().needs_motion() &&
                                      !script.asks().is_yes_or_no()))
        show_tab(session, Tab::workbench);
    session.neighbours.update(bench.document);
    const std::optional<ActivePair> active = active_pair(bench, script.asks(), session.neighbours);
    const Notice loaded = bench.notice;
    if (!active || !script.fits(bench.scene().pair(active->a, active->b))) {
        show_example(session, sample_pair(script.types().value()), script.id,
                     "Shapes for " + script.name);
    }
    bench.choose(script.id);
    bench.notice = loaded;
    if (session.tab != Tab::workbench || bench.overlays.map != MapMode::off) return;
    bench.overlays.map = MapMode::verdicts;
    fit(session);
}

}  // namespace graze
