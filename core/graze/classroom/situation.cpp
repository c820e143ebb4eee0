#include "graze/classroom/situation.hpp"

#include <fmt/format.h>

#include "graze/analysis/hunt/edge_cases.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/impact.hpp"
#include "graze/referee/referee.hpp"
#include "graze/referee/solids/slide.hpp"
#include "graze/referee/solids/whole.hpp"

namespace graze::classroom {
namespace {

bool is_straight(ShapeType kind) {
    return kind == ShapeType::segment || kind == ShapeType::capsule;
}

bool is_cornered(ShapeType kind) {
    return kind == ShapeType::box || is_polygonal(kind) || is_solid(kind);
}

bool lies_inside(const Shape& inner, const Shape& outer) {
    const Convex<double> core = convex_of<double>(inner);
    return has_inside(type_of(outer)) && std::ranges::all_of(core.points(), [&](Vec point) {
               const double depth = contact_of(PointD{point}, outer).depth;
               return depth > 0 && depth >= core.radius;
           });
}

bool holds_a_point_of(const Shape& shape, const Shape& other) {
    const Convex<double> core = convex_of<double>(other);
    return std::ranges::any_of(core.points(), [&](Vec point) {
        return relation_of(shape, PointD{point}) != Relation::separate;
    });
}

bool spans_along_the_way_out(const Pair& pair, Vec normal) {
    const auto shadow = [normal](const Shape& shape) {
        const Convex<double> convex = convex_of<double>(shape);
        return Range<double>{dot(farthest(convex, -normal), normal) - convex.radius,
                             dot(farthest(convex, normal), normal) + convex.radius};
    };
    const Range<double> a = shadow(pair.a);
    const Range<double> b = shadow(pair.b);
    return (a.low < b.low && b.high < a.high) || (b.low < a.low && a.high < b.high);
}

/// Whether the shape's core is nearest to the other's at one of its own points.
bool meets_at_a_point(const Shape& shape, const Shape& other) {
    Convex<double> core = hull_of(shape);
    Convex<double> other_core = hull_of(other);
    core.radius = other_core.radius = 0;
    const Contact contact = contact_of_hulls(core, other_core);
    if (contact.depth > 0 && other_core.size() == 1) return false;
    return std::ranges::any_of(core.points(),
                               [&](Vec point) { return length(point - contact.point_a) < 1e-9; });
}

}  // namespace

bool has_collapsed(const Shape& shape) {
    if (is_solid(shape)) return false;
    const Convex<double> hull = hull_of(shape);
    return has_inside(type_of(shape)) && hull.radius == 0 && hull.size() < 3;
}

void Situations::look_at_straight(const Shape& shape, const Shape& other) {
    const Convex<double> ends = convex_of<double>(shape);
    const Convex<double> core = convex_of<double>(other);
    const Vec along = ends[1] - ends[0];
    set(Situation::upright, along.x == 0);
    set(Situation::level, along.y == 0);
    set(Situation::backwards, along.x < 0 || along.y < 0);
    set(Situation::slanted, along.x != 0 && along.y != 0);
    if (has(Situation::touching) && has_inside(type_of(other))) return;
    set(Situation::end, meets_at_a_point(shape, other));
    set(Situation::starts_inside, relation_of(PointD{ends[0]}, other) == Relation::overlapping);
    if (is_cornered(type_of(other))) return;
    const bool parallel = cross(along, core[core.next(0)] - core[0]) == 0;
    const bool collinear = parallel && cross(along, core[0] - ends[0]) == 0;
    set(Situation::collinear, collinear);
    set(Situation::parallel, parallel && !collinear && core.size() == 2);
}

void Situations::look_at_cornered(const Shape& shape, const Shape& other) {
    const bool at_corner = meets_at_a_point(shape, other);
    set(Situation::corner, at_corner);
    const Vec size = size_of(bounds_of(shape));
    const Vec normal = abs_each(contact_of(shape, other).normal);
    const bool beside = size.x > size.y ? normal.y > normal.x : normal.x > normal.y;
    const bool thin = max(size.x, size.y) >= 1.5 * min(size.x, size.y);
    set(Situation::thin, thin && beside && !at_corner && !holds_a_point_of(shape, other));
}

void Situations::look_at_motion(const Pair& pair) {
    const Vec motion = pair.motion.value();
    set(Situation::along_an_axis, motion.x == 0 || motion.y == 0);
    const std::optional<Impact> impact = first_impact(pair.a, pair.b, motion);
    if (!impact) return;
    set(Situation::passes_through,
        relation_of(translated(pair.a, motion), pair.b) == Relation::separate);
    const bool has_a_box = type_of(pair.a) == ShapeType::box || type_of(pair.b) == ShapeType::box;
    const bool has_a_circle =
        type_of(pair.a) == ShapeType::circle || type_of(pair.b) == ShapeType::circle;
    set(Situation::corner,
        has_a_box && has_a_circle && impact->normal.x != 0 && impact->normal.y != 0);
}

void Situations::look_at_bounce(const Pair& pair, const Contact& contact) {
    if (contact.depth == 0) {
        set(Situation::bounds_meet, boxes_meet(bounds_of(pair.a), bounds_of(pair.b)));
        return;
    }
    set(Situation::parting, dot(pair.motion.value(), contact.normal) <= 0);
    if (has(Situation::parting) || type_of(pair.b) != ShapeType::box) return;
    const Vec normal = abs_each(contact.normal);
    set(normal.y < 1e-9   ? Situation::upright_face
        : normal.x < 1e-9 ? Situation::level_face
                          : Situation::corner,
        true);
}

void Situations::look_at_frame(const Pair& pair) {
    const Vec motion = pair.motion.value();
    const Vec size = size_of(bounds_of(pair.a));
    set(Situation::fast, 2 * abs(motion.x) > size.x || 2 * abs(motion.y) > size.y);
    for (const Piece& piece : pieces_in_reach(pair.a, length(motion), pair.b)) {
        set(Situation::near_a_platform, piece.one_way.has_value());
        set(Situation::near_a_slope, is_polygonal(type_of(piece.shape)));
    }
    const Contact contact = contact_of(pair.a, pair.b);
    set(Situation::arriving, contact.distance > 0);
    if (contact.distance == 0)
        set(contact.normal.x == 0 ? Situation::along_a_floor : Situation::along_a_wall, true);
}

Situations::Situations(const Pair& pair, const Question& question) {
    set(Situation::any, true);
    if (question.is_about_movers()) look_at_frame(pair);
    if (!question.can_gauge(pair)) return;
    const Contact contact = contact_of(pair.a, pair.b);
    if (question.is_a_bounce()) {
        look_at_bounce(pair, contact);
        return;
    }
    const bool zero_size = has_zero_size(pair.a) || has_zero_size(pair.b);
    const bool lines_only = types_of(pair).lines_only();
    set(Situation::zero_size, zero_size);
    set(Situation::touching, contact.relation == Relation::touching && !zero_size);
    if (question.needs_motion() && !zero_size) {
        look_at_motion(pair);
        return;
    }
    // These two are reasons enough, and would blur the others.
    if (zero_size || (has(Situation::touching) && !lines_only)) return;

    set(Situation::a_inside_b, lies_inside(pair.a, pair.b));
    set(Situation::b_inside_a, lies_inside(pair.b, pair.a));
    set(Situation::spans, question.asks_for(answer_field::push) && contact.depth > 0 &&
                              spans_along_the_way_out(pair, contact.normal));
    set(Situation::concentric, anchor_of(pair.a) == anchor_of(pair.b));
    set(Situation::bounds_meet,
        contact.distance > 0 && boxes_meet(bounds_of(pair.a), bounds_of(pair.b)));
    set(Situation::close,
        contact.distance + contact.depth <= 0.012 * length(size_of(bounds_of(pair))));
    for (const auto& [shape, other] : {std::pair{&pair.a, &pair.b}, {&pair.b, &pair.a}}) {
        if (is_straight(type_of(*shape))) look_at_straight(*shape, *other);
        if (is_cornered(type_of(*shape))) look_at_cornered(*shape, *other);
        if (type_of(*shape) != ShapeType::circle) continue;
        const bool centre_inside = holds_a_point_of(*other, *shape);
        set(centre_inside ? Situation::centre_inside : Situation::centre_outside,
            contact.depth > 0);
    }
    const bool both_have_edges =
        convex_of<double>(pair.a).size() > 1 && convex_of<double>(pair.b).size() > 1;
    set(Situation::crossing, both_have_edges && contact.depth > 0 &&
                                 !holds_a_point_of(pair.a, pair.b) &&
                                 !holds_a_point_of(pair.b, pair.a));
}

std::string circumstance(Situation situation, bool at_a_hit, PairTypes kinds) {
    const auto the = [&](ShapeType type, const char* which) {
        return fmt::format("the {}{}", kinds.a == kinds.b ? which : "", noun_for(type));
    };
    const std::string_view straight = noun_for(is_straight(kinds.a) ? kinds.a : kinds.b);
    const std::string_view cornered = noun_for(is_cornered(kinds.a) ? kinds.a : kinds.b);
    const std::array<std::string, situation_count> circumstances{
        "when the shapes only touch",
        "when a shape has zero size, length or radius",
        fmt::format("when {} is wholly inside {}", the(kinds.a, "first "), the(kinds.b, "second ")),
        fmt::format("when {} is wholly inside {}", the(kinds.b, "second "), the(kinds.a, "first ")),
        "when one shape spans the other along the way out",
        "when their centres coincide",
        "when they are collinear",
        "when they are parallel",
        "when they cross with no corner or end inside the other",
        "when the move passes right through",
        "when the move is along x or y alone",
        fmt::format("at a corner of the {}", cornered),
        fmt::format("{} an end of the {}", at_a_hit ? "at" : "past", straight),
        fmt::format("beside the long edge of a thin {}", cornered),
        fmt::format("when the {} is upright (vertical)", straight),
        fmt::format("when the {} is level (horizontal)", straight),
        fmt::format("when the {} starts inside the other shape", straight),
        "when only the circle's rim reaches the other shape, as if it had no radius or too small a "
        "one",
        "when the circle's centre is inside the other shape",
        fmt::format("when the {} runs towards smaller x or y", straight),
        fmt::format("when the {} is slanted", straight),
        "when only their bounding boxes meet, as at a corner",
        "when it moves by more than half its own size",
        "at a slope",
        "at a one-way platform",
        "on a floor or under a ceiling",
        "against a wall",
        "as it arrives at a surface",
        "when they overlap, and are already parting",
        "at the left or right of " + the(kinds.b, "second "),
        "at the top or bottom of " + the(kinds.b, "second "),
        at_a_hit ? "when the overlap is shallow" : "when they miss narrowly",
        kinds.moving && is_solid(kinds.b) ? "in other places"
        : at_a_hit                        ? "when they meet"
                                          : "when they are apart"};
    return circumstances.at(static_cast<std::size_t>(situation));
}

}  // namespace graze::classroom
