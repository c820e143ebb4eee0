#include "graze/referee/solids/slide.hpp"

#include <span>

#include "graze/geometry/transform.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/solids/moving_solids.hpp"
#include "graze/referee/solids/obstacle.hpp"
#include "graze/referee/solids/surroundings.hpp"
#include "graze/referee/solids/whole.hpp"

namespace graze {
namespace {

/// How far a shape reaches along a unit vector.
double reach_along(const Shape& shape, Vec direction) {
    double most = -HUGE_VAL;
    for (const Piece& piece : pieces_of(shape)) {
        const Convex<double> convex = convex_of<double>(piece.shape);
        most = max(most, dot(farthest(convex, direction), direction) + convex.radius);
    }
    return most;
}

/// It covers the rounding of the body's place.
double slide_tolerance(const Shape& body, Vec motion) {
    return min(tolerance_for(body, length(motion)), resting_tolerance_for(body, length(motion)));
}

class Slider {
public:
    Slider(const Shape& body, Vec motion, std::span<const Piece> pieces,
           std::span<const Obstacle> obstacles, double tolerance, Vec at = {})
        : body_(body),
          pieces_(pieces),
          is_thin_(!has_area(body)),
          motion_(motion),
          tolerance_(tolerance),
          obstacles_(obstacles),
          at_(at) {}

    std::vector<std::pair<Vec, Vec>> turns;

    Vec run() {
        // Round a smooth bowl it could turn for ever, by less each time.
        const std::size_t most_turns = 64 + 2 * obstacles_.size();
        Vec rest = motion_;
        for (std::size_t turn = 0; turn < most_turns && length(rest) > tolerance_; ++turn) {
            double share = free_share(rest);
            if (share == 0) {
                const Vec blocked = std::exchange(rest, best_way(rest));
                if (rest != Vec{}) turns.emplace_back(at_, unit(rest - blocked));
                share = rest == Vec{} ? 0 : free_share(rest);
            }
            at_ = at_ + rest * share;
            rest = rest * (1 - share);
        }
        return at_;
    }

    /// Of what it ends within this distance of.
    std::vector<Vec> normals(double within) const {
        std::vector<Vec> all;
        for (const Obstacle& obstacle : obstacles_) {
            if (obstacle.gap(at_) > within) continue;
            for (const Vec normal : obstacle.normals_at(at_, 4 * within)) all.push_back(normal);
        }
        return all;
    }

private:
    double free_share(Vec way) const {
        const BoxD path = box_between(at_, at_ + way);
        double share = 1;
        for (const Obstacle& obstacle : obstacles_) {
            // It may begin a little way in, and need only go no deeper.
            if (boxes_meet(obstacle.bounds(), path)) {
                share = min(
                    share,
                    obstacle.entry(at_, way, max(tolerance_, tolerance_ / 4 - obstacle.gap(at_)))
                        .value_or(1));
            }
        }
        return is_thin_ && share > 0 ? share * share_before_a_seam(way * share) : share;
    }

    /// A point or a segment can run along a seam without entering a piece, and that is inside too.
    double share_before_a_seam(Vec way) const {
        std::vector<double> shares{0, 1};
        for (const Obstacle& obstacle : obstacles_) {
            for (const Obstacle::Face& face : obstacle.faces()) {
                if (abs(dot(way, face.outward)) > tolerance_ ||
                    abs(dot(at_ - face.from, face.outward)) > tolerance_)
                    continue;
                for (const Vec end : {face.from, face.to})
                    shares.push_back(std::clamp(dot(end - at_, way) / dot(way, way), 0.0, 1.0));
            }
        }
        std::ranges::sort(shares);
        for (std::size_t i = 1; i < shares.size() && shares.size() > 2; ++i) {
            const Vec middle = at_ + way * ((shares[i - 1] + shares[i]) / 2);
            const auto is_inside = [&](double aside) {
                return relation_among(translated(body_, middle + quarter_turn(unit(way)) * aside),
                                      pieces_) == Relation::overlapping;
            };
            const bool is_long = (shares[i] - shares[i - 1]) * length(way) > 4 * tolerance_;
            if (is_long && is_inside(0) && is_inside(4 * tolerance_) && is_inside(-4 * tolerance_))
                return shares[i - 1] * length(way) > tolerance_ ? shares[i - 1] : 0;
        }
        return 1;
    }

