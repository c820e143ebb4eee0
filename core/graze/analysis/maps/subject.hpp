#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "graze/analysis/verdict.hpp"
#include "graze/questions/gauge.hpp"
#include "graze/support/pace.hpp"

namespace graze {

/// What happens when the part that a map moves is put at one place.
enum class Cell : std::uint8_t {
    right_miss,
    right_hit,
    missed,
    phantom,
    only_first,  ///< When two algorithms are compared: the first says hit and its rival does not.
    only_rival,
    both_hit,
    wrong_at_hit,  ///< A right hit with a wrong number, or with another number than the rival's.
    wrong_at_miss,
    failed,    ///< A user's code gave no answer.
    momentum,  ///< A bounce changes it. The faults before that are missed, phantom and
               ///< wrong_at_hit.
};
inline constexpr std::size_t cell_kinds = 11;

/// b stands still, and a is tried everywhere. For a ray, its end is.
struct MapSubject {
    Pair pair;
    Variant variant;
    std::optional<Variant> rival;  ///< If set, the map shows where the two disagree.

    const Question& question() const { return variant->asks(); }
    bool is_foreign() const { return variant->is_foreign() || (rival && (*rival)->is_foreign()); }
    /// Whether one answer takes so long that a million of them are a wait.
    bool is_costly() const;

    /// The point that the map moves, where it is now.
    Vec handle() const;
    /// The pair with that point at a place.
    Pair placed(Vec place) const;
    /// What judge() says there. PlaceJudge says the same for many places, far quicker.
    Cell cell_at(Vec place) const;
    /// The places of a's anchor at which the shapes meet: a Minkowski sum. A ray's ends have none,
    /// since they reach to any distance.
    std::optional<Convex<double>> contact_region() const;
    /// The places that are worth seeing.
    BoxD area_of_interest() const;
};

/// Judges a subject at many places, a batch at a time.
class PlaceJudge {
public:
    explicit PlaceJudge(MapSubject subject);

    /// How many places make a batch that takes a few milliseconds.
    std::size_t batch_size() const { return pace_.size(); }
    /// It is quickest when each place is near the one before. Throws InputError if a user's code
    /// gets stuck, and in a page NotYet.
    std::vector<Cell> cells_at(std::span<const Vec> places);

private:
    MapSubject subject_;
    Pair start_;  ///< From which the places are offsets.
    Gauge gauge_;
    Pace pace_;
    std::optional<double> first_asked_at_;
};

}  // namespace graze
