#include "graze/referee/rebound.hpp"

#include "graze/geometry/transform.hpp"
#include "graze/referee/referee.hpp"

namespace graze {

bool has_two_free_bodies(const Pair& pair) {
    const ShapeType type = type_of(pair.a);
    return pair.motion_b && type == type_of(pair.b) &&
           (type == ShapeType::circle || type == ShapeType::box);
}

Rebound rebound_of(const Pair& pair) {
    const bool is_free = has_two_free_bodies(pair);
    const Velocities<double> before = velocities_of(is_free ? pair : against_a_wall(pair));
    const Vec closing = before.a - before.b;
    const Contact contact = contact_of(pair.a, pair.b);
    const std::optional<Impact> impact = contact.relation == Relation::separate
                                             ? first_impact(pair.a, pair.b, closing)
                                             : Impact{0, contact.normal, contact.point_b};
    if (!impact || dot(closing, impact->normal) <= 0) return {std::nullopt, before, before};

    const Vec exchanged = impact->normal * dot(closing, impact->normal);
    // Adding zero turns -0 into 0.
    const Velocities<double> after{before.a - exchanged * (is_free ? 1.0 : 2.0) + Vec{},
                                   before.b + (is_free ? exchanged : Vec{})};
    const double t = impact->time;
    return {Impact{t, impact->normal, impact->point + before.b * t},
            after,
            {before.a * t + after.a * (1 - t), before.b * t + after.b * (1 - t)}};
}

}  // namespace graze