    /// The longest; on a tie the more horizontal, and then the one towards +x.
    bool is_better(Vec way, Vec other) const {
        for (const double lead :
             {length(way) - length(other), abs(way.x) - abs(other.x), way.x - other.x}) {
            if (abs(lead) > tolerance_) return lead > 0;
        }
        return false;
    }

    /// A buried face is no surface to slide along, even where its line leads out into the open.
    std::vector<Vec> exposed_normals() const {
        std::vector<Vec> exposed;
        for (const Obstacle& obstacle : obstacles_) {
            if (obstacle.gap(at_) > tolerance_) continue;
            const std::vector<Vec> own = obstacle.normals_at(at_, 4 * tolerance_);
            for (const Vec normal : own) {
                const double lean = dot(quarter_turn(normal), own.front() + own.back());
                const Vec along_it = quarter_turn(normal) * (lean > 0 ? -1e4 : 1e4) * tolerance_;
                if (abs(lean) < 1e-9 || free_share(along_it) > 0) exposed.push_back(normal);
            }
        }
        return exposed;
    }

    Vec best_along(std::span<const Vec> normals, Vec rest) const {
        Vec best;
        for (const Vec normal : normals) {
            const Vec way = quarter_turn(normal) * dot(rest, quarter_turn(normal));
            if (dot(way, unit(motion_)) > tolerance_ && is_better(way, best) && free_share(way) > 0)
                best = way;
        }
        return best;
    }

    Vec best_way(Vec rest) const {
        const std::vector<Vec> normals = exposed_normals();
        const Vec best = best_along(normals, rest);
        return best != Vec{} ? best : best_along(normals_of_squeezes(normals), rest);
    }

    const Shape& body_;
    std::span<const Piece> pieces_;
    bool is_thin_;
    Vec motion_;
    double tolerance_;
    std::span<const Obstacle> obstacles_;
    Vec at_;
};

/// Rounding may leave the body a last bit inside what it touches. This finds the least nudge that
/// the exact test accepts.
std::optional<Vec> cleared(const Shape& body, Vec place, std::vector<Vec> normals,
                           std::span<const Piece> pieces, double most) {
    const auto is_clear = [&](Vec candidate) {
        return relation_among(translated(body, candidate), pieces) != Relation::overlapping;
    };
    if (is_clear(place)) return place;
    // Between two faces, the way out is along neither's normal.
    for (std::size_t i = 0, count = normals.size(); i < count; ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            if (normals[i] != normals[j]) normals.push_back(unit(normals[i] + normals[j]));
        }
    }
    for (double nudge = 2e-17 * max(magnitude_of(translated(body, place)), length(place)) + 1e-300;
         nudge <= most; nudge *= 2) {
        for (const Vec normal : normals) {
            if (is_clear(place + normal * nudge)) return place + normal * nudge;
        }
    }
    // A gap that fits exactly has one clear place, which no nudge need hit. Its numbers are round.
    if (!(most > 0)) return std::nullopt;
    const double grain = std::ldexp(1.0, std::ilogb(most));
    const Vec corner = bounds_of(body).min;
    const Vec rounded =
        Vec{std::round((corner.x + place.x) / grain), std::round((corner.y + place.y) / grain)} *
            grain -
        corner;
    for (const Vec candidate : {Vec{rounded.x, place.y}, Vec{place.x, rounded.y}, rounded}) {
        if (is_clear(candidate)) return candidate;
    }
    return std::nullopt;
}

std::optional<Slide> slide_among(std::span<const Piece> pieces, const Shape& body, Vec at,
                                 Vec motion) {
    const Shape start = translated(body, at);
    const double tolerance = slide_tolerance(start, motion);
    const double longest_nudge = min(200 * tolerance_for(start, length(motion)),
                                     8 * resting_tolerance_for(start, length(motion)));
    if (relation_among(start, pieces) == Relation::overlapping) return std::nullopt;
    // Obstacles are differences, which are as exact far from the origin as near it. Only a body
    // with no area is tested in place on its way.
    const double size = length(size_of(bounds_of(start))) + length(motion);
    const double fine = has_area(body) ? min(tolerance, 1e-10 * size) : tolerance;
    // A gap that is too narrow by less than the tolerance shows only at the end, and then the body
    // is taken to be a little larger.
    for (const bool is_cautious : {false, true}) {
        const std::vector<Obstacle> obstacles =
            obstacles_for(start, pieces, tolerance, is_cautious);
        Slider slider(start, motion, pieces, obstacles, is_cautious ? tolerance : fine);
        const Vec place = at + slider.run() + Vec{};
        if (const auto clear =
                cleared(body, place, slider.normals(tolerance), pieces, longest_nudge))
            return Slide{*clear, std::move(slider.turns)};
    }
    return Slide{at};
}

/// The push, and the solids' own moves, may have left the body a last bit inside.
std::optional<Slide> slide_after_a_push(const Shape& still, const Shape& body, Vec at, Vec motion,
                                        double speed) {
    const std::vector<Piece>& pieces = form_in<Compound>(still)->parts;
    const Shape start = translated(body, at);
    const double tolerance = 200 * tolerance_for(start, speed);
    const std::vector<Obstacle> obstacles = obstacles_for(start, pieces, tolerance / 200);
    if (!is_free(obstacles, {}, tolerance)) return std::nullopt;
    const std::vector<Vec> normals = Surroundings(obstacles, {}, tolerance).normals();
    if (const std::optional<Vec> clear = cleared(body, at, normals, pieces, 4 * tolerance))
        return slide_among(pieces, body, *clear, motion);
    // Rounding has closed a gap that fits exactly, and that crushes nothing.
    Slide slid = slide_roughly(start, {}, motion, pieces, obstacles);
    slid.at = slid.at + at;
    return slid;
}

}  // namespace

