#include "graze/play/games/watch.hpp"

#include "graze/geometry/transform.hpp"
#include "graze/referee/referee.hpp"

namespace graze::games {
namespace {

/// A thousandth of a pixel: more than float's rounding on these fields, and too little to see.
constexpr double negligible = 1e-3;

struct Passage {
    double clearance = HUGE_VAL;  ///< The least signed distance along the path.
    bool centre_entered = false;
    Pair deepest;
};

Passage passage_by(const BallRecord& record, const BoxD& box) {
    Passage passage;
    for (std::size_t i = 1; i < record.path.size(); ++i) {
        const Vec from = record.path[i - 1];
        const Vec to = record.path[i];
        if (!boxes_meet(grown_by(box_between(from, to), record.radius + 1), box)) continue;
        const double clearance =
            contact_of(CapsuleD{from, to, record.radius}, box).signed_distance();
        if (clearance >= passage.clearance) continue;
        passage = {
            clearance, clearance < -record.radius, {CircleD{from, record.radius}, box, to - from}};
    }
    return passage;
}

/// The frame's end, if the ball overlaps there: that is what a test at rest was asked about.
Pair plainest(const Pair& moving) {
    const Shape end = translated(moving.a, moving.motion.value());
    return relation_of(end, moving.b) == Relation::overlapping ? Pair{end, moving.b} : moving;
}

double least_clearance(const Pair& pair) {
    const auto& circle = std::get<CircleD>(pair.a);
    return contact_of(CapsuleD{circle.center, circle.center + pair.motion.value(), circle.radius},
                      pair.b)
        .signed_distance();
}

void judge_misses(const ShotRecord& record, const std::vector<int>& strikes_by,
                  std::vector<GameFault>& faults) {
    for (std::size_t bullet = 0; bullet < record.bullets.size(); ++bullet) {
        for (std::size_t enemy = 0; enemy < record.enemies.size() && strikes_by[bullet] == 0;
             ++enemy) {
            const ShotRecord::Flight& shot = record.bullets[bullet];
            const ShotRecord::Flight& target = record.enemies[enemy];
            const double reach =
                length(shot.motion - target.motion) + shot.start.radius + target.start.radius;
            if (!shot.survives || !target.survives ||
                length_squared(shot.start.center - target.start.center) > reach * reach)
                continue;
            const Pair pair = record.swept_pair({enemy, bullet});
            if (least_clearance(pair) < -negligible && plainest(pair).motion) {
                faults.push_back({Quantity::tunnelled,
                                  "A bullet passed through an enemy and struck nothing.", pair});
            }
        }
    }
}

}  // namespace

void BallWatch::follow(const BallRecord& record, const Obstacle& obstacle,
                       std::vector<GameFault>& faults) {
    const Passage passage = passage_by(record, obstacle.box);
    const auto bounce =
        std::ranges::find(record.bounces, obstacle.id, &BallRecord::Bounce::obstacle);
    const bool bounced = bounce != record.bounces.end();
    const Pair at_end{CircleD{record.path.back(), record.radius}, obstacle.box};
    if (bounced && passage.clearance > negligible &&
        least_clearance({at_end.a, at_end.b, bounce->look_ahead}) > negligible) {
        faults.push_back(
            {Quantity::phantom, "The ball bounced off something that it never met.", at_end});
    }
    if (passage.clearance >= -negligible && !encounters_.contains(obstacle.id)) return;

    Encounter& encounter = encounters_[obstacle.id];
    encounter.centre_entered = encounter.centre_entered || passage.centre_entered;
    if (-passage.clearance > encounter.deepest) {
        encounter.deepest = -passage.clearance;
        encounter.witness = plainest(passage.deepest);
    }
    const Contact contact = contact_of(at_end.a, at_end.b);
    const bool still_in = contact.depth > negligible;
    if (bounced && ++encounter.frames_with_a_bounce == 3 && still_in) {
        faults.push_back({Quantity::stuck,
                          "The ball keeps bouncing inside what it hit, and does not get out.",
                          at_end});
    }
    if (still_in && std::ranges::count(record.not_asked, obstacle.id) > 0) {
        faults.push_back(
            {Quantity::skipped, "The ball overlaps a block that the loop stepped over.", at_end});
    }

    const bool over = !still_in || record.served_again;
    const Vec heading = record.path.back() - record.path[record.path.size() - 2];
    const bool past_the_middle = contact.depth > record.radius && dot(contact.normal, heading) < 0;
    if (encounter.frames_with_a_bounce == 0 && (over || past_the_middle) &&
        !std::exchange(encounter.reported, true)) {
        faults.push_back(
            encounter.centre_entered
                ? GameFault{Quantity::tunnelled, "The ball went through without a bounce.",
                            encounter.witness}
                : GameFault{Quantity::missed_corner,
                            "The ball cut through a corner without a bounce.", encounter.witness});
    }
    if (over) encounters_.erase(obstacle.id);
}

std::vector<GameFault> BallWatch::judge(const BallRecord& record) {
    std::vector<GameFault> faults;
    const auto find = [&record](int id) {
        return std::ranges::find(record.obstacles, id, &Obstacle::id);
    };
    std::erase_if(encounters_,
                  [&](const auto& entry) { return find(entry.first) == record.obstacles.end(); });
    for (const Obstacle& obstacle : record.obstacles) follow(record, obstacle, faults);

    if (record.is_thrown_out) {
        const BallRecord::Bounce& last = record.bounces.back();
        const Pair pair{CircleD{record.path.back(), record.radius}, find(last.obstacle)->box};
        faults.push_back(
            std::isfinite(length(last.velocity_after))
                ? GameFault{Quantity::gained_speed, "The ball was thrown off the field.", pair}
                : GameFault{Quantity::not_a_number, "The ball's velocity is not a number.", pair});
    }
    if (record.bounces.size() >= 2 &&
        record.bounces.front().velocity_before == record.bounces.back().velocity_after) {
        const Pair pair{CircleD{record.path.back(), record.radius},
                        find(record.bounces.back().obstacle)->box};
        if (contact_of(pair.a, pair.b).depth > negligible) {
            faults.push_back({Quantity::cancelled_bounce,
                              "Two bounces in one frame undid each other, and the ball went on.",
                              pair});
        }
    }
    return faults;
}

Pair ShotRecord::swept_pair(Strike strike) const {
    const Flight& bullet = bullets[strike.bullet];
    const Flight& enemy = enemies[strike.enemy];
    return {bullet.start, enemy.start, bullet.motion - enemy.motion};
}

Pair ShotRecord::final_pair(Strike strike) const {
    const Flight& bullet = bullets[strike.bullet];
    const Flight& enemy = enemies[strike.enemy];
    return {translated(bullet.start, bullet.motion), translated(enemy.start, enemy.motion)};
}

std::vector<GameFault> judge_shots(const ShotRecord& record) {
    std::vector<GameFault> faults;
    std::vector<int> strikes_by(record.bullets.size());
    for (const ShotRecord::Strike strike : record.strikes) {
        if (least_clearance(record.swept_pair(strike)) > negligible) {
            faults.push_back({Quantity::phantom, "A bullet struck an enemy that it did not touch.",
                              record.final_pair(strike)});
        }
        if (++strikes_by[strike.bullet] == 2) {
            faults.push_back({Quantity::double_hit, "One bullet struck two enemies.",
                              record.final_pair(strike)});
        }
    }
    for (const ShotRecord::Removal& removal : record.removals) {
        if (removal.taken == removal.meant) continue;
        const Pair pair = record.final_pair(removal.cause);
        faults.push_back(removal.taken
                             ? GameFault{Quantity::wrong_removal,
                                         "A stale index removed an object that was not hit.", pair}
                             : GameFault{Quantity::past_the_end,
                                         "A stale index ran past the end of the list.", pair});
    }
    judge_misses(record, strikes_by, faults);
    return faults;
}

}  // namespace graze::games
