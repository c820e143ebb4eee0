#include "state/vertices.hpp"

#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "graze/geometry/transform.hpp"
#include "graze/io/input_error.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/referee.hpp"
#include "graze/referee/solids/outline.hpp"

namespace graze {
namespace {

Shape legal_outline(Rings rings) {
    const MadeOutline made = outline_shape(std::move(rings));
    if (!made.shape) throw InputError(std::string(made.problem));
    return *made.shape;
}

/// `change` is given the vertex's ring, and its place in it.
template <class Change>
Shape with_ring_changed(const Shape& shape, std::size_t vertex, const Change& change) {
    Rings rings = rings_of(shape).value();
    std::vector<Vec>* ring = &rings.points;
    for (std::size_t hole = 0; vertex >= ring->size(); ++hole) {
        if (hole == rings.holes.size()) return shape;
        vertex -= std::exchange(ring, &rings.holes[hole])->size();
    }
    change(*ring, ring->begin() + static_cast<std::ptrdiff_t>(vertex));
    std::erase_if(rings.holes, [](const std::vector<Vec>& hole) { return hole.size() < 3; });
    if (type_of(shape) == ShapeType::polygon && !concave_vertex(rings.points))
        return PolygonD{rings.points};
    for_each_edge(rings, [](std::size_t /*index*/, Vec from, Vec /*to*/) {
        if (!(max(abs(from.x), abs(from.y)) <= limits::coordinate))
            throw InputError("a coordinate is past the limit of 1e12");
    });
    return legal_outline(std::move(rings));
}

}  // namespace

std::optional<Rings> rings_of(const Shape& shape) {
    if (const auto* rings = form_in<Rings>(shape)) return *rings;
    if (type_of(shape) != ShapeType::polygon) return std::nullopt;
    return Rings{std::get<PolygonD>(shape).points};
}

Shape with_vertex_at(const Shape& shape, std::size_t vertex, Vec place) {
    return with_ring_changed(shape, vertex, [place](auto& /*ring*/, auto at) { *at = place; });
}

Shape with_vertex_after(const Shape& shape, std::size_t vertex, Vec place) {
    return with_ring_changed(shape, vertex,
                             [place](auto& ring, auto at) { ring.insert(at + 1, place); });
}

Shape without_vertex(const Shape& shape, std::size_t vertex) {
    const std::size_t own = rings_of(shape).value().points.size();
    if (own <= 3 && vertex < own) return shape;
    return with_ring_changed(shape, vertex, [](auto& ring, auto at) { ring.erase(at); });
}

Shape with_a_hole(const Shape& shape) {
    // In the middle of the roomiest piece, it crosses nothing.
    Vec middle;
    double room = 0;
    for (const Piece& piece : pieces_of(shape)) {
        const std::vector<Vec>& corners = std::get<PolygonD>(piece.shape).points;
        Vec own;
        for (const Vec corner : corners) own = own + corner / static_cast<double>(corners.size());
        const double depth = contact_of(PointD{own}, piece.shape).depth;
        if (depth > room) std::tie(middle, room) = std::pair(own, depth);
    }
    if (room == 0) throw InputError("it has no room for a hole");
    const double half = std::ldexp(1.0, std::ilogb(room / 1.7));
    middle = Vec{std::round(8 * middle.x / half), std::round(8 * middle.y / half)} * (half / 8);
    const std::array<Vec, 4> corners = corners_of(grown_by(BoxD{middle, middle}, half));
    Rings rings = rings_of(shape).value();
    rings.holes.emplace_back(corners.begin(), corners.end());
    return legal_outline(std::move(rings));
}

}  // namespace graze
