#include "state/gesture.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "graze/io/input_error.hpp"

namespace graze {
namespace {

/// Its column and row, which may be outside the grid.
Vec cell_under(const Tiles& tiles, Vec place) {
    return {std::floor((place.x - tiles.origin.x) / tiles.size.x),
            std::floor((place.y - tiles.origin.y) / tiles.size.y)};
}

Vec last_cell(const Tiles& tiles) {
    return {static_cast<double>(tiles.columns) - 1, static_cast<double>(tiles.rows()) - 1};
}

std::size_t index_of(const Tiles& tiles, Vec cell) {
    return static_cast<std::size_t>(cell.y) * tiles.columns + static_cast<std::size_t>(cell.x);
}

/// `cells` includes all that it has.
Tiles grown_to(const Tiles& tiles, const BoxD& cells) {
    const Vec count = size_of(cells) + Vec{1, 1};
    if (count.x * count.y > static_cast<double>(limits::tiles))
        throw InputError("a grid holds at most 16,000,000 tiles");
    Tiles grown{tiles.origin + Vec{cells.min.x * tiles.size.x, cells.min.y * tiles.size.y},
                tiles.size,
                static_cast<std::size_t>(count.x),
                {},
                tiles.own_kinds};
    grown.cells.resize(static_cast<std::size_t>(count.x * count.y), Tiles::empty);
    for (std::size_t row = 0; row < tiles.rows(); ++row) {
        std::copy_n(&tiles.cells[row * tiles.columns], tiles.columns,
                    &grown.cells[index_of(grown, Vec{0, static_cast<double>(row)} - cells.min)]);
    }
    return grown;
}

}  // namespace

Shape painted(const Shape& shape, SegmentD stroke, Tiles::Kind kind) {
    const Tiles& before = *form_in<Tiles>(shape);
    const BoxD own{{0, 0}, last_cell(before)};
    const Vec from = cell_under(before, stroke.from);
    const Vec to = cell_under(before, stroke.to);
    if (from == to && contains(own, to) && before.cells[index_of(before, to)] == kind) return shape;
    const BoxD all = kind == Tiles::empty ? own : joined(own, box_between(from, to));
    Tiles tiles = grown_to(before, all);
    const double steps = std::clamp(max(abs(to.x - from.x), abs(to.y - from.y)), 1.0, 1e5);
    for (int step = 0; step <= steps; ++step) {
        const Vec along = from + (to - from) * (step / steps);
        const Vec cell{std::round(along.x), std::round(along.y)};
        if (contains(all, cell)) tiles.cells[index_of(tiles, cell - all.min)] = kind;
    }
    return tiles_shape(std::move(tiles));
}

}  // namespace graze
