#include <fmt/format.h>

#include <optional>
#include <string>
#include <vector>

#include "graze/referee/solids/whole.hpp"
#include "session/code/coding.hpp"
#include "state/editing.hpp"
#include "view/parts.hpp"

namespace graze::view {
namespace {

Shapes shapes_of(const Session& session) {
    Shapes shapes{.count = session.bench.scene().bodies.size(), .selected = session.bench.selected};
    for (const ShapeType type : {ShapeType::box, ShapeType::circle, ShapeType::segment,
                                 ShapeType::point, ShapeType::capsule, ShapeType::polygon,
                                 ShapeType::obb, ShapeType::outline, ShapeType::tiles}) {
        std::string label(noun_for(type));
        label[0] = static_cast<char>(label[0] - 'a' + 'A');
        shapes.adders.push_back({label, on_bench(add_shape, type)});
    }
    shapes.row = [&session](std::size_t index) {
        const Workbench& bench = session.bench;
        const bool meets = session.neighbours.meets_something(index) && !bench.verdicts_hidden;
        Shapes::Row row{
            .name = (meets ? "● " : "○ ") + bench.scene().label(index),
            .hint = fmt::format(
                "A {}. A filled dot means that it meets another shape. Shift+click pins it.",
                noun_for(type_of(bench.scene().bodies[index].shape)))};
        if (session.subject && index == session.subject->a) row.role = "a";
        if (session.subject && index == session.subject->b) row.role = "b";
        if (index == bench.pinned) row.role += " pinned";
        return row;
    };
    return shapes;
}

std::vector<Button> brushes_for(const Workbench& bench) {
    std::vector<Button> brushes;
    const auto add = [&](const char* label, Tiles::Kind kind, const char* tip) {
        const bool on = bench.brush == kind;
        const auto pick = [kind, on](Session& later) {
            later.bench.brush = on ? std::nullopt : std::optional(kind);
        };
        brushes.push_back(toggle(label, pick, on, tip));
    };
    add("Full", Tiles::full, "Paints full tiles. The grid grows as it needs to.");
    add(" / ", Tiles::rising, "Paints slopes that rise to the right.");
    add(" \\ ", Tiles::falling, "Paints slopes that fall to the right.");
    add("Platform", Tiles::platform, "Paints one-way platforms, which are solid only from above.");
    add("Erase", Tiles::empty, "Rubs tiles out.");
    return brushes;
}

void add_actions(Inspector& inspector, const Session& session, const Body& body) {
    const std::optional<Subject>& subject = session.subject;
    const std::size_t partner = !subject                       ? 0
                                : subject->a == inspector.body ? subject->b
                                                               : subject->a;
    inspector.actions = {
        {"Duplicate", on_bench(duplicate_selected)},
        {"Delete", on_bench(delete_selected)},
        {"Touch", touch_partner, "Moves it until it touches its partner exactly (T).",
         subject.has_value()},
        {"Join", on_bench(join_with, partner), "Makes one solid of it and its partner.",
         subject.has_value()}};
    const ShapeType type = type_of(body.shape);
    if (type == ShapeType::compound)
        inspector.actions.push_back({"Split into its parts", on_bench(split_selected)});
    if (type == ShapeType::outline)
        inspector.actions.push_back({"Add a hole", on_bench(add_hole, inspector.body)});
    if (type == ShapeType::tiles) inspector.brushes = brushes_for(session.bench);
}

std::optional<Inspector> inspector_of(const Session& session) {
    const Workbench& bench = session.bench;
    if (!bench.selected) return std::nullopt;
    const std::size_t index = *bench.selected;
    const Body& body = bench.scene().bodies[index];
    // While a box's angle is typed it turns into a rotated box, and the field must stay where it
    // is.
    const bool typing = bench.typing && bench.typing->body == index &&
                        type_of(bench.typing->original.shape) != type_of(body.shape);
    Inspector inspector{index, fmt::format("Selected {}", noun_for(type_of(body.shape))), body.name,
                        numbers_of(typing ? bench.typing->original : body)};
    const std::optional<Vec> toggled =
        body.motion ? std::nullopt : std::optional(Vec{bench.camera.round_spacing(120), 0});
    inspector.options = {
        toggle("Moves", on_bench(set_motion, index, toggled), body.motion.has_value(),
               "Gives it a motion over one step, for the Sweep, Move and Bounce questions."),
        toggle("One-way", on_bench(toggle_one_way, index), body.one_way.has_value(),
               "A mover can jump up through it, and then stand on it.")};
    add_actions(inspector, session, body);
    return inspector;
}

Choice precision_choice(const Session& session) {
    Choice choice;
    const auto offer = [&](const char* label, std::optional<Precision> precision) {
        choice.add(
            label, [precision](Session& later) { later.bench.lineup.precision = precision; },
            session.bench.lineup.precision == precision);
    };
    offer("Original precision", std::nullopt);
    offer("All in float", Precision::float32);
    offer("All in double", Precision::float64);
    return choice;
}

std::optional<Choice> rival_choice(const Session& session) {
    const std::optional<MapSubject> map = session.tab->map(0);
    if (!map) return std::nullopt;
    const auto use = [](Session& later, MapMode mode, const std::string& rival) {
        later.bench.overlays.map = mode;
        later.bench.overlays.rival = rival;
    };
    Choice choice;
    choice.add("against the referee", command(use, MapMode::verdicts, ""));
    if (map->variant->runner->capabilities().both_precisions) {
        choice.add("float against double", command(use, MapMode::disagreement, ""),
                   map->rival.has_value());
    }
    for (const Variant& other : session.subject.value().variants) {
        if (other.algorithm == map->variant.algorithm) continue;
        choice.add("against " + other->name, command(use, MapMode::disagreement, other->id),
                   other == map->rival);
    }
    return choice;
}

std::vector<Variant> on_stage(const Session& session) {
    std::vector<Variant> shown = session.subject.value().variants;
    std::erase_if(shown, [&](const Variant& variant) {
        return !session.embedded ||
               std::ranges::count(session.workbench.embedded_verdicts, variant->id) == 0;
    });
    return shown.empty() ? std::vector{session.subject.value().variant()} : shown;
}

}  // namespace

WorkbenchSnapshot content_of(const WorkbenchTab& workbench, const Session& session, double weight) {
    const bool is_a_sweep = workbench.has_frames() && session.chosen() != nullptr;
    draw::Drawing ghosts;
    if (is_a_sweep && workbench.cuts_the_move()) ghosts = ghosts_of(session);
    WorkbenchSnapshot tab{.canvas = main_canvas(session, weight, std::move(ghosts)),
                          .status = editing_status(session)};
    if (is_a_sweep && !session.embedded) tab.sweep = sweep_of(session);
    if (session.presenting || session.embedded) {
        const std::optional<Invitation> invitation = invitation_of(session);
        tab.stage =
            invitation ? Stage{invitation->title} : stage_of(session, on_stage(session), false);
        return tab;
    }

    tab.shapes = shapes_of(session);
    tab.inspector = inspector_of(session);
    tab.precision = precision_choice(session);
    tab.tools = {
        toggle("Error map", toggle_map, session.bench.overlays.map != MapMode::off,
               "Tries the chosen algorithm with a in every place, and colours each place by the "
               "verdict (M)."),
        toggle("Your code", toggle_code_pane, session.scripts.pane_is_open,
               "Paste or type your own function, and see where it is wrong (E).")};
    // The View menu turns it on.
    if (session.bench.overlays.minkowski) {
        const bool is_drawn =
            session.subject && !has_a_solid(session.subject->pair.a, session.subject->pair.b);
        const char* tip = is_drawn ? "Every point of a, less every point of b. It holds the origin "
                                     "exactly when the shapes meet (K)."
                                   : "It is drawn only for two convex shapes.";
        tab.tools.push_back(toggle("Minkowski difference", toggle_minkowski, is_drawn, tip));
    }
    tab.code = code_pane(session);
    tab.rival = rival_choice(session);
    tab.results = results_of(session);
    return tab;
}

}  // namespace graze::view
