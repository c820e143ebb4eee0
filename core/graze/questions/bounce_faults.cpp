#include "graze/questions/bounce_faults.hpp"

#include <cmath>
#include <numbers>
#include <optional>
#include <tuple>

namespace graze {
namespace {

/// The share of a speed that may be lost to rounding, or to a pi of 3.14.
constexpr double bounce_leeway = 0.01;

Remarks milder(const Remarks& first, const Remarks& second) {
    const auto weight = [](const Remarks& each) {
        return std::tuple(each.faults.size(), each.faults.has(Quantity::no_bounce),
                          each.notes.size());
    };
    return weight(second) < weight(first) ? second : first;
}

/// One answer, seen from b.
class BounceReview {
public:
    BounceReview(const Answer& answer, const Pair& pair, const Gauge& gauge,
                 const BounceHabits& habits)
        : pair_(pair),
          gauge_(gauge),
          habits_(habits),
          before_(velocities_of(pair)),
          after_(velocities_after(answer, before_)),
          push_(answer.push.value_or(Vec{})),
          is_free_(answer.velocity_b.has_value()),
          coming_(before_.a - before_.b),
          going_(after_.a - after_.b),
          speed_(max(length(before_.a), length(before_.b))),
          noise_(1e-4 * speed_ + (is_free_ ? 3 : 1.5) * habits.grain),
          slack_(bounce_leeway * length(coming_) + noise_),
          // Games allow for a hair of gap or overlap, on either side of touching.
          margin_(gauge.tolerance() + 0.002 * length(size_of(gauge.bounds_of_a()))) {}

    Remarks remarks() const {
        Remarks found;
        if (is_too_deep_to_bounce(gauge_)) return found;
        found.faults.add_if(!std::isfinite(length(going_) + length(push_)), Quantity::not_a_number);
        if (!found.faults.empty()) return found;

        const double gap = gauge_.gap();
        if (gap > margin_) {
            if (!has_changed()) return found;
            // A function may look ahead, and bounce what would meet within the step.
            found.faults.add_if(gauge_.path_gap(coming_) > margin_, Quantity::false_bounce);
            if (!found.faults.empty()) return found;
            found = at(move_to_entry({}), gap);
        } else {
            found = at({}, gap);
            // A function may go by the face that a came through, where another is now nearer.
            if (!found.empty() && gauge_.gap(-coming_) >= -margin_)
                found = milder(found, at(move_to_entry(-coming_), gap));
        }
        (habits_.steers ? found.notes : found.faults)
            .add_if(has_gained_energy(), Quantity::gained_speed);
        found.faults.add_if(is_free_ && !keeps_momentum(), Quantity::momentum);
        return found;
    }

private:
    bool has_changed() const {
        return length(after_.a - before_.a) + length(after_.b - before_.b) > bounce_leeway * speed_;
    }

    /// Where a first meets b, in a step that begins with this move made.
    Vec move_to_entry(Vec start) const {
        return start + coming_ * gauge_.first_contact(start, coming_);
    }

    /// By b's normal once a has made a move. Where two faces are as near, either may be taken.
    Remarks at(Vec move, double gap) const {
        Remarks found = along(gauge_.nearest(move).outward, gap);
        for (const Vec nudge : {Vec{1, 0}, Vec{-1, 0}, Vec{0, 1}, Vec{0, -1}}) {
            if (found.empty()) break;
            found = milder(found, along(gauge_.nearest(move + nudge * margin_).outward, gap));
        }
        return found;
    }

    /// The remarks that depend on which way is out of b.
    Remarks along(Vec outward, double gap) const {
        const bool was_approaching = dot(coming_, outward) < -slack_;
        const bool was_parting = dot(coming_, outward) > slack_;
        const bool is_approaching = dot(going_, outward) < -slack_;
        Remarks found;
        found.faults.add_if(was_parting && is_approaching && gap < -margin_,
                            Quantity::false_bounce);
        if (!was_approaching) return found;
        if (!is_approaching) {
            (habits_.must_mirror ? found.faults : found.notes)
                .add_if(has_changed() && !is_mirrored(outward), Quantity::off_normal);
        } else if (gap < -margin_) {
            // Many solvers leave a little of the overlap on purpose, and whole numbers must.
            const bool is_out =
                push_ != Vec{} && gauge_.gap(push_) >= 0.1 * gap - margin_ - 1.5 * habits_.grain;
            found.notes.add_if(is_out, Quantity::only_pushed);
            found.faults.add_if(!is_out, Quantity::no_bounce);
        }
        return found;
    }

