#include "graze/questions/sampling/random_solids.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

#include "graze/geometry/transform.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "graze/referee/solids/outline.hpp"

namespace graze {
namespace {

/// A star: its points go round the middle in order, so it never crosses itself.
Shape random_outline(Random& random, double size, double spacing) {
    const double unit =
        spacing > 0 ? max(std::round(size / 12 / spacing), 1.0) * spacing : size / 12;
    Rings rings;
    for (const Vec way : {Vec{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}})
        rings.points.push_back(way * (unit * random.integer(2, 6)));
    if (random.chance(0.3)) rings.holes = {{{-unit, -unit}, {unit, 0}, {0, unit}}};
    if (random.chance(0.5)) std::ranges::reverse(rings.points);
    return outline_shape(std::move(rings)).shape.value();
}

}  // namespace

Tiles tiles_from_rows(const std::vector<std::string_view>& rows, double size, Vec origin) {
    Tiles tiles{origin, {size, size}, rows.front().size()};
    for (const std::string_view row : rows) {
        for (const char letter : row)
            tiles.cells.push_back(static_cast<std::uint16_t>(Tiles::letters.find(letter)));
    }
    return tiles;
}

Shape sample_solid(ShapeType type) {
    if (type == ShapeType::tiles)
        return tiles_shape(tiles_from_rows({"......#", "...../#", "#######"}, 16, {32, 0}));
    if (type == ShapeType::compound)
        return compound_of({{BoxD{{30, 40}, {130, 60}}}, {CircleD{{115, 35}, 22}}});
    return outline_shape(
               {{{35, 0}, {65, 0}, {65, 35}, {100, 35}, {100, 0}, {130, 0}, {130, 65}, {35, 65}}})
        .shape.value();
}

Tiles random_tiles(Random& random, double tile_size, std::string_view letters) {
    Tiles tiles{.size = {tile_size, tile_size},
                .columns = static_cast<std::size_t>(random.integer(3, 6))};
    tiles.cells.resize(tiles.columns * static_cast<std::size_t>(random.integer(3, 5)));
    tiles.origin = Vec{-1.0 * random.integer(1, 3), -1.0 * random.integer(1, 3)} * tile_size;
    const double fullness = random.between(0.2, 0.6);
    for (std::uint16_t& cell : tiles.cells) {
        if (random.chance(fullness))
            cell = static_cast<std::uint16_t>(Tiles::letters.find(random.pick(letters)));
    }
    tiles.cells.back() = Tiles::full;
    return tiles;
}

Shape random_solid(Random& random, ShapeType type, double size, double spacing) {
    if (type == ShapeType::outline) return random_outline(random, size, spacing);
    if (type == ShapeType::tiles) {
        return tiles_shape(random_tiles(
            random, spacing > 0 ? max(std::round(size / 4 / spacing), 1.0) * spacing : size / 4,
            "######/\\"));
    }
    std::vector<Piece> parts(static_cast<std::size_t>(random.integer(2, 4)));
    for (Piece& part : parts) {
        part.shape = random_shape(random,
                                  random.pick(std::array{ShapeType::box, ShapeType::box,
                                                         ShapeType::circle, ShapeType::polygon}),
                                  size, spacing);
    }
    return compound_of(std::move(parts));
}

}  // namespace graze
