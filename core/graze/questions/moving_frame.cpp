#include "graze/questions/moving_frame.hpp"

#include <algorithm>

#include "graze/geometry/transform.hpp"
#include "graze/referee/solids/moving_solids.hpp"
#include "graze/referee/solids/slide.hpp"
#include "graze/referee/solids/surroundings.hpp"

namespace graze {

bool is_among_moving_solids(const Pair& pair, double skin) {
    return speed_of_solids_near(pair.a, length(pair.motion.value()) + 2 * skin, pair.b) > 0;
}

MovingFrame::MovingFrame(const Pair& pair, Vec move, double skin, bool is_generous)
    : body_(pair.a) {
    const double own = length(pair.motion.value()) + 2 * skin;
    const double farthest = own + 2 * length(size_of(bounds_of(pair.a)));
    double depth = 0;
    for (const Piece& piece :
         pieces_about(pair.a, std::clamp(length(move), own, farthest), pair.b)) {
        const Obstacle obstacle(pair.a, piece.shape);
        // A game may carry whatever touches a piece, even a one-way one from behind.
        if (piece.motion != Vec{} && obstacle.gap({}) <= own + 2 * length(piece.motion) &&
            std::ranges::count(carries, piece.motion) == 0)
            carries.push_back(piece.motion);
        const bool is_solid_now =
            is_in_play(piece, pair.a) ||
            (is_generous &&
             max(lead_over(piece, pair.a), lead_over(after_its_move(piece), pair.a)) >= -skin);
        if (!is_solid_now) continue;
        pieces.push_back(piece);
        if (!piece.one_way || obstacle.gap({}) >= -skin) depth = max(depth, -obstacle.gap({}));
    }
    still = held_still(pieces);
    obstacles = obstacles_for(pair.a, form_in<Compound>(still)->parts, tolerance_for(pair.a, own));
    begins_inside = depth > skin;
    // A body that begins a little way in needs a push that is a little longer.
    push = push_from(pieces, pair.a, begins_inside ? 0 : 2 * depth);
}

Vec MovingFrame::slid(Vec from, Vec way) const {
    return slide_roughly(body_, from, way, form_in<Compound>(still)->parts, obstacles).at;
}

double MovingFrame::allowance() const {
    double speed = 0;
    for (const Vec carry : carries) speed = max(speed, length(carry));
    return speed + 2 * length(push.value_or(Vec{}));
}

}  // namespace graze
