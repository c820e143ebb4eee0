#include "graze/code/run/miss_value.hpp"

#include <algorithm>
#include <cmath>

namespace graze::code {
namespace {

using Results = std::vector<Returned>;

bool has_a_truth(std::span<const Returned> values) {
    return std::ranges::any_of(values, [](const Returned& value) {
        return value.type == Returned::Type::boolean || has_a_truth(value.items);
    });
}

/// An inverted test must stay wrong.
bool may_be_inverted(const Results& miss, const std::vector<Results>& hits) {
    const auto is_zero = [](const Results& hit) {
        return hit.size() == 1 && hit[0].number == 0 && hit[0].items.empty() && hit[0].text.empty();
    };
    return has_a_truth(miss) || std::ranges::all_of(hits, is_zero);
}

}  // namespace

bool are_alike(std::span<const Returned> first, std::span<const Returned> second) {
    return std::ranges::equal(first, second, [](const Returned& p, const Returned& q) {
        return p.type == q.type && p.text == q.text && p.key == q.key &&
               (p.number == q.number || (std::isnan(p.number) && std::isnan(q.number))) &&
               are_alike(p.items, q.items);
    });
}

Results miss_value_in(const FunctionRunner& runner, std::span<const Pair> pairs,
                      std::span<const Outcome> outcomes) {
    const Question& question = *runner.way().question;
    if (!question.can_miss() || question.is_about_movers()) return {};
    std::vector<Results> hits;
    std::vector<Results> misses;
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        if (outcomes[i].kind != Outcome::Kind::returned) continue;
        (question.true_hit(pairs[i], true) ? hits : misses).push_back(outcomes[i].values);
    }
    const auto share_like = [](const std::vector<Results>& all, const Results& one) {
        const auto is_alike = [&one](const Results& other) { return are_alike(one, other); };
        return static_cast<double>(std::ranges::count_if(all, is_alike)) /
               static_cast<double>(all.size());
    };
    const auto usual = std::ranges::find_if(
        misses, [&](const Results& one) { return share_like(misses, one) > 0.6; });
    if (usual == misses.end() || hits.empty() || share_like(hits, *usual) > 0.4 ||
        may_be_inverted(*usual, hits))
        return {};
    const Reply reply = runner.reply_of({Outcome::Kind::returned, *usual}, pairs.front());
    return reply.answer && !reply.answer->hit ? Results() : *usual;
}

}  // namespace graze::code
