#include "graze/questions/move_faults.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "graze/geometry/moving_parts.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/questions/clear_paths.hpp"
#include "graze/questions/move_setting.hpp"
#include "graze/questions/moving_frame.hpp"

namespace graze {
namespace {

/// The part of a move that is along all these surfaces.
Vec along_all(Vec move, const std::vector<Vec>& normals) {
    if (normals.empty()) return move;
    const Vec along = quarter_turn(normals.front());
    const bool is_cornered = std::ranges::any_of(
        normals, [along](Vec normal) { return abs(dot(along, normal)) > 1e-9; });
    return is_cornered ? Vec{} : along * dot(move, along);
}

/// Whether the motion is slanted into a flat floor or wall, along which nothing is in the way.
bool has_a_free_axis(const MoveSetting& setting, double skin) {
    if (min(abs(setting.motion.x), abs(setting.motion.y)) <= 2 * skin) return false;
    return std::ranges::any_of(
        std::array{Vec{setting.motion.x, 0}, Vec{0, setting.motion.y}}, [&](Vec way) {
            const auto is_along = [&](const Obstacle& obstacle) {
                if (obstacle.gap({}) > setting.tolerance) return false;
                const std::vector<Vec> normals = obstacle.normals_at({}, setting.tolerance);
                return normals.size() == 1 && dot(normals[0], way) == 0 &&
                       dot(normals[0], setting.motion) < 0;
            };
            return std::ranges::any_of(setting.obstacles, is_along) &&
                   std::ranges::none_of(setting.obstacles, [&](const Obstacle& obstacle) {
                       return obstacle.entry({}, way, setting.tolerance).has_value();
                   });
        });
}

void add_shortfalls(Quantities& faults, const MoveSetting& setting, Vec move, double skin) {
    const Vec motion = setting.motion;
    const Vec best = setting.referee.at;
    if (length(motion - move) <= skin || length(best - move) <= skin) return;
    const BoxD all = joined(joined(box_between(Vec{}, motion), {best, best}), {move, move});
    const bool is_plain =
        !has_an_outer_corner(setting.obstacles, grown_by(all, skin), setting.tolerance);
    const std::vector<Vec> blockers = setting.blockers();
    const bool is_sloped = setting.meets_a_slope();

    const auto is_short_of = [&](Vec normal) { return dot(move - best, normal) > skin; };
    // A mover may rest on a slope that the referee slides down.
    faults.add_if(is_plain && std::ranges::any_of(blockers, is_short_of) &&
                      (!is_sloped || setting.gap(move) > skin),
                  Quantity::gap);

    const Vec ahead = unit(motion);
    const double side = motion.x < 0 ? -1 : 1;
    const bool lags = dot(move, ahead) < (dot(best, ahead) - skin) / 2 &&
                      dot(along_all(best - move, blockers), ahead) > skin;
    const bool lags_sideways = side * move.x < (min(side * best.x, abs(motion.x)) - skin) / 2;
    // One frame's delay at a corner is allowed, but a mover that has not stirred will stay for
    // ever. A round body may be resting on the corner itself.
    const bool is_stuck = length(move) <= min(skin, usual_skin) &&
                          (setting.is_round() ? has_a_free_axis(setting, skin) : !is_sloped);
    faults.add_if(lags && (is_plain || is_stuck) && (!is_sloped || lags_sideways),
                  Quantity::snagged);
}

Quantities faults_in(const MoveSetting& setting, Vec move, double skin) {
    Quantities faults;
    if (setting.gap({}) < -skin) return faults;
    const Vec motion = setting.motion;
    const bool pops = length(move) > length(motion) + skin || dot(move, unit(motion)) < -skin;
    faults.add_if(pops, Quantity::popped);
    const bool sinks = setting.gap(move) < -skin;
    faults.add_if(sinks, Quantity::inside);
    if (sinks || length(move) > setting.reach) return faults;
    const double longest = abs(motion.x) + abs(motion.y) + 2 * skin;
    faults.add_if(!has_a_clear_path(setting.obstacles, {}, move, max(longest, length(move)), skin),
                  Quantity::tunnelled);
    if (faults.empty() && !setting.is_wedged) add_shortfalls(faults, setting, move, skin);
    return faults;
}

/// Whether it has that fault when the solids are still, and it sets off from `start`.
bool has_fault_from(Vec start, Quantity fault, const Pair& still, Vec move, double skin) {
    const MoveSetting setting({translated(still.a, start), still.b, still.motion}, move - start,
                              skin);
    return faults_in(setting, move - start, skin).has(fault);
}

/// A game may push its body before its move or after, and carry it all the way, part of the way or
/// not at all. A shortfall is a fault only if it is one whichever of these the game does.
bool always_falls_short(Quantity fault, const Pair& pair, const MovingFrame& frame, Vec move,
                        double skin) {
    const Vec push = frame.push.value();
    const Vec motion = pair.motion.value();
    const auto fails = [&](Vec start, Vec way) {
        return has_fault_from(start, fault, {pair.a, frame.still, way}, move, skin);
    };
    if (!fails(push, motion) || !fails(push, motion - push)) return false;
    const Vec astray = move - frame.slid(push, motion);
    for (const Vec own : frame.carries) {
        for (const Vec whole : {own - push, Vec{own.x, 0}}) {
            if (whole == Vec{}) continue;
            const double share = std::clamp(dot(astray, whole) / dot(whole, whole), 0.0, 1.0);
            for (const Vec carry : {whole, whole * share}) {
                if (!fails(push, motion + carry) || !fails(frame.slid(push, carry), motion))
                    return false;
            }
        }
    }
    return true;
}

/// The search for a clear path can miss a narrow one between round corners, which a slide follows.
bool ends_as_a_slide(const Pair& pair, const MovingFrame& frame, Vec move, double skin) {
    const Vec push = frame.push.value();
    const auto ends_there = [&](Vec carry) {
        return length(frame.slid(frame.slid(push, carry - push), pair.motion.value()) - move) <=
               skin;
    };
    return ends_there(push) || std::ranges::any_of(frame.carries, ends_there);
}

Quantities faults_among_moving(const Pair& pair, const MovingFrame& frame, Vec move, double skin) {
    Quantities faults;
    if (frame.begins_inside || !frame.push) return faults;
    const Vec motion = pair.motion.value();
    const double leeway = frame.allowance() + skin;
    faults.add_if(length(move) > length(motion) + leeway || dot(move, unit(motion)) < -leeway,
                  Quantity::popped);
    const std::vector<Obstacle>& obstacles = frame.obstacles;
    faults.add_if(!is_free(obstacles, move, skin), Quantity::inside);
    if (!faults.empty()) return faults;
    const double longest = abs(motion.x) + abs(motion.y) + 2 * leeway;
    // It may end exactly its skin deep, so the path may go a little deeper.
    const auto leads_there = [&](Vec start) {
        return is_free(obstacles, start, skin) &&
               has_a_clear_path(obstacles, start, move, longest, 1.001 * skin);
    };
    faults.add_if(!leads_there(*frame.push) && std::ranges::none_of(frame.carries, leads_there) &&
                      !ends_as_a_slide(pair, frame, move, skin),
                  Quantity::tunnelled);
    if (!faults.empty()) return faults;
    faults.add_if(always_falls_short(Quantity::snagged, pair, frame, move, skin),
                  Quantity::snagged);
    // It may have stopped where a solid was before it moved.
    faults.add_if(always_falls_short(Quantity::gap, pair, frame, move, leeway), Quantity::gap);
    return faults;
}

}  // namespace

Quantities faults_in_move(const Pair& pair, Vec move, double skin) {
    if (pair.motion_b) return faults_in_move(as_a_movers_frame(pair), move, skin);
    Quantities faults;
    faults.add_if(!(length(move) < 1e100), Quantity::popped);
    if (!faults.empty()) return faults;
    if (is_among_moving_solids(pair, skin)) {
        const auto judged = [&](bool is_generous) {
            return faults_among_moving(pair, MovingFrame(pair, move, skin, is_generous), move,
                                       skin);
        };
        faults = judged(false);
        return faults.empty() || judged(true).empty() ? Quantities{} : faults;
    }
    const MoveSetting setting(pair, move, skin);
    faults = faults_in(setting, move, skin);
    // A body that has sunk into a one-way piece by less than its skin may stand on it or fall.
    if (faults.empty() || !setting.has_doubtful_pieces) return faults;
    return faults_in(MoveSetting(pair, move, skin, true), move, skin).empty() ? Quantities{}
                                                                              : faults;
}

}  // namespace graze
