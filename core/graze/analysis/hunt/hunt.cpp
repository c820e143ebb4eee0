#include "graze/analysis/hunt/hunt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <utility>
#include <vector>

#include "graze/analysis/hunt/edge_cases.hpp"
#include "graze/analysis/hunt/shrink.hpp"
#include "graze/analysis/wording.hpp"
#include "graze/platform/platform.hpp"
#include "graze/questions/bounce_faults.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "graze/support/pace.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

/// What a case can show, from the most worth showing to the least.
enum class Find : std::uint8_t {
    main_fault,    ///< In what the question asks for.
    second_fault,  ///< A bounce's faults come in their own order.
    third_fault,
    other_fault,  ///< In the rest of the answer.
    contested,    ///< A fault where conventions differ.
    edge_case,    ///< A fault, or a crash, on a pair that a game seldom makes.
    marginal,
    error,  ///< It ends the hunt.
    nothing
};

Find find_in_a_bounce(Quantities faults) {
    if (faults.has(Quantity::no_bounce)) return Find::main_fault;
    if (faults.has(Quantity::false_bounce)) return Find::second_fault;
    return faults.has(Quantity::gained_speed) ? Find::third_fault : Find::other_fault;
}

/// It adds the answer's notes to `notes`.
Find find_in(const Variant& variant, const Pair& pair, const Reply& reply, Quantities& notes) {
    if (!reply.answer && reply.error.empty()) return Find::nothing;
    if (reply.timed_out || (!reply.answer && reply.blame == Reply::Blame::graze))
        return Find::error;
    if (!reply.answer) return edge_case_in(pair).empty() ? Find::error : Find::edge_case;
    const Judgement judgement = judge(variant, pair, *reply.answer);
    for (const Quantity note : judgement.notes.list()) notes.add_if(true, note);
    if (!judgement.at_fault()) return judgement.marginal ? Find::marginal : Find::nothing;
    if (!edge_case_in(pair).empty()) return Find::edge_case;
    const Question& question = variant->asks();
    if (question.is_a_bounce()) {
        // Rounding or shrinking may have made a case that no frame of a game makes.
        return question.is_uncontested(variant.received(pair)) ? find_in_a_bounce(judgement.wrong)
                                                               : Find::nothing;
    }
    if (!question.is_uncontested(pair)) return Find::contested;
    return judgement.clearly_wrong() == question.is_yes_or_no() ? Find::main_fault
                                                                : Find::other_fault;
}

Reply reply_to(const Variant& variant, const Pair& pair) {
    return variant.answer_all({&pair, 1}).front();
}

std::vector<PairTypes> types_to_try(const Algorithm& algorithm, std::optional<PairTypes> wanted) {
    if (algorithm.takes.is_for_solids() && wanted && algorithm.takes(wanted->a, wanted->b) &&
        is_solid(wanted->b) && !algorithm.asks().is_about_movers())
        return {*wanted};
    if (const std::optional<PairTypes> own = algorithm.types()) return {*own};
    if (wanted) return {*wanted};
    std::vector<PairTypes> all;
    for (const ShapeType a : convex_types) {
        for (const ShapeType b : convex_types) {
            // To an algorithm for any shapes, a rotated box is one more polygon.
            if (a != ShapeType::obb && b != ShapeType::obb && algorithm.fits(a, b))
                all.push_back({a, b});
        }
    }
    return all;
}

/// For each kind of find, the few that are easiest to read. Shrinking can get stuck, so it starts
/// from each of them.
class Shortlists {
public:
    void offer(Find find, const Pair& pair) {
        if (find == Find::nothing) return;
        List& list = lists_.at(static_cast<std::size_t>(find));
        if (++list.found >= 500) return;
        list.plainest.emplace_back(reading_cost(pair), pair);
        std::stable_sort(list.plainest.begin(), list.plainest.end(),
                         [](const auto& p, const auto& q) { return p.first < q.first; });
        if (list.plainest.size() > 4) list.plainest.pop_back();
    }

    std::size_t count(Find find) const { return lists_.at(static_cast<std::size_t>(find)).found; }

    bool have_enough() const {
        return count(Find::error) > 0 || count(Find::main_fault) >= 100 ||
               count(Find::second_fault) + count(Find::third_fault) + count(Find::other_fault) >=
                   2000 ||
               count(Find::edge_case) >= 2000;
    }

    Find best() const {
        for (const Find find :
             {Find::error, Find::main_fault, Find::second_fault, Find::third_fault,
              Find::other_fault, Find::contested, Find::edge_case, Find::marginal}) {
            if (count(find) > 0) return find;
        }
        return Find::nothing;
    }

    /// Each with its reading cost.
    std::vector<std::pair<double, Pair>> starts(Find find) const {
        return lists_.at(static_cast<std::size_t>(find)).plainest;
    }

private:
    struct List {
        std::size_t found = 0;
        std::vector<std::pair<double, Pair>> plainest;
    };
    std::array<List, static_cast<std::size_t>(Find::nothing) + 1> lists_;
};

class Hunter {
public:
    Hunter(const Variant& variant, const HuntOptions& options)
        : variant_(variant),
          types_(types_to_try(*variant.algorithm, options.types)),
          random_(options.seed),
          // A solid is many shapes.
          cases_(is_solid(types_.front().b) ? options.cases / 10 : options.cases),
          pace_(pace_for(variant->runner->capabilities(), 1)) {}

    bool done() const { return result.tried >= cases_ || finds.have_enough(); }

