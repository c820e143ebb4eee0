#pragma once

#include "graze/geometry/fields.hpp"
#include "graze/geometry/shapes.hpp"
#include "graze/questions/sampling/random.hpp"

/// Seeded shapes and pairs.
namespace graze {

/// The first two kinds that the text names, as in "box-circle" or "my_box_circle".
std::optional<PairTypes> pair_named(std::string_view text);

/// Two shapes of these kinds that make a plain picture.
Pair sample_pair(PairTypes kinds);

/// About `size` across, near the origin. A `spacing` above zero puts its numbers on that grid.
Shape random_shape(Random& random, ShapeType type, double size, double spacing = 0);

/// b, moved along the contact normal until its signed distance from a is about `gap`.
Shape moved_to_gap(const Shape& a, const Shape& b, double gap);

enum class Placement : std::uint8_t {
    small_integers,  ///< Often touching, parallel, collinear or of zero size.
    quarters,
    scattered,
    near_contact,  ///< From a tenth of the size down to one ulp away, on either side.
    thin,          ///< Long slivers, and nearly parallel edges.
    far_away,      ///< Near contact, a long way from the origin.
};

inline constexpr std::array all_placements{Placement::small_integers, Placement::quarters,
                                           Placement::scattered,      Placement::near_contact,
                                           Placement::thin,           Placement::far_away};

Pair random_pair(Random& random, PairTypes kinds, Placement placement);

/// Varied pairs for timing.
std::vector<Pair> mixed_pairs(PairTypes kinds, std::size_t count = 4096);

}  // namespace graze
