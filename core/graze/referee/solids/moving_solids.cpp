#include "graze/referee/solids/moving_solids.hpp"

#include <algorithm>
#include <utility>

#include "graze/geometry/moving_parts.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/solids/slide.hpp"
#include "graze/referee/solids/surroundings.hpp"
#include "graze/referee/solids/way_out.hpp"

namespace graze {
namespace {

/// A piece that gets this deep into the body has all but reached its middle.
double depth_of_its_middle(const Shape& body) {
    const Convex<double> hull = hull_of(body);
    Vec middle;
    for (const Vec point : hull.points())
        middle = middle + (point - hull[0]) / static_cast<double>(hull.size());
    return -0.9 * Obstacle(PointD{hull[0] + middle}, body).gap({});
}

/// Adds all that a piece covers on a way, but for a round piece's far end.
void add_trail(std::vector<Piece>& pieces, const Shape& piece, Vec way) {
    const Convex<double> swept = swept_hull(piece, way);
    pieces.push_back({PolygonD{{swept.points().begin(), swept.points().end()}}});
    if (swept.radius == 0) return;
    const Convex<double> core = hull_of(piece);
    for (const Vec point : core.points())
        pieces.push_back({CapsuleD{point, point + way, core.radius}});
}

/// The longest motion of the pieces that run into the body, or that it could be pushed against.
/// `obstacles` are those of the pieces before they move.
double longest_push(std::span<const Piece> pieces, std::span<const Obstacle> obstacles,
                    double tolerance) {
    double running = 0;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (pieces[i].motion != Vec{} && obstacles[i].entry({}, -pieces[i].motion, tolerance))
            running = max(running, length(pieces[i].motion));
    }
    double longest = running;
    for (std::size_t i = 0; i < pieces.size() && running > 0; ++i) {
        if (obstacles[i].gap(-pieces[i].motion) <= running)
            longest = max(longest, length(pieces[i].motion));
    }
    return longest;
}

}  // namespace

double top_speed_of(std::span<const Piece> pieces) {
    double speed = 0;
    for (const Piece& piece : pieces) speed = max(speed, length(piece.motion));
    return speed;
}

double speed_of_solids_near(const Shape& body, double reach, const Shape& terrain) {
    if (!has_moving_parts(terrain)) return 0;
    return top_speed_of(moving_pieces_near(terrain, area_reached(body, grown_by(BoxD{}, reach))));
}

std::vector<Piece> pieces_about(const Shape& body, double reach, const Shape& terrain) {
    if (!has_moving_parts(terrain)) return pieces_in_reach(body, reach, terrain);
    // A push may bring the body near a faster piece, which then allows a longer one.
    const double pushed = speed_of_solids_near(body, reach, terrain);
    reach += 3 * speed_of_solids_near(body, reach + pushed, terrain);
    std::vector<Piece> pieces = pieces_in_reach(body, reach, terrain);
    std::erase_if(pieces, [](const Piece& piece) { return piece.motion != Vec{}; });
    std::ranges::move(moving_pieces_near(terrain, area_reached(body, grown_by(BoxD{}, reach))),
                      std::back_inserter(pieces));
    return pieces;
}

Piece after_its_move(Piece piece) {
    if (piece.motion != Vec{}) piece.shape = translated(piece.shape, piece.motion);
    return piece;
}

Shape held_still(std::span<const Piece> pieces) {
    std::vector<Piece> still;
    still.reserve(pieces.size());
    for (const Piece& piece : pieces) still.push_back({after_its_move(piece).shape});
    return compound_of(std::move(still));
}

std::optional<Vec> push_from(std::span<const Piece> pieces, const Shape& body, double slack) {
    const double tolerance = 8 * tolerance_for(body, top_speed_of(pieces));
    const std::vector<Obstacle> before = obstacles_for(body, pieces, tolerance);
    const double limit = longest_push(pieces, before, tolerance);
    if (limit == 0) return Vec{};
    const double middle = max(depth_of_its_middle(body), tolerance);
    std::vector<Piece> barred = form_in<Compound>(held_still(pieces))->parts;
    // The shortest way out of a thin or a fast piece may be on its far side. Each time that it is,
    // what lies behind that piece is barred too.
    for (std::size_t round = 0; round < 8 + pieces.size(); ++round) {
        double depth = 0;
        for (const Obstacle& obstacle : obstacles_for(body, barred, tolerance))
            depth = max(depth, -obstacle.gap({}));
        const Vec push = depth > tolerance ? way_out(body, compound_of(barred), depth) : Vec{};
        if (length(push) > limit + slack + 8 * tolerance) break;
        const std::size_t count = barred.size();
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            const Vec way = push - pieces[i].motion;
            if (way != Vec{} && before[i].gap({}) > -middle && before[i].entry({}, way, middle)) {
                add_trail(barred, after_its_move(pieces[i]).shape,
                          unit(way) * (2 * (length(way) + limit + slack)));
            }
        }
        if (barred.size() == count) return push;
    }
    return std::nullopt;
}

}  // namespace graze
