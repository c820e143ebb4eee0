#include "session/workbench/first_look.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "graze/analysis/hunt/edge_cases.hpp"
#include "graze/analysis/maps/subject.hpp"
#include "graze/geometry/solid.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "graze/questions/sampling/random_solids.hpp"

namespace graze {
namespace {

constexpr int places_across = 32;

/// Zero if it is no plausible fault. A wrong hit or miss says more than a wrong number, and a
/// bounce's faults count in their order.
int weight_of_fault(const Variant& variant, const Pair& pair, const Reply& reply) {
    if (!edge_case_in(pair).empty()) return 0;
    if (!reply.answer) return !reply.error.empty() && reply.blame != Reply::Blame::graze ? 1 : 0;
    const Judgement judgement = judge(variant, pair, *reply.answer);
    if (!judgement.at_fault() || !variant->asks().is_uncontested(pair)) return 0;
    if (judgement.clearly_wrong() || judgement.wrong.has(Quantity::no_bounce)) return 100;
    return judgement.wrong.has(Quantity::false_bounce) ? 10 : 1;
}

/// Row by row, on whole numbers.
std::vector<Pair> pairs_all_over(const MapSubject& map) {
    const BoxD area = map.area_of_interest();
    const Vec step = size_of(area) / (places_across - 1.0);
    std::vector<Pair> pairs(std::size_t{places_across} * places_across);
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const auto [row, column] = std::div(static_cast<int>(i), places_across);
        const Vec way = area.min + Vec{step.x * column, step.y * row} - map.handle();
        pairs[i] = map.placed(map.handle() + Vec{std::round(way.x), std::round(way.y)});
    }
    return pairs;
}

/// The faults round a place, of which the nearest count most.
double faults_round(const std::vector<int>& weights, int place) {
    const auto [row, column] = std::div(place, places_across);
    double sum = 0;
    for (int y = max(row - 3, 0); y < min(row + 4, places_across); ++y) {
        for (int x = max(column - 3, 0); x < min(column + 4, places_across); ++x) {
            const int other = y * places_across + x;
            sum += weights[static_cast<std::size_t>(other)] / (1 + std::hypot(x - column, y - row));
        }
    }
    return sum * weights[static_cast<std::size_t>(place)];
}

/// A ball of a game's size, which has just run into b from above and to the left.
Pair plain_bounce(PairTypes types, bool b_is_free) {
    const Shape ball =
        types.a == ShapeType::circle ? Shape(CircleD{{}, 12}) : BoxD{{-12, -12}, {12, 12}};
    Pair pair{ball, sample_pair(types).b, Vec{12, 7}};
    if (types.b == ShapeType::box) pair.b = BoxD{{-40, -15}, {40, 15}};
    if (b_is_free || (types.a == types.b && types.b == ShapeType::circle)) pair.b = ball;
    if (b_is_free) pair.motion_b = Vec{-2, 1};
    // Games count from a corner of the screen.
    pair.b = placed_at(pair.b, {240, 200});
    const Vec at = anchor_of(moved_to_gap(pair.b, placed_at(ball, {200, 160}), -3));
    pair.a = placed_at(ball, {std::round(at.x), std::round(at.y)});
    return pair;
}

}  // namespace

Pair plain_pair_for(const Algorithm& algorithm) {
    if (algorithm.asks().is_a_bounce())
        return plain_bounce(algorithm.types().value(), algorithm.habits.moves_b);
    Pair pair = sample_pair(algorithm.types().value());
    if (!algorithm.asks().is_about_movers()) return pair;
    // One frame of a game, with no slope, which few movers are written for.
    pair.b = tiles_shape(tiles_from_rows({".....#", ".##..#", ".....#", "######"}, 32, {0, 0}));
    pair.a = type_of(pair.a) == ShapeType::box
                 ? Shape(BoxD{{104, 62}, {124, 92}})
                 : translated(pair.a, Vec{120, 60} - anchor_of(pair.a));
    pair.motion = Vec{8, 10};
    return pair;
}

Job<HuntResult> first_look(Variant variant, Pair in_view) {
    std::vector<Reply> replies;
    while (!try_now([&] { replies = variant.answer_all({&in_view, 1}); })) {
        co_yield Pause{};
    }
    if (weight_of_fault(variant, in_view, replies.front()) > 0)
        co_return HuntResult{.finished = true};

    const std::vector<Pair> pairs = pairs_all_over({plain_pair_for(*variant.algorithm), variant});
    std::vector<int> weights;
    weights.reserve(pairs.size());
    while (weights.size() < pairs.size()) {
        co_yield Pause{};
        const auto batch = std::span(pairs).subspan(weights.size(), std::size_t{2} * places_across);
        if (!try_now([&] { replies = variant.answer_all(batch); })) continue;
        for (std::size_t i = 0; i < batch.size(); ++i) {
            // Each further one would take its whole allowance.
            if (replies[i].timed_out) co_return HuntResult{.finished = true, .example = batch[i]};
            weights.push_back(weight_of_fault(variant, batch[i], replies[i]));
        }
    }
    std::vector<double> scores(pairs.size());
    for (std::size_t i = 0; i < scores.size(); ++i)
        scores[i] = faults_round(weights, static_cast<int>(i));
    if (const auto best = std::ranges::max_element(scores); *best > 0) {
        co_return HuntResult{.finished = true,
                             .example = pairs[static_cast<std::size_t>(best - scores.begin())]};
    }

    Job<HuntResult> hunting = hunt(variant, {.cases = 3000});
    while (hunting.resume()) {
        co_yield Pause{};
    }
    co_return hunting.finish();
}

}  // namespace graze
