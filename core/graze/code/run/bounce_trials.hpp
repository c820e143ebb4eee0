#pragma once

#include <array>
#include <vector>

#include "graze/questions/reply.hpp"

/// The pairs on which a bounce's reading is tried, and what its answers to them show.
namespace graze::code {

/// a comes straight at the middle of one of b's four sides, from this gap.
Pair head_on_at(PairTypes types, std::size_t side, double gap, double speed);

/// Head-on contacts and near misses, then pairs that are far apart, then those of a game's frames.
/// Every number is even. With `moves_b`, b has a velocity in the last.
std::vector<Pair> bounce_trials(PairTypes types, bool moves_b);

struct BounceShowing {
    /// For each side, whether it turns a head-on contact away, and leaves a near miss alone.
    std::array<bool, 4> bounces{};
    std::array<bool, 4> waits{};
    // Shares of the pairs that are far apart.
    double acts_from_afar = 0;
    double drifts = 0;  ///< It moves them, or changes a velocity a little, as gravity does.
    // Shares of the rest.
    double wrong_on_contacts = 0;
    double wrong_when_clear = 0;
    bool changes_b = false;
    bool rebounds = false;  ///< It mostly sends a head-on hit back, and does not just stop them.
    std::vector<bool> changes;  ///< For each pair.
    std::string failure;        ///< The first that is no division by zero.

    /// It acts on most shapes, however far apart.
    bool has_no_test() const { return acts_from_afar >= 0.5; }
    bool is_plainly_a_bounce() const;
    double error() const;
};

class FunctionRunner;
/// `pairs` are bounce_trials(), perhaps moved.
BounceShowing bounce_showing(const FunctionRunner& runner, const std::vector<Pair>& pairs,
                             const std::vector<Reply>& replies);

bool changes_a_velocity(const Reply& reply, const Pair& pair);

}  // namespace graze::code
