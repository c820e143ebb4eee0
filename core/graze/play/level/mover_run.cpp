#include "graze/play/level/mover_run.hpp"

#include <utility>
#include <vector>

#include "graze/io/input_error.hpp"
#include "graze/questions/move_faults.hpp"
#include "graze/questions/moving_frame.hpp"
#include "graze/referee/solids/moving_solids.hpp"
#include "graze/referee/solids/slide.hpp"

namespace graze::level {
namespace {

/// Whether the referee, pushed on in the same way from here, soon stops.
bool comes_to_rest(const Shape& body, Vec at, Vec motion, const Shape& terrain) {
    const Shape here = compound_of(pieces_in_play(translated(body, at), 0, terrain));
    const Contact contact = contact_of(translated(body, at), here);
    at = at - contact.normal * (contact.depth * (1 + 1e-9));
    for (int frame = 0; frame < 16; ++frame) {
        const Vec next = slide(body, at, motion, terrain).value_or(Slide{at}).at;
        if (length(next - std::exchange(at, next)) <= 1e-6 * length(motion)) return true;
    }
    return false;
}

/// A mover that has put its box against a wall must find it exactly there in the next frame. Adding
/// up its moves could leave it a last bit inside, which would be our fault and not the mover's.
Shape flush_with_its_neighbours(const Shape& body, const Shape& terrain, Precision precision) {
    const auto* given = std::get_if<BoxD>(&body);
    if (given == nullptr) return body;
    BoxD box = *given;
    const double slack = (precision == Precision::float32 ? 2e-7 : 1e-13) * magnitude_of(body);
    for (const Piece& piece : pieces_near(terrain, grown_by(box, slack))) {
        const BoxD wall = bounds_of(piece.shape);
        for (double Vec::*axis : {&Vec::x, &Vec::y}) {
            if (abs(box.max.*axis - wall.min.*axis) <= slack) box.max.*axis = wall.min.*axis;
            if (abs(box.min.*axis - wall.max.*axis) <= slack) box.min.*axis = wall.max.*axis;
        }
    }
    return box;
}

}  // namespace

void MoverRun::advance(const Mover& mover, const Shape& body, Vec next_motion,
                       const Shape& terrain) {
    Pair pair{translated(body, at), terrain, next_motion};
    if (mover && (*mover)->is_foreign()) {
        pair.a = flush_with_its_neighbours(pair.a, terrain, mover->tuning.precision);
        const Capabilities capabilities = (*mover)->runner->capabilities();
        if (!capabilities.staging.suits(pair)) {
            throw InputError((*mover)->name +
                             " takes only a grid of whole tiles, and has come to a slope, a "
                             "one-way platform, a moving solid or another shape");
        }
        // It has no skin to cover the rounding of its shapes.
        if (!capabilities.rounds_motion || capabilities.staging.is_set())
            pair = mover->received(pair);
    }
    const Vec move = mover ? mover->run(pair).move.value() : Vec{};
    const Vec earlier_motion = std::exchange(motion, next_motion);
    from = at;
    if (!mover) at = slide(body, at, motion, terrain).value_or(Slide{at}).at;
    faults = faults_in_move(pair, mover ? move : at - from, skin_of(mover));
    // A move that is no number must not end the run.
    if (mover && length(move) < 1e100) at = at + move;
    const bool was_crushed = std::exchange(is_crushed, false);
    if (is_among_moving_solids(pair, skin_of(mover))) {
        const MovingFrame among(pair, {}, skin_of(mover));
        // A body that has got into a solid by itself is not crushed by it.
        is_crushed = !among.push && (was_crushed || !among.begins_inside);
        // What goes to and fro with a solid does not jitter.
        heading_ = {};
        frames_since_turning_ = -1;
        return;
    }
    // A long step can take the referee itself to and fro, between the sides of a pit.
    const auto is_the_referees = [&] {
        return length(slide(pair.a, {}, motion, terrain).value_or(Slide{}).at - (at - from)) <=
               skin_of(mover);
    };
    faults.add_if(
        jitters(body, terrain, earlier_motion, skin_of(mover)) && mover && !is_the_referees(),
        Quantity::jitter);
}

Quantities MoverRun::all_faults() const {
    Quantities all = faults;
    all.add_if(is_crushed, Quantity::crushed);
    return all;
}

bool MoverRun::jitters(const Shape& body, const Shape& terrain, Vec earlier_motion, double skin) {
    constexpr int longest_swing = 15;
    if (dot(unit(motion), unit(earlier_motion)) < 0.95) {
        heading_ = {};
        frames_since_turning_ = -1;
    }
    if (frames_since_turning_ >= 0) ++frames_since_turning_;
    if (length(at - from) <= skin) return false;
    if (dot(std::exchange(heading_, at - from), at - from) >= 0) return false;
    const int swing = std::exchange(frames_since_turning_, 0);
    return swing > 0 && swing <= longest_swing && comes_to_rest(body, from, motion, terrain);
}

Pair MoverRun::frame(const Shape& body, const Shape& terrain) const {
    return {translated(body, from), terrain, motion};
}

Pair cut_out(const Pair& frame) {
    const double reach = length(frame.motion.value()) + length(size_of(bounds_of(frame.a))) / 4;
    std::vector<Piece> pieces = pieces_about(frame.a, reach, frame.b);
    return {frame.a, pieces.empty() ? frame.b : compound_of(std::move(pieces)), frame.motion};
}

}  // namespace graze::level
