#include "graze/referee/solids/surroundings.hpp"

#include <algorithm>

#include "graze/geometry/transform.hpp"
#include "graze/referee/hull.hpp"

namespace graze {

double tolerance_for(const Shape& body, double distance) {
    return 1e-12 * (length(size_of(bounds_of(body))) + distance) + 4e-15 * magnitude_of(body) +
           1e-150;
}

double resting_tolerance_for(const Shape& body, double distance) {
    const double size = length(size_of(bounds_of(body))) + distance;
    return min(100 * tolerance_for(body, distance),
               max(1e-8 * size, 4e-16 * magnitude_of(body)) + 1e-148);
}

BoxD area_reached(const Shape& body, const BoxD& moves) {
    const BoxD bounds = bounds_of(body);
    const BoxD area{bounds.min + moves.min, bounds.max + moves.max};
    return grown_by(area, 1e-10 * magnitude_of(Shape{area}));
}

bool has_area(const Shape& shape) {
    if (is_solid(shape)) {
        return std::ranges::any_of(pieces_of(shape),
                                   [](const Piece& piece) { return has_area(piece.shape); });
    }
    const Convex<double> hull = hull_of(shape);
    return hull.size() > 2 || hull.radius > 0;
}

std::vector<Obstacle> obstacles_for(const Shape& body, std::span<const Piece> pieces,
                                    double tolerance, bool pads_all) {
    std::vector<Obstacle> obstacles;
    for (const Piece& part : pieces_of(body)) {
        const bool is_thin = !has_area(part.shape);
        for (const Piece& piece : pieces) {
            const bool is_padded = pads_all || (is_thin && !has_area(piece.shape));
            obstacles.emplace_back(part.shape, piece.shape, is_padded ? 3 * tolerance : 0);
        }
    }
    return obstacles;
}

std::vector<Obstacle> obstacles_for(const Shape& body, const Shape& terrain, const BoxD& moves,
                                    double tolerance, Among among) {
    std::vector<Obstacle> obstacles;
    for (const Piece& part : pieces_of(body)) {
        const double padding = has_area(part.shape) ? 0 : 3 * tolerance;
        visit_pieces(
            terrain, grown_by(area_reached(part.shape, moves), 4 * tolerance), among,
            [&](const Piece& piece) { obstacles.emplace_back(part.shape, piece.shape, padding); });
    }
    return obstacles;
}

bool is_free(std::span<const Obstacle> obstacles, Vec move, double tolerance) {
    return std::ranges::none_of(obstacles, [&](const Obstacle& obstacle) {
        return contains(obstacle.bounds(), move) && obstacle.gap(move) < -tolerance;
    });
}

Vec exposed_normal(Vec wanted, const Shape& a, const Shape& b, Vec move) {
    const double tolerance = 100 * tolerance_for(a, length(move));
    const std::vector<Obstacle> obstacles =
        obstacles_for(a, b, grown_by(BoxD{move, move}, tolerance), 0);
    return Surroundings(obstacles, move, tolerance).outward_normal(wanted);
}

std::vector<Vec> normals_of_squeezes(std::span<const Vec> normals) {
    std::vector<Vec> found;
    for (const Vec one : normals) {
        for (const Vec other : normals) {
            if (dot(one, other) < -0.99) found.push_back(unit(one - other));
        }
    }
    return found;
}

Surroundings::Surroundings(std::span<const Obstacle> obstacles, Vec move, double tolerance)
    : move_(move), tolerance_(tolerance) {
    for (const Obstacle& obstacle : obstacles) {
        if (contains(grown_by(obstacle.bounds(), tolerance), move) &&
            obstacle.gap(move) <= tolerance)
            touched_.push_back(obstacle.normals_at(move, tolerance));
    }
}

std::vector<Vec> Surroundings::normals() const {
    std::vector<Vec> all;
    for (const std::vector<Vec>& normals : touched_) {
        for (const Vec normal : normals) {
            if (std::ranges::count(all, normal) == 0) all.push_back(normal);
        }
    }
    return all;
}

bool Surroundings::is_open(Vec way) const {
    return std::ranges::all_of(touched_, [way](const std::vector<Vec>& normals) {
        return std::ranges::any_of(normals,
                                   [way](Vec normal) { return dot(way, normal) >= -1e-9; });
    });
}

int Surroundings::openness(Vec normal) const {
    if (!is_open(normal)) return -1;
    return (is_open(quarter_turn(normal)) ? 1 : 0) + (is_open(-quarter_turn(normal)) ? 1 : 0);
}

bool Surroundings::is_buried(Vec normal, const Obstacle& own) const {
    return std::ranges::any_of(own.normals_at(move_, tolerance_), [&](Vec other) {
        const double lean = dot(quarter_turn(normal), other);
        return abs(lean) > 1e-9 && !is_open(quarter_turn(normal) * (lean > 0 ? -1 : 1));
    });
}

Vec Surroundings::outward_normal(Vec wanted) const {
    for (const Vec normal : normals()) {
        if (openness(normal) > openness(wanted)) wanted = normal;
    }
    return wanted;
}

}  // namespace graze
