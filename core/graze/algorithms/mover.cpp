#include "graze/algorithms/mover.hpp"

#include <algorithm>
#include <optional>

#include "graze/referee/solids/moving_solids.hpp"
#include "graze/referee/solids/slide.hpp"

namespace graze {
namespace {

/// At a corner the usual test takes the face that it meets most squarely. The other is the one to
/// slide along.
Hit<double> hit_at(const Wall& wall, Vec move, Vec way, double t, bool is_usual) {
    const Vec place = move + way * t;
    std::vector<Vec> normals = wall.grown.normals_at(place, 4 * wall.tolerance);
    if (overlaps(wall, place)) normals = {unit(wall.grown.way_out(place))};
    std::erase_if(normals, [way](Vec normal) { return dot(normal, unit(way)) >= -1e-9; });
    if (normals.empty()) return no_hit<double>();
    return {t, *std::ranges::min_element(
                   normals, {}, [&](Vec other) { return dot(other, is_usual ? way : -way); })};
}

}  // namespace

Frame::Frame(const Pair& pair, bool looks_back)
    : body(convex_of<double>(pair.a)),
      size(size_of(bounds_of(pair.a))),
      motion(pair.motion.value()) {
    const double tolerance = resting_tolerance_for(pair.a, length(motion));
    // A mover that works in whole pixels may go up to one more.
    std::vector<Piece> pieces =
        pieces_about(pair.a, length(motion) + min(length(size), 1.0), pair.b);
    std::erase_if(pieces, [&](const Piece& piece) {
        return piece.one_way && !is_in_play(looks_back ? piece : after_its_move(piece), pair.a);
    });
    if (top_speed_of(pieces) > 0) {
        pieces_ = pieces;
        for (Piece& piece : pieces) piece = after_its_move(piece);
    }
    obstacles_ = obstacles_for(pair.a, pieces, tolerance);
    for (const Piece& piece : pieces) outlines_.push_back(convex_of<double>(piece.shape));
    for (std::size_t i = 0; i < pieces.size(); ++i)
        walls.push_back({obstacles_[i], outlines_[i], tolerance, pieces[i].motion});
}

draw::Primitive Frame::ghost(Vec move) const {
    return sketch::area(moved(body, move));
}

Vec push_from_moving_walls(const WaryFrame& frame) {
    if (frame.pieces_.empty()) return {};
    double depth = 0;
    for (const Wall& wall : frame.walls) depth = max(depth, -wall.grown.gap(wall.motion));
    return push_from(frame.pieces_, frame.shape_, depth > usual_skin ? 0 : 2 * depth)
        .value_or(Vec{});
}

bool stood_on(const Wall& wall, const Frame& frame) {
    // The body is where it was, as seen from the wall, if it makes the wall's own move.
    if (abs(wall.grown.gap(wall.motion)) > wall.tolerance) return false;
    const std::vector<Vec> normals = wall.grown.normals_at(wall.motion, wall.tolerance);
    return normals.size() == 1 && abs(normals[0].y) > 0.5 && normals[0].y * frame.motion.y < 0;
}

bool overlaps(const Wall& wall, Vec move) {
    return strictly_contains(wall.grown.bounds(), move) && wall.grown.gap(move) < -wall.tolerance;
}

bool overlaps_any(const Frame& frame, Vec move) {
    return std::ranges::any_of(frame.walls,
                               [move](const Wall& wall) { return overlaps(wall, move); });
}

bool touches_or_overlaps_any(const Frame& frame, Vec move) {
    return std::ranges::any_of(
        frame.walls, [move](const Wall& wall) { return wall.grown.gap(move) <= wall.tolerance; });
}

Vec shortest_push(const Wall& wall, Vec move) {
    return overlaps(wall, move) ? wall.grown.way_out(move) : Vec{};
}

Vec push_along(const Wall& wall, Vec move, Vec direction) {
    if (!overlaps(wall, move)) return {};
    return direction * wall.grown.times_inside(move, direction).value_or(Range<double>{}).high;
}

double shared_area(const Wall& wall, const Frame& frame, Vec move) {
    if (!overlaps(wall, move)) return 0;
    const BoxD body = bounds_of(frame.body);
    const BoxD piece = bounds_of(wall.outline);
    // A platform with no thickness must count for something.
    const Vec shared =
        max_each(min_each(body.max + move, piece.max) - max_each(body.min + move, piece.min),
                 {wall.tolerance, wall.tolerance});
    return shared.x * shared.y;
}

Hit<double> sweep_to(const Wall& wall, Vec move, Vec way) {
    const std::optional<Range<double>> grazed = wall.grown.times_inside(move, way, wall.tolerance);
    if (!grazed || grazed->high < 0) return no_hit<double>();
    const double t = wall.grown.times_inside(move, way).value_or(*grazed).low;
    return t * length(way) < -2 * wall.tolerance || t > 1
               ? no_hit<double>()
               : hit_at(wall, move, way, max(t, 0.0), true);
}

Hit<double> sweep_into(const Wall& wall, Vec move, Vec way) {
    const std::optional<double> t =
        wall.grown.entry(move, way, max(wall.tolerance, wall.tolerance / 4 - wall.grown.gap(move)));
    return t ? hit_at(wall, move, way, *t, false) : no_hit<double>();
}

Vec exposed_face(const Frame& frame, Vec move, Vec way, Vec heading) {
    const double tolerance = 4 * frame.walls.front().tolerance;
    const Surroundings here(frame.obstacles(), move, tolerance);
    // Asking the normals would not do: a round body that nears a seam all but touches the next
    // piece's corner, and still slides past it.
    const auto is_open = [&](Vec along) {
        return std::ranges::all_of(frame.walls, [&](const Wall& wall) {
            const double t = sweep_into(wall, move, along).t;
            return t > 1 || t * length(along) > tolerance;
        });
    };
    const auto best_of = [&](const std::vector<Vec>& normals) {
        std::optional<Vec> best;
        double longest = 1e-9 * length(way);
        for (const Vec normal : normals) {
            const Vec along = way - normal * dot(way, normal);
            if (dot(normal, way) >= 0 || length(along) <= longest || dot(along, heading) <= 0 ||
                !is_open(along))
                continue;
            best = normal;
            longest = length(along);
        }
        return best;
    };
    std::vector<Vec> exposed;
    for (const Wall& wall : frame.walls) {
        if (wall.grown.gap(move) > tolerance) continue;
        for (const Vec normal : wall.grown.normals_at(move, tolerance)) {
            if (!here.is_buried(normal, wall.grown)) exposed.push_back(normal);
        }
    }
    if (const std::optional<Vec> best = best_of(exposed)) return *best;
    return best_of(normals_of_squeezes(exposed)).value_or(-unit(way));
}

Pair mover_example(Vec corner, Vec motion, const std::vector<std::string_view>& rows) {
    return {BoxD{corner, corner + Vec{12, 16}}, tiles_shape(tiles_from_rows(rows)), motion};
}

Pair lift_example() {
    return {BoxD{{10, 0}, {22, 16}},
            compound_of({{BoxD{{0, 16}, {48, 24}}, Vec{0, -1}, Vec{0, -3}}}), Vec{4, 2}};
}

}  // namespace graze
