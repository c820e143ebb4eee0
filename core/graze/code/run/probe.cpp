#include "graze/code/run/probe.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "graze/code/run/bounce_trials.hpp"
#include "graze/platform/platform.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "graze/questions/sampling/random_frames.hpp"

namespace graze::code {
namespace {

/// One tile, and a body beside it or far from it. All its numbers are even.
std::vector<Pair> plain_frames(ShapeType body, bool meeting) {
    std::vector<Pair> frames;
    for (const Vec tile : {Vec{96, 96}, Vec{-128, -96}, Vec{1600, 2400}}) {
        const Shape wall = tiles_shape({tile, {16, 16}, 1, {Tiles::full}});
        const auto add = [&](Vec offset, Vec motion) {
            frames.push_back(
                {translated(body_shaped(body, {8, 8}), tile + Vec{4, 4} + offset), wall, motion});
        };
        if (meeting) {
            for (const Vec way : {Vec{1, 0}, Vec{-1, 0}, Vec{0, 1}, Vec{0, -1}})
                add(way * -14, way * 4);
            continue;
        }
        for (const Vec motion : {Vec{}, Vec{4, 2}, Vec{-6, -2}, Vec{40, 56}}) add({80, 80}, motion);
    }
    return frames;
}

}  // namespace

std::vector<Pair> telling_pairs(PairTypes types, const Question& question) {
    if (question.is_a_bounce()) return bounce_trials(types, false);
    Random random(12);
    std::vector<Pair> pairs;
    while (question.is_about_movers() && pairs.size() < 64)
        pairs.push_back(random_frame(random, {types.a}));
    for (int attempt = 0; pairs.size() < 64 && attempt < 2000; ++attempt) {
        Pair pair{random_shape(random, types.a, 80, 2), random_shape(random, types.b, 80, 2)};
        // At a quarter turn, an angle's unit matters and its sign does not.
        for (Shape* shape : {&pair.a, &pair.b}) {
            const auto* box = std::get_if<ObbD>(shape);
            if (box != nullptr && pairs.size() % 4 < 2)
                *shape = ObbD{box->center, {box->half.x + 20, box->half.y / 2}, 90};
        }
        pair.b =
            moved_to_gap(pair.a, pair.b, random.between(3, 12) * (pairs.size() % 2 == 0 ? -1 : 1));
        const Vec away = random.point(200);
        const std::optional<Pair> asked =
            question.exercise_from({translated(pair.a, away), translated(pair.b, away)}, random);
        if (asked && question.is_uncontested(*asked)) pairs.push_back(*asked);
    }
    return pairs;
}

std::vector<Pair> plain_pairs(PairTypes types, const Question& question, bool meeting) {
    if (question.is_about_movers()) return plain_frames(types.a, meeting);
    if (question.is_a_bounce()) return {head_on_at(types, 0, meeting ? -2 : 80, 4)};
    Random random(13);
    const auto whole = [&random](double reach) {
        const Vec point = random.point(reach);
        return Vec{std::round(point.x), std::round(point.y)};
    };
    std::vector<Pair> pairs;
    for (int attempt = 0; pairs.size() < 16 && attempt < 400; ++attempt) {
        Pair pair{random_shape(random, types.a, 80, 2), random_shape(random, types.b, 80, 2)};
        const auto is_a_sliver = [](const Shape& shape) {
            const Vec size = size_of(bounds_of(shape));
            return has_inside(type_of(shape)) && min(size.x, size.y) < 10;
        };
        if (is_a_sliver(pair.a) || is_a_sliver(pair.b)) continue;
        pair.b = placed_at(pair.b, anchor_of(pair.a) + whole(meeting ? 12 : 400));
        const Vec away = whole(200);
        const std::optional<Pair> asked =
            question.exercise_from({translated(pair.a, away), translated(pair.b, away)}, random);
        if (!asked || !question.is_uncontested(*asked)) continue;
        const Contact contact = question.deciding_contact(*asked);
        if (meeting ? contact.depth >= 4 : contact.distance >= 60) pairs.push_back(*asked);
    }
    return pairs;
}

std::vector<Pair> scattered_pairs(PairTypes types, const Question& question) {
    Random random(15);
    std::vector<Pair> pairs;
    for (int attempt = 0; attempt < 150; ++attempt) {
        Pair pair{random_shape(random, types.a, 160, 2), random_shape(random, types.b, 160, 2)};
        pair.b = placed_at(pair.b, anchor_of(pair.a) + random.point(120));
        const std::optional<Pair> asked = question.exercise_from(pair, random);
        if (asked && question.is_uncontested(*asked)) pairs.push_back(*asked);
    }
    return pairs;
}

std::vector<Pair> awkward_pairs(PairTypes types, const Question& question) {
    Random random(14);
    std::vector<Pair> pairs;
    for (int attempt = 0; attempt < 200; ++attempt) {
        const Pair pair = random_pair(random, types, Placement::small_integers);
        const std::optional<Pair> asked = question.exercise_from(pair, random);
        if (asked && question.is_uncontested(*asked)) pairs.push_back(*asked);
    }
    return pairs;
}

Job<std::vector<Reply>> probe(std::shared_ptr<const FunctionRunner> runner, std::vector<Pair> pairs,
                              bool is_patient, Asker ask) {
    const bool is_remote = runner->capabilities().is_remote;
    std::vector<Reply> replies;
    double spent = 0;
    while (replies.size() < pairs.size() && (is_patient || spent < (is_remote ? 8 : 2)) &&
           std::ranges::none_of(replies, &Reply::timed_out)) {
        co_yield Pause{};
        const std::span<const Pair> batch = std::span(pairs).subspan(
            replies.size(), min<std::size_t>(pairs.size() - replies.size(),
                                             is_remote ? 2 + 3 * replies.size() : 1));
        const double start = platform::seconds();
        try_now([&] {
            for (Reply& reply :
                 ask ? ask(batch) : runner->answer_all(batch, {runner->precision()}, {}))
                replies.push_back(std::move(reply));
        });
        spent += platform::seconds() - start;
    }
    co_return replies;
}

Judgement rough_judgement(const FunctionRunner& runner, const Pair& pair, const Answer& answer) {
    return judge({runner.way().question, true, Precision::float32, 1, runner.way().habits},
                 runner.capabilities().on_its_grid(rounded_to(pair, runner.precision())), answer);
}

}  // namespace graze::code