    void try_a_batch() {
        if (batch_.empty()) started_at_ = platform::seconds();
        std::vector<Pair>& pairs = batch_;
        for (std::size_t i = result.tried + pairs.size(); i < cases_ && pairs.size() < pace_.size();
             ++i) {
            const Placement placement = all_placements.at(i % all_placements.size());
            Pair pair = variant_->asks().random_case(random_, random_.pick(types_), placement);
            if (variant_->asks().is_a_bounce())
                pair = variant_.received(posed_for(variant_->habits, std::move(pair)));
            pairs.push_back(rounded_to(pair, variant_.tuning.precision));
        }
        // The size of a batch depends on the clock, and what is found must not.
        const std::vector<Reply> replies = variant_.answer_all(pairs);
        for (std::size_t i = 0; i < pairs.size() && !done(); ++i, ++result.tried) {
            finds.offer(find_in(variant_, pairs[i], replies[i], result.notes), pairs[i]);
            is_stuck = replies[i].timed_out;
            if (result.remark.empty()) result.remark = replies[i].remark;
        }
        result.marginal_found = finds.count(Find::marginal);
        pace_.took(platform::seconds() - started_at_);
        batch_.clear();
    }

    HuntResult result;
    Shortlists finds;
    bool is_stuck = false;  ///< The last case tried ran out of time.

private:
    const Variant& variant_;
    std::vector<PairTypes> types_;
    Random random_;
    std::size_t cases_;
    Pace pace_;
    std::vector<Pair> batch_;  ///< It is kept until it has been answered.
    double started_at_ = 0;
};

}  // namespace

Job<HuntResult> hunt(Variant variant, HuntOptions options) {
    Hunter hunter(variant, options);
    HuntResult& result = hunter.result;
    while (!hunter.done()) {
        try_now([&hunter] { hunter.try_a_batch(); });
        co_yield result;
    }

    const Find find = hunter.finds.best();
    const std::function<bool(const Pair&)> still_found = [&variant, find](const Pair& pair) {
        // A bounce's example must be the very numbers that it was judged on.
        if (variant->asks().is_a_bounce() && variant.received(pair) != pair) return false;
        Quantities ignored;
        return find_in(variant, pair, reply_to(variant, pair), ignored) == find;
    };
    result.found = hunter.finds.count(find);
    const auto starts = hunter.finds.starts(find);
    // An endless loop takes its whole allowance on every try, and a command must start each time.
    const Capabilities capabilities = variant->runner->capabilities();
    const bool is_dear = find == Find::error || !capabilities.answers_again;
    const int budget = hunter.is_stuck && capabilities.is_remote ? 0 : is_dear ? 100 : 4000;
    for (const auto& start : starts) {
        Job<Pair> shrinking = shrink(start.second, still_found, budget);
        while (shrinking.resume()) {
            co_yield Pause{};
        }
        Pair shrunk = shrinking.finish();
        if (!result.example || reading_cost(shrunk) < reading_cost(*result.example))
            result.example = std::move(shrunk);
    }
    if (result.example) {
        Reply reply;
        while (!try_now([&] { reply = reply_to(variant, *result.example); })) {
            co_yield Pause{};
        }
        result.error = reply.error;
        if (find == Find::edge_case) result.edge_case = edge_case_in(*result.example);
        result.is_judged = reply.blame != Reply::Blame::graze;
        if (reply.answer) result.judgement = judge(variant, *result.example, *reply.answer);
    }
    result.finished = true;
    co_return result;
}

std::string summary_of(const Variant& variant, const HuntResult& result) {
    const std::string tried = count_text(result.tried);
    if (!result.finished) return fmt::format("Hunting: {} cases so far…", tried);
    if (!result.is_judged) return "Not judged. " + result.error;
    const std::string from = variant->is_foreign() ? " from " + variant->name : "";
    if (!result.example) {
        std::string text = fmt::format("No wrong answer{} in {} cases.", from, tried);
        for (const Quantity note : result.notes.list()) {
            text +=
                fmt::format(" A note, and no fault: it {} ({}).", meaning_of(note), name_of(note));
        }
        return text;
    }
    if (!result.edge_case.empty()) {
        return fmt::format("Only an edge case went wrong{} in {} cases: when {}.{}", from, tried,
                           result.edge_case, result.error.empty() ? "" : ' ' + result.error);
    }
    if (!result.error.empty())
        return fmt::format("It failed on one of the first {} cases: {}", tried, result.error);
    const Judgement& judgement = result.judgement;
    if (judgement.marginal) {
        return fmt::format(
            "No clear fault{} in {} cases. {} were marginally wrong: at touching, or within "
            "rounding of it.",
            from, tried, count_text(result.marginal_found));
    }
    const bool has_faults = variant->asks().is_about_movers() || variant->asks().is_a_bounce();
    const std::string what = judgement.clearly_wrong()
                                 ? fmt::format("a {} hit", name_of(judgement.verdict))
                                 : fmt::format("a {} ({})", has_faults ? "fault" : "wrong answer",
                                               verdict_text(variant, *result.example, judgement));
    const bool is_rare = variant->is_foreign() && !has_faults && !judgement.clearly_wrong() &&
                         1000 * result.found < result.tried;
    return fmt::format(
        "Found {}{} among {} cases, and shrank it.{}{}", what, from, tried,
        is_rare
            ? " A wrong number that is so rare often comes from rounding, and not from the logic."
            : "",
        variant->asks().is_uncontested(*result.example)
            ? ""
            : " It is wrong only when it starts in or on b, where conventions differ.");
}

}  // namespace graze
