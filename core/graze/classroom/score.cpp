#include "graze/classroom/score.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <utility>

namespace graze::classroom {
namespace {

struct Rule {
    Situation situation;
    const char* name;
    int weight;
};

// A case is of the first kind that fits it. What tells a real test from a test of bounding boxes
// weighs most, and a special case least.
constexpr std::array rules{Rule{Situation::zero_size, "a shape of zero size", 1},
                           Rule{Situation::touching, "only touching", 1},
                           Rule{Situation::bounds_meet, "only their bounding boxes meet", 7},
                           Rule{Situation::concentric, "the same centre", 1},
                           Rule{Situation::collinear, "on one line", 1},
                           Rule{Situation::parallel, "parallel", 1},
                           Rule{Situation::passes_through, "passing right through", 3},
                           Rule{Situation::a_inside_b, "one inside the other", 2},
                           Rule{Situation::b_inside_a, "one inside the other", 2},
                           Rule{Situation::spans, "one spans the other", 2},
                           Rule{Situation::crossing, "crossing", 2},
                           Rule{Situation::corner, "at a corner", 2},
                           Rule{Situation::end, "at an end", 2},
                           Rule{Situation::fast, "a fast move", 2},
                           Rule{Situation::near_a_slope, "at a slope", 2},
                           Rule{Situation::near_a_platform, "at a one-way platform", 2},
                           Rule{Situation::along_a_floor, "on a floor or under a ceiling", 3},
                           Rule{Situation::along_a_wall, "against a wall", 3},
                           Rule{Situation::parting, "overlapping, and already parting", 7},
                           Rule{Situation::upright_face, "at the left or right", 2},
                           Rule{Situation::level_face, "at the top or bottom", 2},
                           Rule{Situation::close, "by a narrow margin", 2},
                           Rule{Situation::any, "the other cases", 2}};

}  // namespace

double KindOfCase::credit() const {
    return max(0.0, 2 * static_cast<double>(right) / static_cast<double>(cases) - 1);
}

KindOfCase kind_of_case(const Pair& pair, const Situations& situations, const Question& question,
                        bool true_hit) {
    const Rule& rule = *std::ranges::find_if(
        rules, [&](const Rule& each) { return situations.has(each.situation); });
    return {rule.name, question.is_in_first_half(pair, true_hit), rule.weight};
}

void count_case(std::vector<KindOfCase>& kinds, KindOfCase kind, bool is_right) {
    const auto rank = [](const KindOfCase& each) {
        return std::tuple(!each.is_in_first_half, -each.weight, each.name);
    };
    auto place = std::ranges::lower_bound(kinds, rank(kind), {}, rank);
    if (place == kinds.end() || rank(*place) != rank(kind))
        place = kinds.insert(place, std::move(kind));
    ++place->cases;
    place->right += is_right ? 1 : 0;
}

double counted_weight(const KindOfCase& kind, std::span<const KindOfCase> all) {
    std::size_t cases = 0;
    for (const KindOfCase& each : all) cases += each.cases;
    return kind.weight *
           min(1.0, 20 * static_cast<double>(kind.cases) / static_cast<double>(cases));
}

double credit_for_half(std::span<const KindOfCase> kinds, bool first) {
    double earned = 0;
    double weights = 0;
    for (const KindOfCase& kind : kinds) {
        if (kind.is_in_first_half != first) continue;
        const double weight = counted_weight(kind, kinds);
        earned += weight * kind.credit();
        weights += weight;
    }
    return weights > 0 ? earned / weights : 1;
}

std::string name_of_half(const Question& question, bool first) {
    return std::string(first ? question.words.first_half : question.words.second_half);
}

int score_of(std::span<const KindOfCase> kinds) {
    return kinds.empty() ? 0
                         : static_cast<int>(std::floor(100 * credit_for_half(kinds, true) *
                                                       credit_for_half(kinds, false)));
}

}  // namespace graze::classroom