    /// Restitution may scale the speed along the normal alone, or the whole of it.
    bool is_mirrored(Vec outward) const {
        const Vec mirrored = coming_ - outward * (2 * dot(coming_, outward));
        return abs(cross(going_ - coming_, outward)) <= 2 * slack_ ||
               abs(cross(going_, unit(mirrored))) <= 2 * (bounce_leeway * length(going_) + noise_);
    }

    bool has_gained_energy() const {
        const auto is_beyond = [this](Vec after, double before) {
            return length(after) > habits_.usual_speed_after(before) * (1 + bounce_leeway) + noise_;
        };
        // While momentum is kept, only the speed of one seen from the other can hold more energy.
        if (!is_free_ || keeps_momentum()) return is_beyond(going_, length(coming_));
        // Otherwise it must be so whatever the masses are.
        return is_beyond(after_.a, length(before_.a)) && is_beyond(after_.b, length(before_.b));
    }

    bool keeps_momentum() const {
        const Vec of_a = after_.a - before_.a;
        const Vec of_b = after_.b - before_.b;
        if (habits_.takes_masses) {
            const double mass_a = mass_of(pair_.a);
            const double mass_b = mass_of(pair_.b);
            return length(of_a * mass_a + of_b * mass_b) <=
                   bounce_leeway * (length(of_a) * mass_a + length(of_b) * mass_b) +
                       noise_ * (mass_a + mass_b);
        }
        // Some two masses keep it exactly when the two changes are opposite.
        const bool a_changes_more = length(of_a) > length(of_b);
        const Vec more = a_changes_more ? of_a : of_b;
        const Vec less = a_changes_more ? of_b : of_a;
        if (less == Vec{}) return habits_.grain > 0 || length(more) <= 0.1 * speed_;
        const Vec opposite = unit(more) * min(dot(less, unit(more)), 0.0);
        return length(less - opposite) <= 2 * bounce_leeway * length(less) + noise_;
    }

    const Pair& pair_;
    const Gauge& gauge_;
    const BounceHabits& habits_;
    Velocities<double> before_;
    Velocities<double> after_;
    Vec push_;
    bool is_free_;
    Vec coming_;
    Vec going_;
    double speed_;
    double noise_;
    double slack_;
    double margin_;
};

}  // namespace

double mass_of(const Shape& shape) {
    const Vec size = size_of(bounds_of(shape));
    const double filled = type_of(shape) == ShapeType::circle ? std::numbers::pi / 4 : 1;
    return max(1.0, std::round(size.x * size.y * filled));
}

Velocities<double> velocities_after(const Answer& answer, const Velocities<double>& before) {
    return {answer.velocity.value_or(before.a), answer.velocity_b.value_or(before.b)};
}

Pair posed_for(const BounceHabits& habits, Pair pair) {
    pair.motion_b = habits.moves_b ? std::optional(velocities_of(pair).b) : std::nullopt;
    return pair;
}

bool is_too_deep_to_bounce(const Gauge& gauge) {
    // With the centre a hair outside, rounding decides which way the normal points.
    return gauge.gap_to_b(center_of(gauge.bounds_of_a())) <= 10 * gauge.tolerance();
}

Remarks remarks_on_bounce(const Answer& answer, const Pair& pair, const Gauge& gauge,
                          const BounceHabits& habits) {
    // A map asks for each pixel, and at most of them nothing happens.
    const Velocities<double> before = velocities_of(pair);
    const Velocities<double> after = velocities_after(answer, before);
    const double change = length_squared(after.a - before.a) + length_squared(after.b - before.b);
    if (change <= 1e-12 * length_squared(before.a) && gauge.gap() >= 0) return {};
    return BounceReview(answer, pair, gauge, habits).remarks();
}

}  // namespace graze
