#pragma once

#include <string_view>
#include <vector>

#include "graze/geometry/solid.hpp"
#include "graze/questions/sampling/random.hpp"

namespace graze {

/// A grid from its rows, in the letters of Tiles::letters. The rows must be equally long.
Tiles tiles_from_rows(const std::vector<std::string_view>& rows, double size = 16, Vec origin = {});

/// One that makes a plain picture.
Shape sample_solid(ShapeType type);
/// As random_shape(). It has at least one piece.
Shape random_solid(Random& random, ShapeType type, double size, double spacing);
/// A few tiles each way. Each that is not empty is one of `letters`.
Tiles random_tiles(Random& random, double tile_size, std::string_view letters);

}  // namespace graze
