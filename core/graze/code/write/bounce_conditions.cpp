#include "graze/code/write/bounce_conditions.hpp"

#include <fmt/format.h>

#include <array>

#include "graze/referee/rebound.hpp"
#include "graze/referee/referee.hpp"
#include "graze/text/format.hpp"

namespace graze::writing {
namespace {

std::string short_factor(double value) {
    const std::string text = brief_text(value + 0.0, 6);
    return value < 0 ? '(' + text + ')' : text;
}

}  // namespace

std::vector<std::string> bounce_conditions(const Pair& pair, const BounceHabits& habits,
                                           const std::vector<std::string>& after,
                                           const Syntax& syntax) {
    const Velocities<double> before = velocities_of(pair);
    const std::array as_they_were{before.a.x, before.a.y, before.b.x, before.b.y};
    // As much as the judge allows, or more.
    const double slack = 0.02 * (length(before.a) + length(before.b)) + 3 * habits.grain + 1e-3;
    std::vector<std::string> change;
    change.reserve(4);
    for (std::size_t i = 0; i < (habits.moves_b ? 4U : 2U); ++i)
        change.push_back(fmt::format("({} - {})", after.at(i), short_factor(as_they_were.at(i))));
    const auto size_of_it = [&syntax](const std::string& code) {
        return filled(syntax.intrinsic("abs"), code);
    };

    const Contact contact = contact_of(pair.a, pair.b);
    std::vector<std::string> conditions;
    if (contact.depth == 0 && !rebound_of(pair).impact) {
        for (const std::string& part : change) {
            conditions.push_back(size_of_it(part.substr(1, part.size() - 2)) +
                                 " <= " + brief_text(slack, 2));
        }
        return conditions;
    }

    const bool is_free = habits.moves_b;
    const auto seen_from_b = [&](std::size_t axis) {
        return is_free ? fmt::format("({} - {})", after[axis], after[axis + 2]) : after[axis];
    };
    const std::string x = seen_from_b(0);
    const std::string y = seen_from_b(1);
    // Shapes that are about to meet may be bounced or left, but those that overlap must not
    // approach.
    if (contact.depth > 0) {
        conditions.push_back(fmt::format("{} * {} + {} * {} <= {}", x,
                                         short_factor(contact.normal.x), y,
                                         short_factor(contact.normal.y), brief_text(slack, 2)));
    }
    if (!habits.steers) {
        const double most = habits.usual_speed_after(length(before.a - before.b)) * 1.01 + slack;
        conditions.push_back(
            fmt::format("{0} * {0} + {1} * {1} <= {2}", x, y, brief_text(most * most, 4)));
    }
    if (is_free) {
        // Some two masses keep the momentum exactly when the two changes are opposite.
        const std::string reach = brief_text(4 * slack * (length(before.a - before.b) + slack), 2);
        conditions.push_back(fmt::format("{} <= {}",
                                         size_of_it(fmt::format("{} * {} - {} * {}", change[0],
                                                                change[3], change[1], change[2])),
                                         reach));
        conditions.push_back(fmt::format("{} * {} + {} * {} <= {}", change[0], change[2], change[1],
                                         change[3], reach));
    }
    return conditions;
}

}  // namespace graze::writing
