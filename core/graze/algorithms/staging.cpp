#include "graze/algorithms/staging.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "graze/geometry/solid.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/referee/referee.hpp"
#include "graze/referee/solids/moving_solids.hpp"

namespace graze {
namespace {

/// Movers look at the cells beside their path too.
constexpr double cells_of_margin = 2;
constexpr double most_cells_in_a_step = 12;

Vec each_times(Vec a, Vec b) {
    return {a.x * b.x, a.y * b.y};
}

Vec each_rounded(Vec v, double grain) {
    if (grain == 0) return v;
    return Vec{std::round(v.x / grain), std::round(v.y / grain)} * grain + Vec{};
}

/// A level's cells, and what they measure in the mover's units.
struct Lattice {
    Vec origin;
    Vec cell{16, 16};
    double tile = 16;

    Vec in_cells(Vec point) const {
        return {(point.x - origin.x) / cell.x, (point.y - origin.y) / cell.y};
    }
    Vec unit() const { return cell / tile; }
    Vec own_place(Vec point) const { return in_cells(point) * tile; }
    Vec level_place(Vec own) const { return origin + each_times(cell, own / tile); }
    Vec own_length(Vec v) const { return Vec{v.x / cell.x, v.y / cell.y} * tile; }

    /// The columns and rows that a piece fills, if it fills whole ones.
    std::optional<BoxD> cells_of(const Piece& piece) const {
        const auto* box = std::get_if<BoxD>(&piece.shape);
        if (box == nullptr || piece.one_way || piece.motion != Vec{}) return std::nullopt;
        const BoxD exact{in_cells(box->min), in_cells(box->max)};
        const BoxD whole{each_rounded(exact.min, 1), each_rounded(exact.max, 1)};
        const double error = length(exact.min - whole.min) + length(exact.max - whole.max);
        return error < 1e-4 ? std::optional(whole) : std::nullopt;
    }
};

const Tiles* grid_in(const Shape& terrain) {
    const Compound* compound = form_in<Compound>(terrain);
    if (compound == nullptr) return form_in<Tiles>(terrain);
    for (const Piece& part : compound->parts) {
        if (const Tiles* tiles = grid_in(part.shape)) return tiles;
    }
    return nullptr;
}

Lattice lattice_of(const Shape& terrain, double tile) {
    if (tile == 0) return {};
    if (const Tiles* tiles = grid_in(terrain)) return {tiles->origin, tiles->size, tile};
    // A frame that was cut out of a level has its tiles as boxes.
    const Compound* compound = form_in<Compound>(terrain);
    const BoxD first = bounds_of(
        compound != nullptr && !compound->parts.empty() ? compound->parts[0].shape : terrain);
    const double side = min(size_of(first).x, size_of(first).y);
    return {first.min, side > 0 ? Vec{side, side} : Vec{16, 16}, tile};
}

std::vector<Piece> pieces_round(const Pair& frame) {
    const double reach =
        length(frame.motion.value_or(Vec{})) + length(size_of(bounds_of(frame.a))) / 4;
    return pieces_about(frame.a, reach, frame.b);
}

/// The column and row at which the mover's own count begins.
Vec first_cell(const Pair& frame, const Lattice& lattice) {
    const Vec start = bounds_of(frame.a).min;
    const Vec least = lattice.in_cells(min_each(start, start + frame.motion.value_or(Vec{})));
    return {std::floor(least.x) - cells_of_margin, std::floor(least.y) - cells_of_margin};
}

/// Only the whole tiles, from `first` on.
Tiles whole_tiles(const Pair& frame, const Lattice& lattice, Vec first) {
    constexpr auto side = static_cast<std::size_t>(Staging::cells);
    Tiles tiles{lattice.origin + each_times(lattice.cell, first), lattice.cell, side};
    tiles.cells.resize(side * side);
    const auto index = [](double cell) {
        return static_cast<std::size_t>(std::clamp(cell, 0.0, 1.0 * Staging::cells));
    };
    for (const Piece& piece : pieces_round(frame)) {
        const BoxD filled = lattice.cells_of(piece).value_or(BoxD{});
        const BoxD own{filled.min - first, filled.max - first};
        for (std::size_t row = index(own.min.y); row < index(own.max.y); ++row) {
            for (std::size_t column = index(own.min.x); column < index(own.max.x); ++column)
                tiles.cells[row * side + column] = Tiles::full;
        }
    }
    return tiles;
}

Vec allowed_motion(const Staging& staging, Vec motion) {
    if (staging.moves_along_one_axis) (abs(motion.x) < abs(motion.y) ? motion.x : motion.y) = 0;
    for (double Vec::*axis : {&Vec::x, &Vec::y}) {
        double distance = abs(motion.*axis);
        if (staging.tile > 0) distance = min(distance, most_cells_in_a_step * staging.tile);
        if (staging.speed.*axis > 0) distance = min(distance, staging.speed.*axis);
        if (staging.step.*axis > 0 && distance > 0) distance = staging.step.*axis;
        motion.*axis = std::copysign(distance, motion.*axis) + 0.0;
    }
    return motion;
}

}  // namespace

bool Staging::suits(const Pair& frame) const {
    if (tile == 0) return true;
    const Lattice lattice = lattice_of(frame.b, tile);
    return std::ranges::all_of(pieces_round(frame), [&lattice](const Piece& piece) {
        return lattice.cells_of(piece).has_value();
    });
}

/// Its circles get that width, and stay as far apart, or as deep in each other, as they were.
static Pair with_balls_of(double width, Pair pair, double grid) {
    const Pair given = pair;
    for (Shape* shape : {&pair.a, &pair.b}) {
        if (auto* circle = std::get_if<CircleD>(shape)) circle->radius = width / 2;
    }
    if (pair == given) return on_grid(pair, grid);
    const Contact contact = contact_of(given.a, given.b);
    const auto growth = [](const Shape& now, const Shape& before) {
        return (size_of(bounds_of(now)).x - size_of(bounds_of(before)).x) / 2;
    };
    pair.a =
        translated(pair.a, contact.normal * -(growth(pair.a, given.a) + growth(pair.b, given.b)));
    return on_grid(pair, grid);
}

Pair Staging::nearest(const Pair& frame, double grid, bool rounds_motion) const {
    if (size.x > 0 && size.y == 0) return with_balls_of(size.x, frame, grid);
    const Lattice lattice = lattice_of(frame.b, tile);
    Pair near = frame;
    if (auto* box = std::get_if<BoxD>(&near.a); box != nullptr && (size != Vec{} || grid > 0)) {
        const BoxD own{lattice.own_place(box->min), lattice.own_place(box->max)};
        const double grain = grid > 0 ? grid : 0x1p-20;
        // A body of another size keeps its feet where they are.
        const Vec extent =
            size != Vec{} ? size : max_each(each_rounded(size_of(own), grain), Vec{grain, grain});
        const Vec corner =
            each_rounded({center_of(own).x - extent.x / 2, own.max.y - extent.y}, grain);
        *box = {lattice.level_place(corner), lattice.level_place(corner + extent)};
    }
    const Vec wanted = lattice.own_length(frame.motion.value_or(Vec{}));
    const Vec motion =
        allowed_motion(*this, each_rounded(wanted, rounds_motion && step == Vec{} ? grid : 0));
    const Vec whole = each_rounded(motion, rounds_motion ? min(grid, 1.0) : 0);
    if (whole != wanted) near.motion = each_times(whole, lattice.unit());
    if (!suits(near)) near.b = tiles_shape(whole_tiles(near, lattice, first_cell(near, lattice)));
    return near;
}

Pair Staging::as_its_own(const Pair& frame, double grain) const {
    const Lattice lattice = lattice_of(frame.b, tile);
    const Vec first = tile > 0 || is_on_a_screen ? first_cell(frame, lattice) : Vec{};
    const auto own = [&](const Shape& shape) {
        return mapped(
            shape,
            [&](Vec point) {
                return each_rounded(lattice.own_place(point) - first * lattice.tile, grain);
            },
            [&](double radius) { return radius / lattice.unit().x; });
    };
    const Vec motion =
        each_rounded(lattice.own_length(frame.motion.value_or(Vec{})), min(grain, 0x1p-20));
    if (tile > 0) {
        Tiles tiles = whole_tiles(frame, lattice, first);
        tiles.origin = {};
        tiles.size = {tile, tile};
        return {own(frame.a), tiles_shape(std::move(tiles)), motion};
    }
    std::vector<Piece> pieces = pieces_round(frame);
    for (Piece& piece : pieces) {
        piece.shape = own(piece.shape);
        piece.motion = lattice.own_length(piece.motion);
    }
    return {own(frame.a), compound_of(std::move(pieces)), motion};
}

Vec Staging::unit_in(const Shape& terrain) const {
    return lattice_of(terrain, tile).unit();
}

}  // namespace graze
