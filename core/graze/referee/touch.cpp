#include "graze/referee/touch.hpp"

#include "graze/geometry/transform.hpp"
#include "graze/referee/difference.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/referee.hpp"
#include "graze/referee/solids/whole.hpp"

namespace graze {
namespace {

Vec on_grid(Vec v, double spacing) {
    return {std::round(v.x / spacing) * spacing, std::round(v.y / spacing) * spacing};
}

/// Unit vectors with rational coordinates, from Pythagorean triples. Only along these can a
/// round shape touch exactly.
std::vector<Vec> rational_directions() {
    std::vector<Vec> directions;
    for (int m = 1; m <= 8; ++m) {
        for (int n = 0; n < m; ++n) {
            Vec v = Vec{1.0 * (m * m - n * n), 2.0 * m * n} / (m * m + n * n);
            for (int turn = 0; turn < 4; ++turn, v = quarter_turn(v)) {
                directions.insert(directions.end(), {v, {v.y, v.x}});
            }
        }
    }
    return directions;
}

/// Moves that would give contact in exact arithmetic, and that doubles may be able to hold.
std::vector<Vec> candidate_moves(const Shape& moving, const Shape& fixed, Vec ideal) {
    std::vector<Vec> moves;
    const Convex<double> region = minkowski_difference(hull_of(fixed), hull_of(moving));
    for (std::size_t i = 0; i < region.size(); ++i) {
        const Vec edge = region[region.next(i)] - region[i];
        if (edge == Vec{}) continue;
        const Vec start = region[i] - quarter_turn(unit(edge)) * region.radius;
        const double fraction = std::clamp(dot(ideal - start, edge) / dot(edge, edge), 0.0, 1.0);
        for (const double parts : {1024.0, 16.0, 1.0}) {
            moves.push_back(start + edge * (std::round(fraction * parts) / parts));
        }
    }
    for (const Vec direction : rational_directions()) {
        moves.push_back(farthest(region, direction) + direction * region.radius);
    }
    std::stable_sort(moves.begin(), moves.end(), [ideal](Vec p, Vec q) {
        return length_squared(p - ideal) < length_squared(q - ideal);
    });
    moves.resize(min<std::size_t>(moves.size(), 400));
    moves.insert(moves.begin(), ideal);
    return moves;
}

/// The convex piece of a shape that is at this point of its border.
Shape piece_at(const Shape& shape, Vec point) {
    const BoxD area = grown_by(BoxD{point, point}, 1e-9 * magnitude_of(shape));
    const std::vector<Piece> pieces = pieces_near(shape, area);
    if (pieces.empty()) return convex_or_bounds(shape);
    return std::ranges::min(pieces, {},
                            [point](const Piece& piece) {
                                return contact_of(PointD{point}, piece.shape).distance;
                            })
        .shape;
}

/// Tries the doubles round `near`, since the move itself was rounded.
std::optional<Shape> settle(const Shape& near, const Shape& fixed) {
    const auto touches = [&](const Shape& shape) {
        return relation_of(shape, fixed) == Relation::touching;
    };
    if (touches(near)) return near;
    const double ulp = std::ldexp(1.0, std::ilogb(max(magnitude_of(near), 1e-290)) - 52);
    const auto tidy = [ulp](Vec p) { return on_grid(p, ulp * 64); };
    // A rotated box or a solid can only be moved whole.
    const Shape tidied = type_of(near) == ShapeType::obb || is_solid(near)
                             ? placed_at(near, tidy(anchor_of(near)))
                             : mapped(near, tidy);
    if (touches(tidied)) return tidied;

    Shape shape = near;
    for (int attempt = 0; attempt < 3; ++attempt) {
        const Contact contact = contact_of(shape, fixed);
        shape = translated(shape, contact.normal * contact.signed_distance());
        if (touches(shape)) return shape;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Shape> touching_position(const Shape& moving, const Shape& fixed) {
    const Contact contact = contact_of(moving, fixed);
    if (contact.relation == Relation::touching) return moving;
    if (!std::isfinite(contact.distance)) return std::nullopt;
    const Vec ideal = contact.normal * contact.signed_distance();
    std::vector<Vec> moves =
        candidate_moves(piece_at(moving, contact.point_a), piece_at(fixed, contact.point_b), ideal);
    // Each try against a solid is a search of its own.
    if (has_a_solid(moving, fixed)) moves.resize(min<std::size_t>(moves.size(), 12));
    for (const Vec move : moves) {
        if (auto placed = settle(translated(moving, move), fixed)) return placed;
    }
    return std::nullopt;
}

}  // namespace graze
