#include "state/pairing.hpp"
#include "graze/referee/solids/whole.hpp"

namespace graze {
namespace {

/// Whether a body is of the kind that the question is about.
bool can_lead(const Body& body, const Question& question) {
    return question.accepts(type_of(body.shape), type_of(body.shape)) &&
           (body.motion || !question.needs_motion());
}

BoxD path_bounds(const BoxD& bounds, std::optional<Vec> motion) {
    const BoxD path =
        joined(bounds, {bounds.min + motion.value_or(Vec{}), bounds.max + motion.value_or(Vec{})});
    return motion ? grown_by(path, 1e-12 * magnitude_of(Shape{path})) : path;
}

/// Of the bodies that a cast question can be asked about with this one, the one with the least t.
std::optional<std::size_t> first_met(const Scene& scene, std::size_t body, const Question& cast,
                                     const Neighbours& neighbours) {
    const BoxD path = path_bounds(neighbours.bounds()[body], scene.bodies[body].motion);
    const bool leads = can_lead(scene.bodies[body], cast);
    std::optional<std::size_t> first;
    double earliest = HUGE_VAL;
    for (std::size_t other = 0; other < scene.bodies.size() && earliest > 0; ++other) {
        if (other == body ||
            !boxes_meet(path, path_bounds(neighbours.bounds()[other], scene.bodies[other].motion)))
            continue;
        const Pair pair = leads ? scene.pair(body, other) : scene.pair(other, body);
        if (!can_be_measured(pair.a, pair.b)) continue;
        const std::optional<double> time =
            cast.accepts(pair) ? cast.exact_answer(pair).time : std::nullopt;
        if (!time || *time >= earliest) continue;
        earliest = *time;
        first = other;
    }
    return first;
}

std::optional<std::size_t> partner_of(const Scene& scene, std::size_t body,
                                      const Question& question, const Neighbours& neighbours) {
    if (question.is_about_movers() && can_lead(scene.bodies[body], question)) {
        const auto is_solid = [&scene](std::size_t other) {
            return !scene.bodies[other].is_passable;
        };
        if (const std::optional<std::size_t> nearest = neighbours.nearest_to(body, is_solid))
            return nearest;
    }
    const bool is_cast = question.is_a_cast();
    std::optional<std::size_t> partner;
    if (is_cast || scene.bodies[body].motion)
        partner = first_met(scene, body, is_cast ? question : questions::sweep(), neighbours);
    if (!partner && !can_lead(scene.bodies[body], question)) {
        partner = neighbours.nearest_to(
            body, [&](std::size_t other) { return can_lead(scene.bodies[other], question); });
    }
    return partner ? partner : neighbours.nearest_to(body);
}

/// It does not depend on the selection, so a and b stay as they are while either is dragged.
bool is_more_of_a_ball(const Scene& scene, std::size_t one, std::size_t other) {
    const auto rank = [&scene](std::size_t body) {
        return std::pair(type_of(scene.bodies[body].shape) != ShapeType::circle, body);
    };
    return rank(one) < rank(other);
}

}  // namespace

std::optional<ActivePair> active_pair(const Workbench& bench, const Question& question,
                                      const Neighbours& neighbours) {
    if (!bench.selected) return std::nullopt;
    const Scene& scene = bench.scene();
    const std::size_t selected = *bench.selected;
    const std::optional<std::size_t> partner =
        bench.pinned ? bench.pinned : partner_of(scene, selected, question, neighbours);
    if (!partner || !can_be_measured(scene.bodies[selected].shape, scene.bodies[*partner].shape))
        return std::nullopt;
    const bool turn_round =
        can_lead(scene.bodies[*partner], question) &&
        (!can_lead(scene.bodies[selected], question) ||
         (question.is_a_bounce() && is_more_of_a_ball(scene, *partner, selected)));
    return turn_round ? ActivePair{*partner, selected} : ActivePair{selected, *partner};
}

Pair pair_for(const Workbench& bench, ActivePair active, const Question& question,
              const Neighbours& neighbours) {
    const Scene& scene = bench.scene();
    const Body& body = scene.bodies[active.a];
    if (!question.is_about_movers() || bench.pinned || !can_lead(body, question))
        return scene.pair(active.a, active.b);
    if (scene.bodies.size() <= 500 && !scene.bodies[active.b].is_passable)
        return {body.shape, scene.terrain_for(active.a), body.motion};
    // Joining a great many would slow a drag, and only those that are near can matter.
    const BoxD path = path_bounds(neighbours.bounds()[active.a], body.motion);
    const BoxD area = grown_by(path, 8 * length(size_of(path)));
    std::vector<Piece> parts;
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        const Body& other = scene.bodies[i];
        if (i == active.b || (i != active.a && !other.is_passable &&
                              boxes_meet(area, path_bounds(neighbours.bounds()[i], other.motion))))
            parts.push_back({other.shape, other.one_way, other.motion.value_or(Vec{})});
    }
    return {body.shape, compound_of(std::move(parts)), body.motion};
}

}  // namespace graze
