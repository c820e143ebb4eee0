#include "graze/questions/sampling/random_frames.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>

#include "graze/geometry/transform.hpp"
#include "graze/referee/solids/slide.hpp"
#include "graze/referee/solids/whole.hpp"

namespace graze {
namespace {

constexpr double tile = 16;
constexpr int level_side = 9;

/// Floors, walls and blocks, which make seams, corners and corridors between them.
Tiles random_level(Random& random, bool has_slopes) {
    Tiles tiles{Vec{1.0 * random.integer(-9, 3), 1.0 * random.integer(-9, 3)} * tile,
                {tile, tile},
                level_side};
    tiles.cells.resize(tiles.columns * tiles.columns);
    const auto cell = [&tiles](int column, int row) -> std::uint16_t& {
        return tiles.cells[static_cast<std::size_t>(min(row, level_side - 1)) * tiles.columns +
                           static_cast<std::size_t>(min(column, level_side - 1))];
    };
    for (int count = random.integer(2, 5); count > 0; --count) {
        const int column = random.integer(0, 6);
        const int row = random.integer(0, 6);
        const int length = random.integer(1, level_side);
        const bool is_upright = random.chance(0.4);
        for (int i = 0; i < length; ++i)
            cell(column + (is_upright ? 0 : i), row + (is_upright ? i : 0)) = Tiles::full;
    }
    for (int count = has_slopes ? 25 : 0; count > 0; --count) {
        const int column = random.integer(0, level_side - 1);
        const int row = random.integer(0, level_side - 2);
        if (cell(column, row) != Tiles::empty) continue;
        if (cell(column, row + 1) == Tiles::full)
            cell(column, row) = random.chance(0.5) ? Tiles::rising : Tiles::falling;
        if (cell(column, row + 1) == Tiles::empty && random.chance(0.15))
            cell(column, row) = Tiles::platform;
    }
    return tiles;
}

}  // namespace

Shape body_shaped(ShapeType type, Vec size) {
    const double radius = min(size.x, size.y) / 2;
    if (type == ShapeType::circle) return CircleD{{radius, radius}, radius};
    if (type == ShapeType::capsule)
        return CapsuleD{{radius, radius}, size - Vec{radius, radius}, radius};
    return BoxD{{}, size};
}

namespace {

/// Mostly into what the body rests on, and sometimes along one axis.
Vec as_players_move(Vec motion, Vec push, Random& random) {
    if (dot(motion, push) < 0 && random.chance(0.7)) motion = -motion + Vec{};
    if (!random.chance(0.15)) return motion;
    return random.chance(0.5) ? Vec{0, motion.y} : Vec{motion.x, 0};
}

}  // namespace

Pair random_frame(Random& random, FrameRecipe recipe) {
    const double unit = random.chance(0.6) ? 1 : 0.25;
    const auto number = [&](double low, double high) {
        const double value = random.between(low, high);
        return recipe.is_tidy ? std::round(value / unit) * unit + 0.0 : value;
    };
    const auto extent = [&] { return random.chance(0.25) ? tile : 2.0 * random.integer(4, 14); };
    while (true) {
        const Tiles tiles = random_level(random, recipe.has_slopes);
        const Shape level = tiles_shape(tiles);
        const Vec size{extent(), extent()};
        // Half the time, a side of the body is at or near a seam.
        const auto place = [&](double length) {
            const double seam = tile * random.integer(2, 6);
            return random.chance(0.5) ? seam + number(0, tile)
                                      : seam - (random.chance(0.5) ? length : 0) +
                                            (random.chance(0.6) ? 0 : number(-2, 2));
        };
        Shape body = translated(body_shaped(recipe.body, size),
                                tiles.origin + Vec{place(size.x), place(size.y)});
        const Vec push =
            random.pick(std::array<Vec, 5>{{{0, 1}, {0, 1}, {1, 0}, {-1, 0}, {0, -1}}});
        const std::optional<Slide> settled =
            slide(body, {}, push * (random.chance(0.7) ? 40 : 0), level);
        if (!settled) continue;
        body = translated(body, settled->at);
        const double speed = random.pick(std::array{3.0, 3.0, 6.0, 6.0, 6.0, 14.0, 14.0, 60.0});
        const Vec motion{number(-speed, speed), number(-speed, speed)};
        Pair pair{body, level, as_players_move(motion, push, random)};
        const bool is_exact = !recipe.is_tidy || on_grid(pair, 1.0 / 64) == pair;
        if (is_exact && !pieces_in_reach(body, length(motion), level).empty()) return pair;
    }
}

}  // namespace graze
