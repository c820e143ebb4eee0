#include "graze/code/run/bounce_trials.hpp"

#include <algorithm>
#include <cmath>

#include "graze/code/languages/support.hpp"
#include "graze/code/run/probe.hpp"
#include "graze/questions/bounce_faults.hpp"
#include "graze/questions/sampling/generate.hpp"

namespace graze::code {
namespace {

constexpr std::size_t head_on_count = 8;
constexpr std::size_t far_count = 72;
constexpr std::size_t frame_count = 80;

/// Its flat sides, if it has any, are 80 and 40 long.
Shape target_of(ShapeType type) {
    const BoxD box{{160, 180}, {240, 220}};
    const Vec middle = center_of(box);
    switch (type) {
        case ShapeType::point: return PointD{middle};
        case ShapeType::circle: return CircleD{middle, 10};
        case ShapeType::segment: return SegmentD{{160, 200}, {240, 200}};
        case ShapeType::capsule: return CapsuleD{{170, 200}, {230, 200}, 10};
        case ShapeType::obb: return ObbD{middle, size_of(box) / 2, 0};
        case ShapeType::polygon: return polygon_of(corners_of(box));
        default: return box;
    }
}

Shape ball_at(ShapeType type, Vec middle) {
    return type == ShapeType::circle ? Shape{CircleD{middle, 10}}
                                     : grown_by(BoxD{middle, middle}, 10.0);
}

/// The share of the closing speed by which a velocity has changed.
double change_in(const Answer& answer, const Pair& pair) {
    const Velocities<double> before = velocities_of(pair);
    const Velocities<double> after = velocities_after(answer, before);
    const double change = length(after.a - before.a) + length(after.b - before.b);
    return std::isnan(change) ? 1 : change / length(pair.motion.value());
}

/// How fast they part afterwards, as a share of how fast they closed.
double parting_after(const Answer& answer, const Pair& pair) {
    const Velocities<double> after = velocities_after(answer, velocities_of(pair));
    const Vec normal = contact_of(pair.a, pair.b).normal;
    return dot(after.b - after.a, normal) / dot(pair.motion.value(), normal);
}

}  // namespace

Pair head_on_at(PairTypes types, std::size_t side, double gap, double speed) {
    const Vec outward = std::array<Vec, 4>{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}}.at(side);
    const Shape b = target_of(types.b);
    const BoxD bounds = bounds_of(b);
    const double reach = abs(dot(size_of(bounds) / 2, outward)) + 10 + gap;
    return {ball_at(types.a, center_of(bounds) + outward * reach), b, outward * -speed};
}

std::vector<Pair> bounce_trials(PairTypes types, bool moves_b) {
    std::vector<Pair> pairs;
    pairs.reserve(head_on_count + far_count + frame_count);
    for (std::size_t side = 0; side < 4; ++side) {
        pairs.push_back(head_on_at(types, side, -2, 4));
        pairs.push_back(head_on_at(types, side, 6, 4));
    }
    Random random(16);
    const Shape b = target_of(types.b);
    while (pairs.size() < head_on_count + far_count) {
        const Shape a = ball_at(types.a, Vec{200, 200} + random.point(130));
        const Contact contact = contact_of(a, b);
        if (contact.distance > 44) pairs.push_back(on_grid({a, b, contact.normal * 8}, 2));
    }
    while (pairs.size() < head_on_count + far_count + frame_count) {
        const Pair pair =
            on_grid(questions::bounce().random_case(random, types, Placement::small_integers), 2);
        const Pair asked = moves_b ? pair : Pair{pair.a, pair.b, pair.motion};
        if (questions::bounce().is_uncontested(asked)) pairs.push_back(asked);
    }
    return pairs;
}

bool changes_a_velocity(const Reply& reply, const Pair& pair) {
    return reply.answer && change_in(*reply.answer, pair) > 0.01;
}

bool BounceShowing::is_plainly_a_bounce() const {
    // To act a little too soon on some side is how a misread size shows.
    for (std::size_t side = 0; side < 4; ++side) {
        if (bounces.at(side) && !waits.at(side) && acts_from_afar == 0) return false;
    }
    return std::ranges::count(bounces, true) > 0;
}

double BounceShowing::error() const {
    return wrong_on_contacts + (has_no_test() ? 0 : wrong_when_clear) +
           (is_plainly_a_bounce() ? 0 : 1) + (failure.empty() ? 0 : 1);
}

/// The trials come in three runs: head-on hits, pairs far apart, and a game's frames.
static void note_the_trial(BounceShowing& showing, std::size_t i, const FunctionRunner& runner,
                           const Pair& pair, const Reply& reply, bool meets, bool changes) {
    const Answer answer = reply.answer.value_or(Answer{});
    if (i < head_on_count) {
        (meets ? showing.bounces : showing.waits).at(i / 2) =
            meets ? changes && parting_after(answer, pair) > -0.02 : !changes;
    } else if (i < head_on_count + far_count) {
        const bool acts = change_in(answer, pair) > 0.3;
        showing.acts_from_afar += acts ? 1.0 / far_count : 0;
        showing.drifts += !acts && (changes || answer.push) ? 1.0 / far_count : 0;
    } else {
        Quantities wrong = rough_judgement(runner, pair, answer).wrong;
        const bool is_wrong =
            !reply.answer || wrong.size() > (wrong.has(Quantity::gained_speed) ? 1 : 0);
        (meets ? showing.wrong_on_contacts : showing.wrong_when_clear) +=
            is_wrong ? 1.0 / frame_count : 0;
    }
}

BounceShowing bounce_showing(const FunctionRunner& runner, const std::vector<Pair>& pairs,
                             const std::vector<Reply>& replies) {
    BounceShowing showing;
    int rebounds = 0;
    const ErrorWords& errors = support_for(runner.entry().program->language).errors;
    for (std::size_t i = 0; i < replies.size(); ++i) {
        const Pair pair = runner.capabilities().on_its_grid(pairs[i]);
        const Answer answer = replies[i].answer.value_or(Answer{});
        const bool meets = relation_of(pair.a, pair.b) == Relation::overlapping;
        const bool changes = changes_a_velocity(replies[i], pair);
        showing.changes.push_back(changes);
        if (!replies[i].answer && meets && showing.failure.empty() &&
            !says_any(replies[i].error, errors.zero_division))
            showing.failure = replies[i].error;
        note_the_trial(showing, i, runner, pair, replies[i], meets, changes);
        if (!changes || !meets) continue;
        const Velocities<double> after = velocities_after(answer, velocities_of(pair));
        showing.changes_b |= length(after.b - velocities_of(pair).b) > 0.02 * length(*pair.motion);
        if (i < head_on_count) {
            const double parting = parting_after(answer, pair);
            // Two bodies that only trade velocity are bouncing, however dully.
            const bool only_trades = showing.changes_b && !answer.push;
            rebounds += parting > 0.05 || only_trades ? 1 : parting > -0.05 ? -1 : 0;
        }
    }
    showing.rebounds = rebounds > 0;
    return showing;
}

}  // namespace graze::code
