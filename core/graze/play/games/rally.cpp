#include "graze/play/games/rally.hpp"

#include <span>

#include "graze/algorithms/catalogue.hpp"
#include "graze/analysis/verdict.hpp"
#include "graze/referee/referee.hpp"

namespace graze::games {
namespace {

const Variant& ray_at_rounded_box() {
    static const Variant test(algorithm_named("swept/rounded-box"), Precision::float64);
    return test;
}

/// Sliding along a surface is not approaching it, whatever rounding says.
bool approaches(Vec motion, Vec normal) {
    return dot(motion, normal) > 1e-9 * length(motion);
}

/// A function that sets a speed of its own may count it for each second, and not for each frame.
/// Of the two, this gives the velocity whose speed is nearer to the ball's.
Vec in_the_games_units(const Variant& bounce, Pair pair, Vec velocity, double seconds) {
    const double before = length(pair.motion.value());
    if (!(length(velocity) > 2 * before)) return velocity;
    pair.motion = pair.motion.value() / seconds;
    const Vec other = bounce.run(pair).velocity.value_or(*pair.motion) * seconds;
    return length(other) < 0.9 * length(velocity) ? other : velocity;
}

}  // namespace

Shape ball_for(const Variant& bounce, const CircleD& ball) {
    return bounce->fits(ShapeType::circle, ShapeType::box) ? Shape(ball) : bounds_of(Shape(ball));
}

Variant box_test(const Rules& rules, const Variant& published) {
    static const Variant clamp(algorithm_named("box-circle/clamp"), Precision::float64);
    if (rules.test && (*rules.test)->fits(ShapeType::box, ShapeType::circle)) return *rules.test;
    if (rules.swept()) return ray_at_rounded_box();
    return rules.has(Repair::true_shapes) ? clamp : published;
}

Rally::Rally(GameState& state, const Rules& rules, double radius)
    : record{.radius = radius, .path = {state.court.ball.at}},
      state_(state),
      ball_(state.court.ball),
      rules_(rules) {}

double Rally::paddle_share(const BoxD& paddle, Vec move) const {
    if (!rules_.has(Repair::careful_paddle)) return 1;
    // It stops a little short, so that a ball pinned against a wall has room to slide out.
    const CircleD kept_clear{ball_.at, record.radius + 1};
    const Answer answer = ray_at_rounded_box().run({paddle, kept_clear, move});
    if (!answer.time) return 1;
    const bool leaving =
        *answer.time == 0 && !approaches(move, contact_of(paddle, kept_clear).normal);
    return leaving ? 1 : *answer.time;
}

void Rally::jump_to(Vec at) {
    ball_.at = at;
    record.path.push_back(at);
}

void Rally::serve_again(Ball serve) {
    ball_ = serve;
    state_.events.emplace_back("serve");
    ++state_.lost;
    record.served_again = true;
}

Answer Rally::ask(const Variant& test, const Shape& shape) {
    ++state_.tests;
    return test.run({shape, ball_shape()});
}

bool Rally::bounce(const Obstacle& obstacle, std::optional<Side> side) {
    const Vec before = ball_.velocity;
    const Vec normal = contact_of(ball_shape(), obstacle.box).normal;
    if (rules_.has(Repair::true_normal)) {
        if (!approaches(before, normal)) return false;
        ball_.velocity = reflected(before, normal);
    } else {
        const Side hit = side.value_or(side_facing(-normal));
        double& component =
            hit == Side::top || hit == Side::bottom ? ball_.velocity.y : ball_.velocity.x;
        component = -component;
    }
    record.bounces.push_back({obstacle.id, before, ball_.velocity});
    return true;
}

bool Rally::obey(const Obstacle& obstacle, const Pair& asked, const Answer& answer, double time,
                 double seconds) {
    const Variant& own = rules_.test.value();
    const Vec step = asked.motion.value();
    const Judgement judgement = judge(own, asked, answer);
    std::optional<Pair>& misjudged = state_.court.misjudged;
    if (judgement.at_fault() && !misjudged) misjudged = asked;
    const Vec push = answer.push.value_or(Vec{});
    if (!judgement.answer.hit && length(push) < 1e-3) return false;

    const Vec after = in_the_games_units(own, asked, answer.velocity.value_or(step), seconds);
    record.bounces.push_back({obstacle.id, ball_.velocity, after / time, step});
    // The watcher reports it, and the game goes on with another ball.
    record.is_thrown_out = !(length(after) + length(push) < max(1000.0, 2 * length(step)));
    if (record.is_thrown_out) return true;
    ball_.velocity = after / time;
    if (push != Vec{}) jump_to(ball_.at + push);
    return true;
}

void Rally::step_with_own_bounce(double time, double seconds, std::size_t walls,
                                 const std::function<bool(const Obstacle&)>& on_bounce) {
    const Variant& own = rules_.test.value();
    const auto is_met = [this](const Obstacle& obstacle) {
        return relation_of(ball_shape(), obstacle.box) == Relation::overlapping;
    };
    if (std::ranges::none_of(record.obstacles, is_met)) state_.court.misjudged.reset();
    state_.court.step = ball_.velocity * time;
    jump_to(ball_.at + state_.court.step);
    for (const Obstacle& wall : std::span(record.obstacles).first(walls)) {
        const Vec normal = contact_of(ball_shape(), wall.box).normal;
        if (!is_met(wall) || !approaches(ball_.velocity, normal)) continue;
        record.bounces.push_back({wall.id, ball_.velocity, reflected(ball_.velocity, normal)});
        ball_.velocity = record.bounces.back().velocity_after;
        on_bounce(wall);
    }

    // A user's code is asked about many obstacles at once, and about the rest again after a bounce.
    std::span<const Obstacle> rest = std::span(record.obstacles).subspan(walls);
    while (!rest.empty() && !record.is_thrown_out) {
        const Shape ball = ball_for(own, ball_shape());
        std::vector<Pair> pairs;
        pairs.reserve(rest.size());
        for (const Obstacle& obstacle : rest)
            pairs.push_back({ball, obstacle.box, ball_.velocity * time});
        const std::vector<Reply> replies = own.answer_all(pairs);
        bool bounced = false;
        for (std::size_t i = 0; i < pairs.size() && !bounced; ++i) {
            const Obstacle& obstacle = rest.front();
            rest = rest.subspan(1);
            // The corners of the box round the ball are not there to be hit.
            if (type_of(ball) == ShapeType::box && !is_met(obstacle)) continue;
            ++state_.tests;
            // Running it again throws its error.
            const Answer answer = replies[i].answer ? replies[i].answer.value() : own.run(pairs[i]);
            bounced = obey(obstacle, pairs[i], answer, time, seconds);
            if (bounced) on_bounce(obstacle);
        }
    }
}

void Rally::sweep(const Variant& test, double time,
                  const std::function<bool(const Obstacle&)>& on_bounce) {
    std::vector<Obstacle> standing = record.obstacles;
    // A ball with no room at all would bounce for ever, so it gives up the rest of its step.
    constexpr int most_bounces = 256;
    for (int bounces = 0; bounces < most_bounces; ++bounces) {
        const Vec motion = ball_.velocity * time;
        const BoxD reach = grown_by(box_between(ball_.at, ball_.at + motion), record.radius + 1);
        auto first = standing.end();
        double earliest = HUGE_VAL;
        for (auto obstacle = standing.begin(); obstacle != standing.end(); ++obstacle) {
            if (!boxes_meet(reach, obstacle->box)) continue;
            ++state_.tests;
            const std::optional<double> when = test.run({ball_shape(), obstacle->box, motion}).time;
            if (!when || *when >= earliest) continue;
            // A ball that is leaving a convex shape cannot meet it again on this leg.
            const CircleD there{ball_.at + motion * *when, record.radius};
            if (!approaches(motion, contact_of(there, obstacle->box).normal)) continue;
            earliest = *when;
            first = obstacle;
        }
        jump_to(ball_.at + motion * min(earliest, 1.0));
        if (first == standing.end()) return;
        time *= 1 - earliest;
        if (bounce(*first, std::nullopt) && on_bounce(*first)) standing.erase(first);
    }
}

}  // namespace graze::games
