#include "graze/play/games/rally.hpp"

#include "graze/algorithms/catalogue.hpp"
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

}  // namespace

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
