#pragma once

#include <utility>
#include <variant>
#include <vector>

#include "graze/geometry/fields.hpp"
#include "graze/geometry/tiles.hpp"

namespace graze {

struct Compound {
    std::vector<Piece> parts;  ///< They may be solids themselves.
    bool operator==(const Compound&) const = default;
};

/// A closed outline, which may be concave and have holes.
struct Rings {
    std::vector<Vec> points;
    std::vector<std::vector<Vec>> holes;
    bool operator==(const Rings&) const = default;
};

Shape compound_of(std::vector<Piece> parts);
Shape tiles_shape(Tiles tiles);
// An outline is made by outline_shape(), in referee/solids, which must first cut it into pieces.

/// Null unless the shape is a solid of this form.
template <class Form>
const Form* form_in(const Shape& shape) {
    const auto* solid = std::get_if<SolidOf<Form>>(&shape);
    return solid != nullptr ? solid->form : nullptr;
}

Shape moved_by(const CompoundSolid& solid, Vec offset);
Shape moved_by(const OutlineSolid& solid, Vec offset);
Shape moved_by(const TileSolid& solid, Vec offset);

// These take any shape. A convex one is its own only piece.
void visit_pieces(const Shape& shape, const BoxD& area, Among among, const PieceVisitor& visit);
std::vector<Piece> pieces_near(const Shape& shape, const BoxD& area, Among among = Among::all);
std::vector<Piece> pieces_of(const Shape& shape);
std::size_t piece_count(const Shape& shape);

}  // namespace graze
