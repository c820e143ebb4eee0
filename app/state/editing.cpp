#include "state/editing.hpp"

#include <fmt/format.h>

#include <unordered_set>

#include "graze/io/input_error.hpp"
#include "graze/questions/sampling/random_solids.hpp"
#include "graze/referee/referee.hpp"
#include "graze/referee/solids/outline.hpp"
#include "graze/referee/touch.hpp"
#include "graze/scene/shape_json.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"
#include "state/vertices.hpp"

namespace graze {
namespace {

Shape starting_shape(ShapeType type, double unit) {
    const auto at = [unit](double x, double y) { return Vec{x, y} * unit; };
    switch (type) {
        case ShapeType::point: return PointD{};
        case ShapeType::segment: return SegmentD{at(-6, 3), at(6, -3)};
        case ShapeType::box: return BoxD{at(-5, -3), at(5, 3)};
        case ShapeType::circle: return CircleD{{}, 4 * unit};
        case ShapeType::capsule: return CapsuleD{at(-4, 1), at(4, -1), 2 * unit};
        case ShapeType::obb: return ObbD{{}, at(6, 2), 30};
        case ShapeType::outline:
            return outline_shape({{at(-6, -4), at(-2, -4), at(-2, 1), at(2, 1), at(2, -4),
                                   at(6, -4), at(6, 5), at(-6, 5)}})
                .shape.value();
        case ShapeType::tiles:
            return tiles_shape(
                tiles_from_rows({".......#", "....../#", "########"}, 2 * unit, at(-8, -3)));
        case ShapeType::compound:
        case ShapeType::polygon: break;
    }
    return PolygonD{{at(-5, -1), at(0, -5), at(5, -2), at(3, 4), at(-3, 4)}};
}

std::optional<std::string> problem_in(const Body& body) {
    const std::optional<std::string> problem = problem_with(body.shape);
    return problem || !body.motion ? problem : problem_with(PointD{*body.motion});
}

/// The body with the typed number in it, or why that cannot be.
std::variant<Body, std::string> outcome_of(const Typing& typing) {
    const std::optional<double> value = parse_number(trimmed(typing.text));
    if (!value) return json_quoted(typing.text) + " is not a number such as -12.5 or 1e-7";
    if (typing.id.key == "size" && *value < 0) return "a size cannot be negative";
    if (!std::isfinite(*value)) return "a number must be finite";
    try {
        Body body = with_number(typing.original, typing.id, *value);
        if (std::optional<std::string> problem = problem_in(body)) return std::move(*problem);
        return body;
    } catch (const InputError& error) {
        return error.what();
    }
}

template <class Change>
void change_vertices(Workbench& bench, std::size_t body, const Change& change) {
    const std::vector<Body>& bodies = bench.scene().bodies;
    if (body >= bodies.size() || !rings_of(bodies[body].shape)) return;
    try {
        reshape(bench, body, change(bodies[body].shape));
    } catch (const InputError& error) {
        bench.refuse_change(error.what());
    }
}

/// A compound gives its own parts, so that joining makes no deep nest.
std::vector<Piece> parts_of(const Body& body) {
    const auto* compound = form_in<Compound>(body.shape);
    std::vector<Piece> parts =
        compound != nullptr ? compound->parts : std::vector<Piece>{{body.shape}};
    for (Piece& part : parts) part.one_way = part.one_way ? part.one_way : body.one_way;
    return parts;
}

void after_history_moved(Workbench& bench, std::optional<std::size_t> affected,
                         std::size_t old_count) {
    const std::size_t count = bench.scene().bodies.size();
    if (count != old_count) bench.pinned.reset();
    if (affected) bench.select(*affected);
    if (bench.selected >= count)
        bench.selected = count > 0 ? std::optional(count - 1) : std::nullopt;
}

}  // namespace

bool amend_selected(Workbench& bench, Body body) {
    if (!bench.selected) return false;
    if (const std::optional<std::string> problem = problem_in(body)) {
        bench.refuse_change(*problem);
        return false;
    }
    if (bench.notice.is_problem) bench.notice = {};
    bench.document.amend(*bench.selected, std::move(body));
    return true;
}

void add_bodies(Workbench& bench, std::vector<Body> bodies) {
    if (bodies.empty()) return;
    std::unordered_set<std::string> taken;
    for (const Body& body : bench.scene().bodies) taken.insert(body.name);
    std::size_t number = 2;
    for (Body& body : bodies) {
        if (const auto problem = problem_with(body.shape))
            return bench.complain("Not added: " + *problem + '.');
        std::string stem =
            body.name.empty() ? std::string(noun_for(type_of(body.shape))) : body.name;
        body.name = stem;
        const std::size_t space = stem.find_last_not_of("0123456789");
        if (space != std::string::npos && stem[space] == ' ') stem.erase(space);
        while (!taken.insert(body.name).second) body.name = fmt::format("{} {}", stem, number++);
    }
    const std::size_t index = bench.scene().bodies.size();
    bench.document.replace(index, 0, std::move(bodies));
    bench.selected = index;
}

void add_shape(Workbench& bench, ShapeType type) {
    const double unit = bench.camera.round_spacing(5);
    const Vec middle = bench.camera.center / unit;
    const Shape shape = translated(starting_shape(type, unit),
                                   Vec{std::round(middle.x), std::round(middle.y)} * unit);
    // Tries places round the middle of the view, so that it does not land on another shape.
    const auto is_free = [&bench](const Shape& candidate) {
        const std::vector<Body>& bodies = bench.scene().bodies;
        return bodies.size() > 1000 || std::ranges::none_of(bodies, [&](const Body& body) {
                   return boxes_meet(bounds_of(body.shape), bounds_of(candidate));
               });
    };

    const auto cascade = static_cast<double>(bench.scene().bodies.size() % 8);
    Shape best = translated(shape, Vec{cascade, cascade} * unit);
    double nearest = HUGE_VAL;
    for (int row = -6; row <= 6; ++row) {
        for (int column = -6; column <= 6; ++column) {
            const Vec offset = Vec{4.0 * column, 4.0 * row} * unit;
            const Shape candidate = translated(shape, offset);
            if (length(offset) >= nearest || !bench.shows_all_of(bounds_of(candidate)) ||
                !is_free(candidate))
                continue;
            nearest = length(offset);
            best = candidate;
        }
    }
    add_bodies(bench, {{"", best}});
    bench.brush.reset();
}

void duplicate_selected(Workbench& bench) {
    if (!bench.selected) return;
    Body copy = bench.scene().bodies[*bench.selected];
    const double offset = bench.camera.round_spacing(16);
    copy.shape = translated(copy.shape, {offset, offset});
    add_bodies(bench, {std::move(copy)});
}

void delete_selected(Workbench& bench) {
    if (!bench.selected) return;
    const std::size_t count = bench.scene().bodies.size();
    bench.document.replace(*bench.selected, 1, {});
    after_history_moved(bench, std::nullopt, count);
}

void nudge_selected(Workbench& bench, Vec on_screen) {
    if (!bench.selected) return;
    const Vec offset{on_screen.x, bench.scene().y_up ? -on_screen.y : on_screen.y};
    reshape(bench, *bench.selected,
            translated(bench.scene().bodies[*bench.selected].shape, offset));
}

void reshape(Workbench& bench, std::size_t body, Shape shape) {
    bench.select(body);
    Body changed = bench.scene().bodies[body];
    changed.shape = std::move(shape);
    amend_selected(bench, std::move(changed));
    bench.document.commit();
}

void set_motion(Workbench& bench, std::size_t body, std::optional<Vec> motion) {
    if (body >= bench.scene().bodies.size()) return;
    Body changed = bench.scene().bodies[body];
    changed.motion = motion;
    bench.select(body);
    if (!amend_selected(bench, std::move(changed))) return;
    bench.document.commit();
    if (motion && !bench.question->needs_motion()) bench.question = &questions::sweep();
    const bool anything_moves = std::ranges::any_of(
        bench.scene().bodies, [](const Body& other) { return other.motion.has_value(); });
    if (!anything_moves && bench.question->needs_motion()) bench.question = &questions::overlap();
}

void remove_vertex(Workbench& bench, std::size_t body, std::size_t vertex) {
    change_vertices(bench, body,
                    [vertex](const Shape& shape) { return without_vertex(shape, vertex); });
}

void add_hole(Workbench& bench, std::size_t body) {
    change_vertices(bench, body, with_a_hole);
}

void toggle_one_way(Workbench& bench, std::size_t body) {
    if (body >= bench.scene().bodies.size()) return;
    Body changed = bench.scene().bodies[body];
    changed.one_way =
        changed.one_way ? std::nullopt : std::optional(Vec{0, bench.scene().y_up ? 1.0 : -1.0});
    bench.document.replace(body, 1, {std::move(changed)});
}

void join_with(Workbench& bench, std::size_t partner) {
    const std::vector<Body>& bodies = bench.scene().bodies;
    if (!bench.selected || partner >= bodies.size() || partner == bench.selected) return;
    const std::size_t first = min(*bench.selected, partner);
    const std::size_t last = max(*bench.selected, partner);
    std::vector<Piece> parts = parts_of(bodies[first]);
    for (Piece& part : parts_of(bodies[last])) parts.push_back(std::move(part));
    std::vector<Body> span(&bodies[first], &bodies[last]);
    span.front().shape = compound_of(std::move(parts));
    span.front().one_way.reset();
    bench.document.replace(first, last + 1 - first, std::move(span));
    bench.selected = first;
    bench.pinned.reset();
}

void split_selected(Workbench& bench) {
    if (!bench.selected) return;
    const Body& whole = bench.scene().bodies[*bench.selected];
    std::vector<Body> bodies;
    for (Piece& part : parts_of(whole)) {
        const std::optional<Vec> motion =
            part.motion == Vec{} ? whole.motion : whole.motion.value_or(Vec{}) + part.motion;
        bodies.push_back(
            {fmt::format("{} {}", bench.scene().label(*bench.selected), bodies.size() + 1),
             std::move(part.shape), motion, part.one_way, whole.layer, whole.is_passable,
             whole.own_keys});
    }
    if (bodies.empty()) return;
    bench.document.replace(*bench.selected, 1, std::move(bodies));
    bench.pinned.reset();
}

void type_number(Workbench& bench, std::size_t body, NumberId id, std::string text) {
    if (body >= bench.scene().bodies.size()) return;
    const std::optional<Typing>& before = bench.typing;
    const bool goes_on = before && before->body == body && before->id == id &&
                         before->revision == bench.document.revision();
    if (!goes_on) finish_typing(bench);
    Typing typing{body, id, goes_on ? before->original : bench.scene().bodies[body],
                  std::move(text)};
    // Half-typed numbers, such as "-" and "1e", are no cause for complaint yet.
    const std::variant<Body, std::string> outcome = outcome_of(typing);
    const Body* changed = std::get_if<Body>(&outcome);
    bench.document.amend(body, changed != nullptr ? *changed : typing.original);
    typing.revision = bench.document.revision();
    bench.typing = std::move(typing);
}

void type_name(Workbench& bench, std::size_t body, std::string name) {
    if (body >= bench.scene().bodies.size()) return;
    Body renamed = bench.scene().bodies[body];
    renamed.name = std::move(name);
    bench.document.amend(body, std::move(renamed));
}

bool finish_typing(Workbench& bench) {
    const std::optional<Typing> typing = std::exchange(bench.typing, std::nullopt);
    if (typing && typing->revision != bench.document.revision()) return true;
    bench.document.commit();
    if (!typing) return true;
    const std::variant<Body, std::string> outcome = outcome_of(*typing);
    const std::string* problem = std::get_if<std::string>(&outcome);
    if (problem != nullptr) bench.refuse_change(*problem);
    if (problem == nullptr && bench.notice.is_problem) bench.notice = {};
    return problem == nullptr;
}

bool cancel_typing(Workbench& bench) {
    const std::optional<Typing> typing = std::exchange(bench.typing, std::nullopt);
    if (!typing || typing->revision != bench.document.revision()) return false;
    bench.document.cancel();
    return true;
}

void make_touch(Workbench& bench, std::size_t partner) {
    if (!bench.selected) return;
    const Scene& scene = bench.scene();
    const auto placed =
        touching_position(scene.bodies[*bench.selected].shape, scene.bodies[partner].shape);
    if (!placed) {
        return bench.complain(
            "No double near here makes them touch exactly: each place tried leaves a gap or an "
            "overlap. Rounder sizes will.");
    }
    bench.tell("They touch exactly: a common point, and no depth.");
    reshape(bench, *bench.selected, *placed);
    bench.pinned = partner;
}

void undo(Workbench& bench) {
    const Document& document = bench.document;
    if (!document.can_undo() && !document.can_redo() && !document.modified() &&
        !document.is_scratch())
        return bench.go_back();
    const std::size_t count = bench.scene().bodies.size();
    after_history_moved(bench, bench.document.undo(), count);
}

void redo(Workbench& bench) {
    const std::size_t count = bench.scene().bodies.size();
    after_history_moved(bench, bench.document.redo(), count);
}

std::string copy_selected(const Workbench& bench) {
    if (!bench.selected) return {};
    return scene_text({"", bench.scene().y_up, {bench.scene().bodies[*bench.selected]}});
}

}  // namespace graze
