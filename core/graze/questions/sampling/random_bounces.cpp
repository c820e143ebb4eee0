#include "graze/questions/sampling/random_bounces.hpp"

#include "graze/geometry/transform.hpp"
#include "graze/referee/referee.hpp"

namespace graze {
namespace {

Shape random_ball(Random& random, ShapeType type) {
    const double half = random.integer(5, 16);
    if (type == ShapeType::circle) return CircleD{{}, half};
    const double half_height = random.chance(0.6) ? half : random.integer(5, 16);
    return BoxD{{-half, -half_height}, {half, half_height}};
}

/// A brick, a paddle, a bumper, or a ball that is often the twin of the first.
Shape random_target(Random& random, ShapeType type, const Shape& ball) {
    if (type == type_of(ball) && random.chance(type == ShapeType::circle ? 0.5 : 0.15)) return ball;
    if (type == ShapeType::circle) return random_ball(random, type);
    if (type == ShapeType::box) {
        const double length = 2 * random.integer(15, 50);
        const double thickness = 2 * random.integer(6, 15);
        return BoxD{{}, random.chance(0.5) ? Vec{length, thickness} : Vec{thickness, length}};
    }
    for (;;) {
        Shape wall = random_shape(random, type, 120, 1);
        if (type == ShapeType::point || length(size_of(bounds_of(wall))) > 40) return wall;
    }
}

/// Whether it is no near thing which kind of case it is.
bool is_a_plain_bounce(const Pair& pair, bool should_approach) {
    const Contact contact = contact_of(pair.a, pair.b);
    const Vec motion = pair.motion.value();
    const double closing = dot(motion, contact.normal) * (should_approach ? 1 : -1);
    if (contact.distance + contact.depth < 0.5 || closing < max(1.0, 0.1 * length(motion)) ||
        within_distance(PointD{anchor_of(pair.a)}, pair.b, 1))
        return false;
    return !should_approach || !within_distance(translated(pair.a, -motion), pair.b, 0.25);
}

}  // namespace

Pair random_bounce(Random& random, PairTypes types, Placement placement) {
    const bool is_tidy = placement == Placement::small_integers || placement == Placement::quarters;
    const bool should_overlap = random.chance(0.75);
    const bool should_approach = random.chance(0.65);
    for (;;) {
        Pair pair{random_ball(random, types.a)};
        pair.b = random_target(random, types.b, pair.a);
        const Vec half = size_of(bounds_of(pair.a)) / 2;
        const double reach = min(half.x, half.y);
        const BoxD area = grown_by(bounds_of(pair.b), 2.5 * reach);
        pair.a = placed_at(pair.a, {random.between(area.min.x, area.max.x),
                                    random.between(area.min.y, area.max.y)});
        const double gap =
            reach * (should_overlap ? -random.between(0.1, 0.6) : random.between(0, 1));
        pair.a = moved_to_gap(pair.b, pair.a, gap);

        const Vec direction = random.direction();
        pair.motion = direction * random.between(3, 12);
        if (types.a == types.b) pair.motion_b = random.chance(0.25) ? Vec{} : random.point(4);

        // Games count from a corner of the screen, so few shapes are at the origin.
        const Vec home = Vec{200, 200} + random.point(80) +
                         (placement == Placement::far_away ? Vec{1500, 900} : Vec{});
        const auto settled = [&](const Shape& shape) {
            const Vec anchor = anchor_of(shape) + home;
            return placed_at(shape,
                             is_tidy ? Vec{std::round(anchor.x), std::round(anchor.y)} : anchor);
        };
        pair = on_grid(pair.with_shapes(settled(pair.a), settled(pair.b)), is_tidy ? 1 : 0x1p-10);
        if (is_a_plain_bounce(pair, should_approach)) return pair;
    }
}

}  // namespace graze
