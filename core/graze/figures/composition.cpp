#include "graze/figures/composition.hpp"

#include <memory>
#include <vector>

#include "graze/draw/swarm.hpp"
#include "graze/figures/bounce_figure.hpp"
#include "graze/figures/heaps.hpp"
#include "graze/questions/move_faults.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/solids/whole.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

using draw::Role;

std::vector<std::size_t> bystanders_in_view(const Scene& scene, const draw::Camera& camera,
                                            const Composition& parts) {
    const BoxD view = grown_by(camera.visible(), 8 / camera.scale);
    std::vector<std::size_t> visible;
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        if (parts.focus && (i == parts.focus->a || i == parts.focus->b)) continue;
        if (boxes_meet(parts.bounds.empty() ? bounds_of(scene.bodies[i].shape) : parts.bounds[i],
                       view))
            visible.push_back(i);
    }
    return visible;
}

/// Takes out the bodies at the bottom of a deep heap, and returns how many they were.
std::size_t leave_out_buried(std::vector<std::size_t>& visible, const Scene& scene,
                             const draw::Camera& camera, const Composition& parts) {
    std::vector<std::size_t> filled;
    std::vector<BoxD> boxes;
    for (const std::size_t i : visible) {
        const Shape& shape = scene.bodies[i].shape;
        // The bounds of a segment or a solid are mostly empty, and hide nothing.
        if (std::holds_alternative<SegmentD>(shape) || is_solid(shape)) continue;
        if (i == parts.selected || i == parts.lit) continue;
        filled.push_back(i);
        boxes.push_back(parts.bounds[i]);
    }
    std::vector<bool> is_buried(scene.bodies.size());
    for (const std::size_t at : buried_in(boxes, camera.visible())) is_buried[filled[at]] = true;
    return std::erase_if(visible, [&is_buried](std::size_t i) -> bool { return is_buried[i]; });
}

void draw_bystanders(draw::Drawing& drawing, const Scene& scene, const draw::Camera& camera,
                     const Composition& parts) {
    std::vector<std::size_t> visible = bystanders_in_view(scene, camera, parts);
    // A picture for a file has no bounds at hand and no frame to keep, so it shows everything.
    const std::size_t buried =
        parts.bounds.empty() ? 0 : leave_out_buried(visible, scene, camera, parts);
    if (buried > 0) {
        drawing.push_back(
            {draw::Label{camera.to_world({camera.size.x / 2, 44 * parts.weight}),
                         count_text(buried) + " more lie under these, and are not drawn",
                         draw::Label::Place::pinned},
             {Role::text, 0, 0.9}});
    }
    // Only the window, which knows the bounds, can draw a swarm whole.
    const bool as_swarm = visible.size() > 400 && !parts.bounds.empty();
    const auto swarm = std::make_shared<std::vector<draw::Instance>>();
    drawing.push_back({draw::Swarm{swarm, camera.center}, {}});
    for (const std::size_t i : visible) {
        const Body& body = scene.bodies[i];
        Role role = parts.meets && parts.meets(i) ? Role::meeting : Role::shape;
        if (i == parts.selected) role = Role::first;
        if (as_swarm && i != parts.lit && !is_solid(body.shape)) {
            add_instances(*swarm, body.shape, camera.center, role);
            continue;
        }
        const std::size_t first_mark = drawing.size();
        draw_body(drawing, body, camera, role, i == parts.lit ? 2 : 0);
        // The pair may be green too, and must stand out among tiles that all touch.
        if (parts.focus && role == Role::meeting && i != parts.lit) {
            for (std::size_t mark = first_mark; mark < drawing.size(); ++mark)
                drawing[mark].style.opacity *= 0.45;
        }
        if (!parts.compact &&
            ((visible.size() <= 16 && scene.begins_a_name(i)) || i == parts.lit)) {
            drawing.push_back({name_label(body.shape, body.name, camera, parts.weight,
                                          parts.focus ? &parts.focus->pair.a : nullptr),
                               {role, 0, 0.6}});
        }
    }
}

/// A yes or no has nothing of its own to draw, so it colours the shapes. On a map, the colours
/// belong to the map.
std::optional<Role> tint_of(const Focus& focus) {
    if (!focus.answer || focus.map || !focus.question->is_yes_or_no()) return std::nullopt;
    const Judgement& judgement = focus.answer->judgement;
    if (judgement.verdict != Verdict::right) return role_for(judgement);
    return judgement.answer.hit ? std::optional(Role::meeting) : std::nullopt;
}

