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
    // It adds a fixed speed, or has a least or a greatest one. It may do so on each axis, and at a
    // slant those are slower than the whole. So each trial up to this speed bounds what it adds.
    double added = std::max(head_on.front().after - before, 0.0);
    for (std::size_t i = 0; i < head_on.size() && (i == 0 || head_on[i - 1].before < before); ++i) {
        const double next = i + 1 < head_on.size() ? head_on[i + 1].before : before;
        added =
            std::max(added, (head_on[i].after / head_on[i].before - 1) * std::min(next, before));
    }
    return before + std::numbers::sqrt2 * added;
}

}  // namespace graze
