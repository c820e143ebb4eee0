#include "graze/code/run/best_interpretation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "graze/code/run/probe.hpp"
#include "graze/questions/sampling/generate.hpp"

namespace graze::code {
namespace {

/// Shares of the pairs.
struct Showing {
    double failed = 0;
    double unreadable_hits = 0;  ///< Among the failures: it said something where the shapes meet.
    double wrong_hits = 0;
    double wrong_numbers = 0;
    double unjudged = 0;
    bool ever_hits = false;
    bool is_stuck = false;

    /// No answer is worse than any wrong one. But one that comes just where the shapes meet shows
    /// that the call was right, and must not lose to a reading in which they never do.
    double error() const {
        return 2 * (failed - unreadable_hits) + wrong_hits + 0.4 * wrong_numbers +
               0.6 * (unjudged + unreadable_hits);
    }
};

Showing showing_of(const FunctionRunner& runner, const std::vector<Pair>& pairs,
                   const std::vector<Reply>& replies) {
    const std::size_t asked = replies.size();
    Showing showing{.is_stuck = asked < pairs.size()};
    const double share = 1 / static_cast<double>(asked);
    for (std::size_t i = 0; i < asked; ++i) {
        const std::optional<Answer>& answer = replies[i].answer;
        if (!answer) {
            const Question& question = *runner.way().question;
            showing.failed += share;
            if (replies[i].blame == Reply::Blame::form && question.can_miss() &&
                question.true_hit(pairs[i], true))
                showing.unreadable_hits += share;
            continue;
        }
        const Judgement judgement = rough_judgement(runner, pairs[i], *answer);
        showing.wrong_hits += judgement.clearly_wrong() ? share : 0;
        showing.wrong_numbers += judgement.wrong.empty() ? 0 : share;
        showing.unjudged += answer->hit && !replies[i].remark.empty() ? share : 0;
        showing.ever_hits = showing.ever_hits || answer->hit || !runner.way().question->can_miss();
    }
    return showing;
}

/// Empty if the plan's shapes do not suit the question.
std::optional<Interpretation> oriented(const Entry& entry, std::size_t index,
                                       const Question& question, const Expectation& expected) {
    const Plan& plan = entry.plans[index];
    const auto [first, second] = plan.types;
    if (question.is_about_movers() != plan.piece_row.has_value()) return std::nullopt;
    if (question.needs_motion() && !plan.has_motion && !plan.takes_scene_shapes)
        return std::nullopt;
    if (plan.takes_scene_shapes && plan.has_motion != question.needs_motion()) return std::nullopt;
    bool reversed = plan.mover == 1 || !question.accepts(first, second);
    if (expected.wishes.types && first != second) reversed = expected.wishes.types->a != first;
    const PairTypes types{reversed ? second : first, reversed ? first : second,
                          question.needs_motion()};
    if (!question.accepts(types.a, types.b)) return std::nullopt;
    return Interpretation{index, expected.wishes.pins.answers, &question, types, reversed};
}

/// Each way to answer the doubts that are open, with the number that differ from the usual.
std::vector<std::pair<Doubts, int>> answers_to_try(const Entry& entry, const Interpretation& way,
                                                   const Pins& pins) {
    const Plan& plan = entry.plans[way.plan];
    const auto mentions = [&entry](std::initializer_list<const char*> words) {
        return std::ranges::any_of(
            words, [&entry](const char* word) { return entry.program->outline.mentions(word); });
    };
    Doubts usual;
    usual.set(Doubt::angle, mentions({"radians", "toRadians", "Deg2Rad", "DEG2RAD", "rad"}) ||
                                entry.program->text.find("180") != std::string::npos);
    usual.set(Doubt::direction, std::ranges::count(plan.row, Part::length, &Measure::part) > 0);
    usual.set(Doubt::body, plan.piece_row && !returns_something(*entry.program, entry.function));
    std::vector<std::pair<Doubts, int>> all{{pins.answers, 0}};
    for (const Doubt doubt : all_doubts) {
        const bool is_a_cast = way.question->is_a_cast() && !plan.takes_scene_shapes;
        // A ray may answer with a distance, however it is given.
        const bool bears =
            plan.doubts.has(doubt) || (doubt == Doubt::end && is_a_cast) ||
            (doubt == Doubt::direction && is_a_cast && !way.question->needs_motion());
        if (!bears || pins.settled.has(doubt)) continue;
        for (std::size_t i = 0, count = all.size(); i < count; ++i) {
            all[i].first.set(doubt, usual.has(doubt));
            all.push_back(all[i]);
            all.back().first.set(doubt, !usual.has(doubt));
            ++all.back().second;
        }
    }
    // What a mover returns does not matter once it moves its body.
    std::erase_if(all, [&pins](const std::pair<Doubts, int>& one) {
        return one.first.has(Doubt::body) && one.first.has(Doubt::result) &&
               !pins.settled.has(Doubt::result);
    });
    std::ranges::stable_sort(all, {}, &std::pair<Doubts, int>::second);
    return all;
}

/// Whether Graze took each of its names at its word.
bool is_as_named(const Plan& plan) {
    bool is_plain = !plan.is_by_order;
    const auto look_at = [&is_plain](const Argument& part) {
        using Kind = Assumption::Kind;
        is_plain = is_plain &&
                   (part.assumption.kind == Kind::none || part.assumption.kind == Kind::unfilled);
    };
    for (const Argument* value : values_of(plan)) for_each_part(*value, look_at);
    return is_plain;
}

bool rivals_clear_names(const Plan& plan, const Plan& likeliest) {
    return is_as_named(likeliest) && plan.cost > likeliest.cost + 0.1;
}

/// Code that is wrong anyway can be a little less wrong in a reading that it was not meant for. So
/// such a reading's wrong answers count this many times more.
double distrust_of(const Plan& plan, const Plan& likeliest) {
    const bool is_for_others = !std::ranges::is_permutation(plan.types, likeliest.types);
    const bool stretches_clear_names =
        rivals_clear_names(plan, likeliest) && (is_for_others || !is_as_named(plan));
    return stretches_clear_names ? 10 : is_for_others ? 1 : 0;
}

/// Code that gets a shape's size wrong is still right for a point, and must not pass as such.
bool drops_a_size(const Plan& plan, const Plan& likeliest) {
    return rivals_clear_names(plan, likeliest) &&
           std::ranges::count(plan.types, ShapeType::point) >
               std::ranges::count(likeliest.types, ShapeType::point);
}

struct Trial {
    Interpretation way;
    double handicap = 0;  ///< The share of the pairs by which it must do better than the likeliest.
};

std::vector<Trial> trials_for(const Entry& entry, const Expectation& expected,
                              const Question& question) {
    std::vector<Trial> trials;
    for (std::size_t index = 0; index < entry.plans.size(); ++index) {
        std::optional<Interpretation> way = oriented(entry, index, question, expected);
        if (!way || drops_a_size(entry.plans[index], entry.plans.front())) continue;
        for (const auto& [answers, departures] :
             answers_to_try(entry, *way, expected.wishes.pins)) {
            way->answers = answers;
            // A circle placed by its corner is rare, and could hide a forgotten radius.
            const double rarity =
                answers.has(Doubt::circle) && !expected.wishes.pins.settled.has(Doubt::circle) ? 0.1
                                                                                               : 0;
            trials.push_back({*way, 0.06 * (entry.plans[index].cost - entry.plans.front().cost) +
                                        0.04 * departures + rarity});
        }
    }
    std::ranges::stable_sort(trials, {}, &Trial::handicap);
    return trials;
}

struct Best {
    std::optional<Interpretation> way;
    double score = HUGE_VAL;
    Showing showing;
};

Job<Best> best_for(std::shared_ptr<const Entry> entry, Expectation expected, RunnerMaker make,
                   const Question* question) {
    const std::vector<Trial> trials = trials_for(*entry, expected, *question);
    Best best;
    if (trials.size() == 1 && expected.wishes.question != nullptr)
        co_return Best{trials.front().way};
    for (const Trial& trial : trials) {
        if (trial.handicap >= best.score || best.showing.is_stuck) break;
        const std::shared_ptr<const FunctionRunner> runner = make(trial.way);
        const std::vector<Pair> pairs = telling_pairs(trial.way.types, *question);
        Job<std::vector<Reply>> asking = probe(runner, pairs, expected.is_patient);
        while (asking.resume()) {
            co_yield Pause{};
        }
        const std::vector<Reply> replies = asking.finish();
        const Showing showing = showing_of(*runner, pairs, replies);
        // Where every reading fails, the error under its own names is the one to report.
        const double failing = runner->plan().takes_scene_shapes ? 0.01 * showing.failed : 0;
        // A point hardly ever meets a line, so there it proves nothing to say no every time.
        const double mistakes = showing.ever_hits ? showing.wrong_hits : 0.5;
        const double score = showing.error() + trial.handicap + failing +
                             distrust_of(runner->plan(), entry->plans.front()) * mistakes;
        if (score < best.score) best = {trial.way, score, showing};
        best.showing.is_stuck = showing.is_stuck;
        // A script's plain collide(a, b), if it runs, keeps its reading, right or wrong.
        if (runner->plan().takes_scene_shapes && showing.failed == 0) break;
    }
    co_return best;
}

/// A yes or no that depends on a velocity is about the whole move, and not about shapes at rest.
Job<Interpretation> at_rest_or_swept(std::shared_ptr<const Entry> entry, Expectation expected,
                                     RunnerMaker make, Interpretation at_rest) {
    const Plan& plan = entry->plans[at_rest.plan];
    std::optional<Interpretation> swept =
        oriented(*entry, at_rest.plan, questions::sweep(), expected);
    if (!swept || plan.takes_scene_shapes) co_return at_rest;
    swept->answers = at_rest.answers;
    swept->answers.set(Doubt::answer);
    std::vector<Pair> pairs = telling_pairs(swept->types, questions::sweep());
    const std::size_t count = pairs.size();
    for (std::size_t i = 0; i < count; ++i) pairs.push_back({pairs[i].a, pairs[i].b, Vec{}});
    Job<std::vector<Reply>> asking = probe(make(*swept), pairs, expected.is_patient);
    while (asking.resume()) {
        co_yield Pause{};
    }
    const std::vector<Reply> replies = asking.finish();
    const auto hits = [&replies](std::size_t i) {
        return replies[i].answer.value_or(Answer{}).hit;
    };
    std::size_t only_when_moving = 0;
    for (std::size_t i = 0; count + i < replies.size(); ++i)
        only_when_moving += hits(i) && !hits(count + i) ? 1U : 0U;
    co_return only_when_moving > count / 16 ? *swept : at_rest;
}

Job<Interpretation> best_of_all_questions(std::shared_ptr<const Entry> entry, Expectation expected,
                                          RunnerMaker make) {
    const Question* const named = question_in_name(entry->function.name);
    const std::vector<const Question*> asked = expected.wishes.question != nullptr
                                                   ? std::vector{expected.wishes.question}
                                                   : questions::all();
    std::optional<Interpretation> fallback;
    Best best;
    for (const Question* question : asked) {
        Job<Best> trying = best_for(entry, expected, make, question);
        while (trying.resume()) {
            co_yield Pause{};
        }
        Best tried = trying.finish();
        if (!tried.way) continue;
        const Showing& showing = tried.showing;
        // A sweep that is given no motion never hits, either.
        const bool is_a_plain_no = showing.failed == 0 && named != &questions::sweep();
        const bool is_plainly_yes_or_no = question->is_yes_or_no() &&
                                          showing.unjudged + showing.wrong_numbers == 0 &&
                                          (showing.ever_hits || is_a_plain_no);
        if (is_plainly_yes_or_no || expected.wishes.question != nullptr) co_return *tried.way;
        if (!fallback || (question == expected.likely_question && showing.failed < 0.2))
            fallback = tried.way;
        tried.score -=
            (question == named ? 0.2 : 0) + (question == expected.likely_question ? 0.1 : 0);
        if (showing.ever_hits && showing.failed < 0.2 && tried.score < min(best.score, 0.45))
            best = tried;
        if (showing.is_stuck) break;
    }
    if (best.way || fallback) co_return best.way ? *best.way : fallback.value();
    const Question& question = *asked.front();
    const auto [first, second] = entry->plans.front().types;
    throw NotJudged(entry->program->at_line(
        entry->function.line,
        fmt::format("the {} question needs {}, and {} takes a {} and a {}{}", question.words.id,
                    question.words.needs, entry->function.name, noun_for(first), noun_for(second),
                    question.needs_motion() ? " alone" : "")));
}

}  // namespace

Job<Interpretation> best_interpretation(std::shared_ptr<const Entry> entry, Expectation expected,
                                        RunnerMaker make) {
    Job<Interpretation> fitting = best_of_all_questions(entry, expected, make);
    while (fitting.resume()) {
        co_yield Pause{};
    }
    const Interpretation way = fitting.finish();
    if (expected.wishes.question != nullptr || !way.question->is_yes_or_no()) co_return way;
    fitting = at_rest_or_swept(entry, expected, make, way);
    while (fitting.resume()) {
        co_yield Pause{};
    }
    co_return fitting.finish();
}

Job<bool> counts_touching(std::shared_ptr<const FunctionRunner> runner) {
    const PairTypes types = runner->way().types;
    Random random;
    std::vector<Pair> touching;
    while (touching.size() < 40) {
        Pair pair = on_grid(random_pair(random, {types.a, types.b}, Placement::small_integers),
                            runner->capabilities().grid);
        if (relation_of(pair.a, pair.b) == Relation::touching) touching.push_back(std::move(pair));
    }
    Job<std::vector<Reply>> asking = probe(runner, touching);
    while (asking.resume()) {
        co_yield Pause{};
    }
    // Flawed code misses some touching pairs, but strict code reports next to none.
    const std::vector<Reply> replies = asking.finish();
    const auto is_hit = [](const Reply& reply) { return reply.answer && reply.answer->hit; };
    co_return std::ranges::count_if(replies, is_hit) > std::ssize(replies) / 5;
}

}  // namespace graze::code