std::vector<Piece> pieces_in_reach(const Shape& body, double reach, const Shape& terrain) {
    const BoxD area = area_reached(body, grown_by(BoxD{}, reach));
    std::vector<Piece> pieces = pieces_near(terrain, area);
    std::erase_if(
        pieces, [&area](const Piece& piece) { return !boxes_meet(bounds_of(piece.shape), area); });
    return pieces;
}

double lead_over(const Piece& piece, const Shape& body) {
    const Vec side = unit(piece.one_way.value());
    return -reach_along(body, -side) - reach_along(piece.shape, side);
}

bool is_in_play(const Piece& piece, const Shape& body) {
    if (!piece.one_way) return true;
    const double gap = lead_over(piece, body);
    const double tolerance = tolerance_for(body, 0);
    // A piece's place is rounded afresh in each frame, which may put it a last bit into its rider.
    if (piece.motion != Vec{}) return gap >= -100 * tolerance_for(body, length(piece.motion));
    return gap > tolerance ||
           (gap >= -tolerance && relation_of(body, piece.shape) != Relation::overlapping);
}

std::vector<Piece> pieces_in_play(const Shape& body, double reach, const Shape& terrain) {
    std::vector<Piece> pieces = pieces_about(body, reach, terrain);
    std::erase_if(pieces, [&body](const Piece& piece) { return !is_in_play(piece, body); });
    return pieces;
}

std::optional<Slide> slide(const Shape& body, Vec at, Vec motion, const Shape& terrain) {
    const Shape start = translated(body, at);
    const std::vector<Piece> pieces = pieces_in_play(start, length(motion), terrain);
    const double speed = top_speed_of(pieces);
    if (speed == 0) return slide_among(pieces, body, at, motion);
    const std::optional<Vec> push = push_from(pieces, start);
    if (!push) return Slide{.at = at, .is_crushed = true};
    std::optional<Slide> slid =
        slide_after_a_push(held_still(pieces), body, at + *push, motion, speed);
    if (slid) slid->push = *push;
    return slid;
}

Slide slide_roughly(const Shape& body, Vec at, Vec motion, std::span<const Piece> pieces,
                    std::span<const Obstacle> obstacles) {
    Slider slider(body, motion, pieces, obstacles, slide_tolerance(body, motion), at);
    return {slider.run(), std::move(slider.turns)};
}

}  // namespace graze