void draw_answers(draw::Drawing& drawing, const Focus& focus, double pixel) {
    const Question& question = *focus.question;
    if (focus.answer) {
        const Judgement& judgement = focus.answer->judgement;
        Pen pen{role_for(judgement), focus.answer->verdict, pixel};
        if (question.is_yes_or_no() && pen.role != Role::wrong_number)
            pen = {Role::current, "", pixel};
        if (pen.role == Role::right) pen.label.clear();
        if (judgement.answer.move && !judgement.wrong.empty() && focus.trace == nullptr) {
            const draw::Drawing marks =
                diagnosis_of(judgement.wrong.list().front(), focus.answer->pair,
                             *judgement.answer.move, focus.answer->skin)
                    .marks;
            drawing.insert(drawing.end(), marks.begin(), marks.end());
        }
        question.draw(drawing, focus.answer->pair, judgement.answer, pen);
    }
    if (!focus.exact) return;
    const std::string caption = question.caption(*focus.exact);
    // Beside a wrong answer, each mark says whose it is.
    const bool rivalled =
        focus.answer && focus.answer->judgement.at_fault() && !question.is_yes_or_no();
    question.draw(
        drawing, focus.pair, *focus.exact,
        {Role::exact, rivalled && !caption.empty() ? "referee: " + caption : caption, pixel});
}

void draw_focus(draw::Drawing& drawing, const Scene& scene, const draw::Camera& camera,
                const Composition& parts) {
    const Focus& focus = parts.focus.value();
    for (const std::size_t i : {focus.b, focus.a}) {
        const Shape& shape = scene.bodies[i].shape;
        const Role role = tint_of(focus).value_or(i == focus.a ? Role::first : Role::second);
        const bool is_filled = !focus.map || (i == focus.b && piece_count(shape) > 400);
        draw_body(drawing, scene.bodies[i], camera, role, i == parts.lit ? 2 : 1, is_filled);
        if (parts.compact) continue;
        const std::string name =
            scene.label(i) + (i == focus.b && focus.b_is_pinned ? " (pinned)" : "");
        const Shape& other = scene.bodies[i == focus.a ? focus.b : focus.a].shape;
        drawing.push_back({name_label(shape, name, camera, parts.weight, &other), {role, 0, 0.6}});
    }
    if (focus.minkowski && !has_a_solid(focus.pair.a, focus.pair.b))
        draw_minkowski_difference(drawing, focus.pair);
    if (focus.answer && focus.trace == nullptr) draw_aftermath(drawing, focus.answer->aftermath);
    const bool is_a_bounce = focus.question->is_a_bounce();
    if (is_a_bounce && focus.exact && focus.trace == nullptr)
        draw_rebound(drawing, focus.pair, !parts.compact);
    // A sweep draws the pair's motion itself, as a's, and a bounce draws both.
    for (const std::size_t i : {focus.a, focus.b}) {
        const Body& body = scene.bodies[i];
        if (is_a_bounce || (i != focus.b && focus.question->needs_motion())) continue;
        const Vec start = anchor_of(body.shape);
        drawing.push_back(
            {draw::Arrow{start, start + body.motion.value_or(Vec{})}, {Role::first, 1.75}});
    }
    focus.question->draw_setting(drawing, focus.pair);
    if (focus.trace != nullptr) {
        draw_construction(drawing, *focus.trace, focus.step, anchor_of(focus.pair.a),
                          focus.most_step_labels);
    }
    draw_answers(drawing, focus, parts.weight / camera.scale);
}

}  // namespace

draw::Drawing compose(const Scene& scene, const draw::Camera& camera, const Composition& parts) {
    draw::Drawing drawing;
    if (parts.raster) drawing.push_back({*parts.raster, {}});
    if (parts.with_grid) draw_grid(drawing, camera, !parts.compact, parts.weight);
    if (parts.focus && parts.focus->map) {
        if (const auto region = parts.focus->map->contact_region())
            drawing.push_back({draw::Outline{*region}, {Role::exact, 1.25}});
        drawing.push_back({draw::Dot{parts.focus->map->handle(), 3}, {Role::first, 0, 1}});
    }
    draw_bystanders(drawing, scene, camera, parts);
    drawing.insert(drawing.end(), parts.extra.begin(), parts.extra.end());
    if (parts.focus) draw_focus(drawing, scene, camera, parts);
    return drawing;
}

BoxD bounds_of(const Focus& focus) {
    BoxD bounds = bounds_of(focus.pair);
    // Of a whole level, only the part round the shape is of interest.
    if (piece_count(focus.pair.b) > 400 && !focus.map) {
        const BoxD path = bounds_of(Pair{focus.pair.a, focus.pair.a, focus.pair.motion});
        bounds = grown_by(path, 4 * solid_in(focus.pair.b)->grain());
    }
    if (focus.minkowski && !has_a_solid(focus.pair.a, focus.pair.b)) {
        const auto difference = minkowski_difference(hull_of(focus.pair.a), hull_of(focus.pair.b));
        bounds = joined(bounds, joined(bounds_of(difference), {}));  // With the origin.
    }
    if (focus.question->is_a_bounce()) bounds = joined(bounds, bounds_of_rebound(focus.pair));
    if (focus.map) bounds = joined(bounds, focus.map->area_of_interest());
    if (focus.exact && focus.exact->push && !focus.question->is_yes_or_no())
        bounds = joined(bounds, bounds_of(translated(focus.pair.a, *focus.exact->push)));
    return bounds;
}

}  // namespace graze
