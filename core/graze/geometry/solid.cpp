#include "graze/geometry/solid.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <span>

#include "graze/geometry/moving_parts.hpp"
#include "graze/geometry/piece_tree.hpp"
#include "graze/geometry/transform.hpp"

namespace graze {
namespace {

/// The form of every compound. A level has a great many parts, and few of them move.
struct CompoundWithMovers : Compound {
    std::vector<const Piece*> movers;
};

std::span<const Piece* const> parts_that_move(const Shape& shape) {
    const auto* form = static_cast<const CompoundWithMovers*>(form_in<Compound>(shape));
    return form != nullptr ? form->movers : std::span<const Piece* const>();
}

Piece as_part_of(const Piece& whole, Piece piece) {
    if (!piece.one_way) piece.one_way = whole.one_way;
    piece.motion = piece.motion + whole.motion;
    return piece;
}

BoxD swept_by(const BoxD& box, Vec motion) {
    return joined(box, {box.min + motion, box.max + motion});
}

}  // namespace

struct Solid::Index {
    BoxD bounds;
    std::size_t piece_count = 0;
    double grain = 0;
    /// A grid finds its own pieces. Any other solid keeps them in the tree.
    std::shared_ptr<const Tiles> tiles;
    double overhang = 0;
    PieceTree tree;
    std::shared_ptr<const void> form;
};

Solid::Solid(std::vector<Piece> pieces, std::shared_ptr<const void> form) {
    Index index;
    index.form = std::move(form);
    for (const Piece& piece : pieces) {
        const Solid* inner = solid_in(piece.shape);
        const std::size_t count = graze::piece_count(piece.shape);
        index.piece_count += count;
        index.grain +=
            static_cast<double>(count) *
            (inner != nullptr ? inner->grain() : length(size_of(bounds_of(piece.shape))));
    }
    index.grain /= static_cast<double>(max<std::size_t>(index.piece_count, 1));
    index.tree = PieceTree(std::move(pieces));
    index.bounds = index.tree.bounds().value_or(BoxD{});
    index_ = std::make_shared<const Index>(std::move(index));
}

Solid::Solid(std::shared_ptr<const Tiles> tiles) {
    Index index;
    index.overhang = tiles->overhang();
    index.bounds = grown_by(BoxD{tiles->origin, tiles->cell_at(tiles->columns, tiles->rows()).min},
                            index.overhang);
    index.piece_count = tiles->cells.size() -
                        static_cast<std::size_t>(std::ranges::count(tiles->cells, Tiles::empty));
    index.grain = max(tiles->size.x, tiles->size.y);
    index.tiles = std::move(tiles);
    index_ = std::make_shared<const Index>(std::move(index));
}

const BoxD& Solid::bounds() const {
    return index_->bounds;
}

std::size_t Solid::piece_count() const {
    return index_->piece_count;
}

double Solid::grain() const {
    return index_->grain;
}

void Solid::visit_near(const BoxD& area, Among among, const PieceVisitor& visit) const {
    if (index_->tiles)
        return index_->tiles->visit_near(grown_by(area, index_->overhang), among, visit);
    index_->tree.visit_near(area, [&](const Piece& part) {
        const Solid* inner = solid_in(part.shape);
        if (inner == nullptr) return visit(part);
        if (!part.one_way && part.motion == Vec{}) return inner->visit_near(area, among, visit);
        inner->visit_near(area, among, [&](const Piece& piece) { visit(as_part_of(part, piece)); });
    });
}

template <class Form>
bool SolidOf<Form>::operator==(const SolidOf& other) const {
    return form == other.form || *form == *other.form;
}

template struct SolidOf<Compound>;
template struct SolidOf<Rings>;
template struct SolidOf<Tiles>;

Shape compound_of(std::vector<Piece> parts) {
    const auto form = std::make_shared<CompoundWithMovers>();
    form->parts = std::move(parts);
    for (const Piece& part : form->parts) {
        if (part.motion != Vec{} || has_moving_parts(part.shape)) form->movers.push_back(&part);
    }
    return CompoundSolid{Solid(form->parts, form), form.get()};
}

Shape tiles_shape(Tiles tiles) {
    const auto form = std::make_shared<const Tiles>(std::move(tiles));
    return TileSolid{Solid(form), form.get()};
}

Shape moved_by(const CompoundSolid& solid, Vec offset) {
    std::vector<Piece> parts = solid.form->parts;
    for (Piece& part : parts) part.shape = translated(part.shape, offset);
    return compound_of(std::move(parts));
}

Shape moved_by(const OutlineSolid& solid, Vec offset) {
    // Its pieces move with it, since cutting it up again is slow, and could fail after rounding.
    std::vector<Piece> pieces = pieces_of(solid);
    for (Piece& piece : pieces) piece.shape = translated(piece.shape, offset);
    Rings rings = *solid.form;
    const auto move_ring = [offset](std::vector<Vec>& ring) {
        for (Vec& point : ring) point = point + offset;
    };
    move_ring(rings.points);
    std::ranges::for_each(rings.holes, move_ring);
    const auto form = std::make_shared<const Rings>(std::move(rings));
    return OutlineSolid{Solid(std::move(pieces), form), form.get()};
}

Shape moved_by(const TileSolid& solid, Vec offset) {
    Tiles tiles = *solid.form;
    tiles.origin = tiles.origin + offset;
    return tiles_shape(std::move(tiles));
}

void visit_pieces(const Shape& shape, const BoxD& area, Among among, const PieceVisitor& visit) {
    if (const Solid* solid = solid_in(shape)) return solid->visit_near(area, among, visit);
    if (boxes_meet(bounds_of(shape), area)) visit({shape});
}

std::vector<Piece> pieces_near(const Shape& shape, const BoxD& area, Among among) {
    std::vector<Piece> pieces;
    visit_pieces(shape, area, among, [&pieces](const Piece& piece) { pieces.push_back(piece); });
    return pieces;
}

std::vector<Piece> pieces_of(const Shape& shape) {
    return pieces_near(shape, bounds_of(shape));
}

std::size_t piece_count(const Shape& shape) {
    const Solid* solid = solid_in(shape);
    return solid != nullptr ? solid->piece_count() : 1;
}

bool has_moving_parts(const Shape& shape) {
    return !parts_that_move(shape).empty();
}

std::vector<Piece> moving_pieces_near(const Shape& shape, const BoxD& area) {
    std::vector<Piece> found;
    for (const Piece* part : parts_that_move(shape)) {
        const auto add = [&](const Piece& own) {
            Piece piece = as_part_of(*part, own);
            if (piece.motion != Vec{} &&
                boxes_meet(swept_by(bounds_of(piece.shape), piece.motion), area))
                found.push_back(std::move(piece));
        };
        const BoxD starts = swept_by(area, -part->motion);
        std::ranges::for_each(moving_pieces_near(part->shape, starts), add);
        if (part->motion == Vec{}) continue;
        visit_pieces(part->shape, starts, Among::all, [&add](const Piece& own) {
            if (own.motion == Vec{}) add(own);
        });
    }
    return found;
}

Shape advanced(const Shape& shape, double frames, double pace) {
    if (!has_moving_parts(shape) || (frames == 0 && pace == 1)) return shape;
    std::vector<Piece> parts = form_in<Compound>(shape)->parts;
    for (Piece& part : parts) {
        part.shape = advanced(part.shape, frames, pace);
        if (part.motion != Vec{}) part.shape = translated(part.shape, part.motion * frames);
        part.motion = part.motion * pace + Vec{};
    }
    return compound_of(std::move(parts));
}

Pair as_a_movers_frame(const Pair& pair) {
    const Velocities<double> own = velocities_of(pair);
    if (own.a == Vec{} || own.b == Vec{}) return {pair.a, pair.b, pair.motion};
    return {pair.a, compound_of({{pair.b, std::nullopt, own.b}}), own.a};
}

}  // namespace graze
