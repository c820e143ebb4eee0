#pragma once

#include <map>
#include <string>

#include "graze/geometry/shapes.hpp"
#include "graze/questions/quantity.hpp"

/// The referee's view of a game. It is told what happened, and never which rules are in force.
namespace graze::games {

struct GameFault {
    Quantity kind = Quantity::tunnelled;
    std::string text;
    Pair pair;  ///< The moving shape first.
    bool operator==(const GameFault&) const = default;
};

struct Obstacle {
    int id = 0;  ///< Never reused.
    BoxD box;
    bool operator==(const Obstacle&) const = default;
};

/// What a frame did with a ball.
struct BallRecord {
    double radius = 0;
    std::vector<Obstacle> obstacles;  ///< As they stood while the ball moved.
    std::vector<Vec> path;            ///< Straight from each point to the next.
    struct Bounce {
        int obstacle;
        Vec velocity_before;
        Vec velocity_after;
        Vec look_ahead = {};  ///< A bounce may come this much of a move early.
    };
    std::vector<Bounce> bounces;
    std::vector<int> not_asked;  ///< Obstacles that the frame never tested.
    bool served_again = false;
    bool is_thrown_out = false;  ///< By its last bounce, at a speed that cannot be played.
};

/// Follows each spell that the ball spends in an obstacle, since a bounce may come late.
class BallWatch {
public:
    std::vector<GameFault> judge(const BallRecord& record);
    bool operator==(const BallWatch&) const = default;

private:
    struct Encounter {
        int frames_with_a_bounce = 0;
        bool centre_entered = false;
        bool reported = false;
        double deepest = 0;
        Pair witness;
        bool operator==(const Encounter&) const = default;
    };

    void follow(const BallRecord& record, const Obstacle& obstacle, std::vector<GameFault>& faults);

    std::map<int, Encounter> encounters_;
};

/// What a frame did with bullets and enemies.
struct ShotRecord {
    struct Flight {
        int id;
        CircleD start;
        Vec motion;
        bool survives = true;
    };
    struct Strike {
        std::size_t enemy;  ///< Indices into the flights.
        std::size_t bullet;
    };
    struct Removal {
        Strike cause;
        int meant;
        std::optional<int> taken;  ///< Empty if the index was past the end.
    };
    std::vector<Flight> enemies;
    std::vector<Flight> bullets;
    std::vector<Strike> strikes;
    std::vector<Removal> removals;

    /// The bullet, moving relative to the enemy.
    Pair swept_pair(Strike strike) const;
    Pair final_pair(Strike strike) const;
};

std::vector<GameFault> judge_shots(const ShotRecord& record);

}  // namespace graze::games
