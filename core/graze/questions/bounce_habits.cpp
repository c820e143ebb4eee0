#include "graze/questions/bounce_habits.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace graze {

std::optional<double> BounceHabits::restitution() const {
    if (head_on.empty()) return std::nullopt;
    const double share = head_on.back().after / head_on.back().before;
    const auto keeps_to_it = [&](HeadOn bounce) {
        return std::abs(bounce.after - share * bounce.before) <= 0.002 * bounce.before + 2 * grain;
    };
    return std::ranges::all_of(head_on, keeps_to_it) ? std::optional(share) : std::nullopt;
}

double BounceHabits::usual_speed_after(double before) const {
    if (head_on.empty()) return before;
    if (const std::optional<double> share = restitution()) return std::max(*share, 1.0) * before;
    // It adds a fixed speed, or has a least or a greatest one, so the nearest trials bound it.
    const auto faster = std::ranges::lower_bound(head_on, before, {}, &HeadOn::before);
    const auto scaled = [before](HeadOn bounce) { return bounce.after * before / bounce.before; };
    const double usual = faster == head_on.begin() ? faster->after
                         : faster == head_on.end() ? scaled(head_on.back())
                                                   : std::max(scaled(faster[-1]), scaled(*faster));
    // What it adds along one axis head on, it may add along both at a slant.
    return before + std::numbers::sqrt2 * std::max(usual - before, 0.0);
}

}  // namespace graze
