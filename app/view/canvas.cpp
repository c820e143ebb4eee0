#include <fmt/format.h>

#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include "graze/figures/composition.hpp"
#include "graze/geometry/solid.hpp"
#include "view/parts.hpp"

namespace graze::view {
namespace {

using draw::Role;

Focus focus_of(const Session& session, const CanvasOptions& options) {
    const Subject& subject = session.subject.value();
    const Workbench& bench = session.bench;
    Focus focus{subject.a, subject.b, subject.pair, subject.question,
                bench.pinned == subject.b && !bench.document.is_scratch()};
    focus.minkowski = bench.overlays.minkowski && !options.compact;
    if (bench.figures_hidden()) return focus;
    focus.exact = subject.exact;
    if (options.variant == nullptr) return focus;
    focus.map = session.tab->map(options.pane);
    const Row* row = session.answers.find(*options.variant);
    if (row == nullptr) return focus;
    if (row->judgement && !bench.verdicts_hidden) {
        focus.answer = {row->pair, *row->judgement, row->verdict, (*options.variant)->skin,
                        row->aftermath};
    }
    if (options.construction) {
        focus.trace = &row->trace;
        focus.step = options.compact ? Workbench::last_step : bench.step;
        focus.most_step_labels = options.compact || session.presenting ? 3 : 16;
    }
    return focus;
}

draw::Drawing handles_for(const Session& session) {
    draw::Drawing marks;
    const Workbench& bench = session.bench;
    if (!bench.selected) return marks;
    const std::optional<Grip>& hovered = session.pointer.hovered();
    if (bench.is_painting()) {
        const Tiles& tiles = *form_in<Tiles>(bench.scene().bodies[*bench.selected].shape);
        const Vec from =
            session.bench.camera.to_world(session.pointer.pixel().value_or(Vec{})) - tiles.origin;
        const Vec corner = tiles.origin + Vec{std::floor(from.x / tiles.size.x) * tiles.size.x,
                                              std::floor(from.y / tiles.size.y) * tiles.size.y};
        if (hovered) {
            marks.push_back(
                {draw::outline_of(BoxD{corner, corner + tiles.size}), {Role::current, 2, 0.15}});
        }
        return marks;
    }
    for (const Grip& handle : handles_of(bench, bench.camera)) {
        using Part = Grip::Part;
        const bool lit = hovered && hovered->body == handle.body && hovered->part == handle.part &&
                         hovered->index == handle.index;
        const bool round = handle.part == Part::rotation || handle.part == Part::motion ||
                           handle.part == Part::new_vertex;
        const double size = handle.part == Part::new_vertex ? 2.5 : 3.5 + (round ? 1.5 : 0);
        // A stalk ties the handle to the shape that it turns.
        if (handle.part == Part::rotation) {
            const Vec foot =
                contact_of(bench.scene().bodies[handle.body].shape, PointD{handle.at}).point_a;
            marks.push_back({draw::outline_of(SegmentD{foot, handle.at}), {Role::first, 1}});
        }
        marks.push_back({draw::Dot{handle.at, size + (lit ? 1.5 : 0), !round},
                         {Role::first, 1.5, lit ? 1.0 : 0.0}});
    }
    return marks;
}

void add_map(Canvas& canvas, const Session& session, const CanvasOptions& options) {
    const LiveMap& map = session.maps[options.pane];
    if (!map.subject()) return;
    if (map.picture().areas && !options.compact)
        canvas.legend = legend_of(*map.subject(), *map.picture().areas);
    // Large type makes a large legend, so it keeps to the errors.
    if (session.presenting || session.embedded || canvas.camera.size.x < 480 * options.weight) {
        std::erase_if(canvas.legend, [](const LegendLine& line) {
            return swatch_of(line.cell).stripes == Swatch::Stripes::none;
        });
    }
    const bool slow = map.busy() && map.subject()->is_foreign() && !map.picture().areas;
    if (!slow && map.failure().empty()) return;
    const Vec top = canvas.camera.to_world({canvas.camera.size.x / 2, 18 * options.weight});
    const char* news = slow ? "Working on the map…"
                       : map.timed_out()
                           ? "The code got stuck, so the map stopped. Hunt finds the pair."
                           : "The map stopped, since the code gave no answer.";
    canvas.handles.push_back({draw::Label{top, news, draw::Label::Place::pinned},
                              {slow ? Role::text : Role::missed, 0, 0.9}});
}

std::string hint_for(const Session& session) {
    if (session.pointer_mode() == Pointer::Mode::map && !session.bench.is_painting() &&
        !session.pointer.is_down()) {
        const bool is_ray = session.tab->question().mapped_part() == Moving::end_of_a;
        return fmt::format("Click to put {} there.", is_ray ? "the ray's end" : "the blue shape");
    }
    const std::optional<Grip>& hovered = session.pointer.hovered();
    return std::string(hovered ? hovered->hint()
                               : "The wheel zooms, a drag pans, and Home fits the view.");
}

}  // namespace

Canvas canvas_of(const Session& session, CanvasOptions options) {
    const Workbench& bench = session.bench;
    const std::optional<Grip>& hovered = session.pointer.hovered();
    Composition parts{.raster = session.maps[options.pane].picture().raster,
                      .extra = std::move(options.extra),
                      .bounds = session.neighbours.bounds(),
                      .selected = bench.selected,
                      .lit = hovered ? std::optional(hovered->body) : std::nullopt,
                      .compact = options.compact,
                      .weight = options.weight};
    if (!bench.verdicts_hidden) {
        parts.meets = [&session](std::size_t body) {
            return session.neighbours.meets_something(body);
        };
    }
    if (session.subject) parts.focus = focus_of(session, options);

    Canvas canvas{.camera = session.bench.camera,
                  .drawing = compose(bench.scene(), session.bench.camera, parts),
                  .handles = handles_for(session),
                  .hint = hint_for(session)};
    if (hovered) {
        canvas.cursor =
            hovered->part == Grip::Part::body ? Canvas::Cursor::hand : Canvas::Cursor::move;
    }
    add_map(canvas, session, options);
    return canvas;
}

Canvas main_canvas(const Session& session, double weight, draw::Drawing extra) {
    return canvas_of(session, {.variant = session.chosen(),
                               .construction = session.bench.overlays.construction,
                               .extra = std::move(extra),
                               .weight = weight});
}

}  // namespace graze::view
