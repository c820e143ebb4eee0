#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "graze/geometry/solid.hpp"
#include "graze/referee/impact.hpp"
#include "graze/referee/referee.hpp"

namespace graze {

inline bool has_a_solid(const Shape& a, const Shape& b) {
    return is_solid(a) || is_solid(b);
}

/// The depth of one solid in another is searched for among all pairs of their pieces, so one of
/// them must be small.
inline bool can_be_measured(const Shape& a, const Shape& b) {
    const std::size_t fewer = min(piece_count(a), piece_count(b));
    return fewer <= 1 ||
           (fewer <= 256 && max(piece_count(a), piece_count(b)) <= 16'000'000 / fewer);
}
inline constexpr std::string_view limit_on_two_solids =
    "of two solids, one must have at most 256 pieces, and their pieces must make at most "
    "16,000,000 pairs";

/// Whether a shape overlaps or touches some pieces, taken as one. They must include all that it
/// meets.
Relation relation_among(const Shape& a, std::span<const Piece> pieces);

}  // namespace graze

/// The referee's answers where a shape is a solid. Its usual functions call these.
namespace graze::whole {

/// A shape overlaps if it overlaps a piece, or has a point in the solid's interior, as a point on a
/// seam does.
Relation relation_of(const Shape& a, const Shape& b);
bool within_distance(const Shape& a, const Shape& b, double limit);

/// The depth is the shortest move after which a no longer overlaps the whole. A solid with no piece
/// is infinitely far away. Throws std::length_error unless can_be_measured().
Contact contact_of(const Shape& a, const Shape& b);

/// Their normals are never those of buried edges.
std::optional<Impact> first_impact(const Shape& a, const Shape& b, Vec motion);
std::optional<Impact> first_hit(const SegmentD& ray, const Shape& b);

}  // namespace graze::whole
