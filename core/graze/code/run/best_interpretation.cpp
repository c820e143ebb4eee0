#include "graze/code/run/best_interpretation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "graze/code/run/conventions.hpp"
#include "graze/code/run/miss_value.hpp"
#include "graze/code/run/probe.hpp"
#include "graze/code/run/rival_readings.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

/// Shares of the pairs.
struct Showing {
    double failed = 0;
    double unreadable_hits = 0;  ///< Among the failures: it said something where the shapes meet.
    double wrong_hits = 0;
    double wrong_numbers = 0;
    double unjudged = 0;
    double phantoms = 0;
    double right_hits = 0;  ///< With all their numbers.
    bool ever_hits = false;
    bool has_a_push = false;
    bool has_a_normal = false;
    bool has_a_point = false;
    bool is_padded = false;  ///< As is_a_padded_push() says.
    bool is_stuck = false;

    bool is_faultless() const { return ever_hits && error() == 0; }

    /// No answer is worse than any wrong one. But one that comes just where the shapes meet shows
    /// that the call was right, and must not lose to a reading in which they never do.
    double error() const {
        return 2 * (failed - unreadable_hits) + wrong_hits + 0.4 * wrong_numbers +
               0.6 * (unjudged + unreadable_hits);
    }
};

bool answers_every_miss(const Question& question, const std::vector<Pair>& pairs,
                        const std::vector<Reply>& replies) {
    for (std::size_t i = 0; i < replies.size(); ++i) {
        if (!replies[i].answer && !question.true_hit(pairs[i], true)) return false;
    }
    return true;
}

Showing showing_of(const FunctionRunner& runner, const std::vector<Pair>& pairs,
                   const std::vector<Reply>& replies) {
    const std::size_t asked = replies.size();
    Showing showing{.is_stuck = asked < pairs.size()};
    const double share = 1 / static_cast<double>(asked);
    const Question& question = *runner.way().question;
    const bool fails_only_on_hits = !showing.is_stuck && !question.is_about_movers() &&
                                    answers_every_miss(question, pairs, replies);
    for (std::size_t i = 0; i < asked; ++i) {
        const std::optional<Answer>& answer = replies[i].answer;
        if (!answer) {
            showing.failed += share;
            if (question.can_miss() && question.true_hit(pairs[i], true) &&
                (replies[i].blame == Reply::Blame::form || fails_only_on_hits))
                showing.unreadable_hits += share;
            continue;
        }
        const Judgement judgement = rough_judgement(runner, pairs[i], *answer);
        showing.wrong_hits += judgement.clearly_wrong() ? share : 0;
        showing.wrong_numbers += judgement.wrong.empty() ? 0 : share;
        const bool has_values_to_spare = runner.says_yes_or_no()
                                             ? !replies[i].remark.empty()
                                             : replies[i].blame == Reply::Blame::form;
        showing.unjudged += answer->hit && has_values_to_spare ? share : 0;
        showing.phantoms += judgement.verdict == Verdict::phantom ? share : 0;
        showing.right_hits += answer->hit && !judgement.at_fault() ? share : 0;
        showing.has_a_push |= answer->push.has_value();
        showing.has_a_normal |= answer->normal.has_value();
        showing.has_a_point |= answer->point_b.has_value();
        showing.ever_hits = showing.ever_hits || answer->hit || !runner.way().question->can_miss();
    }
    showing.is_padded = showing.right_hits < 0.1 && is_a_padded_push(runner, pairs, replies);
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
double distrust_of(const Plan& plan, const Entry& entry) {
    const Plan& likeliest = entry.plans.front();
    const std::vector<std::string> words = words_in(entry.function.name);
    const auto is_announced = [&words](ShapeType type) {
        return std::ranges::count(words, std::optional(type), type_called) > 0;
    };
    if (std::ranges::all_of(likeliest.types, is_announced) &&
        !std::ranges::all_of(plan.types, is_announced))
        return 10;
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

/// Nor must code that gets a rotation wrong pass for boxes that are not rotated.
bool drops_a_turn(const Entry& entry, const Plan& plan) {
    const Plan& likeliest = entry.plans.front();
    const auto is_an_angle_in_use = [&entry](const Plan::Label& label) {
        const std::string name = after_last_dot(label.name);
        return names_a_turn(name) && entry.needs.uses(name);
    };
    return std::ranges::count(plan.types, ShapeType::obb) <
               std::ranges::count(likeliest.types, ShapeType::obb) &&
           std::ranges::any_of(likeliest.labels, is_an_angle_in_use);
}

struct Trial {
    Interpretation way;
    double handicap = 0;  ///< The share of the pairs by which it must do better than the likeliest.
    bool is_rare = false;
};

std::vector<Trial> trials_for(const Entry& entry, const Expectation& expected,
                              const Question& question) {
    std::vector<Trial> trials;
    for (std::size_t index = 0; index < entry.plans.size(); ++index) {
        const std::optional<Interpretation> way = oriented(entry, index, question, expected);
        if (!way || drops_a_size(entry.plans[index], entry.plans.front()) ||
            drops_a_turn(entry, entry.plans[index]))
            continue;
        for (const Convention& convention : ways_to_call(entry, *way, expected)) {
            trials.push_back(
                {*way,
                 0.06 * (entry.plans[index].cost - entry.plans.front().cost) + convention.handicap,
                 convention.is_rare});
            trials.back().way.answers = convention.answers;
        }
    }
    std::ranges::stable_sort(trials, {}, &Trial::handicap);
    return trials;
}

struct Best {
    std::optional<Interpretation> way;
    double score = HUGE_VAL;
    Showing showing;
    bool is_final = false;

    /// Keeps a reading if it is the best so far.
    void consider(const FunctionRunner& runner, const Trial& trial, const Showing& its_showing) {
        const Doubts answers = runner.way().answers;
        const bool is_loose = runner.way().question->is_yes_or_no() &&
                              (answers.has(Doubt::answer) || answers.has(Doubt::depth));
        // Anything at all can be taken for a yes, so that must fit well.
        if ((trial.is_rare && (its_showing.error() > 0.02 || !its_showing.ever_hits)) ||
            (is_loose && way && its_showing.wrong_hits > 0.3))
            return;
        // Where every reading fails, the error under its own names is the one to report.
        const double failing = runner.plan().takes_scene_shapes ? 0.01 * its_showing.failed : 0;
        // A point hardly ever meets a line, so there it proves nothing to say no every time.
        const double mistakes = !its_showing.ever_hits ? 0.5
                                : runner.way().question->can_miss()
                                    ? its_showing.wrong_hits
                                    : its_showing.wrong_hits + its_showing.wrong_numbers;
        const bool says_nothing =
            !its_showing.ever_hits && runner.plan().cost > runner.entry().plans.front().cost;
        const double its_score =
            its_showing.error() + trial.handicap + failing +
            max(distrust_of(runner.plan(), runner.entry()), says_nothing ? 1.0 : 0.0) * mistakes;
        if (its_score < score) *this = {runner.way(), its_score, its_showing};
    }
};

std::vector<Reply> replies_in(const FunctionRunner& runner, std::span<const Outcome> outcomes,
                              std::span<const Pair> pairs) {
    std::vector<Reply> replies;
    replies.reserve(outcomes.size());
    for (const Outcome& outcome : outcomes)
        replies.push_back(runner.reply_of(outcome, pairs[replies.size()]));
    return replies;
}

/// A push that has no test of its own moves even shapes that are far apart.
Job<bool> assumes_contact(std::shared_ptr<const FunctionRunner> runner, bool is_patient) {
    const Interpretation& way = runner->way();
    Job<std::vector<Reply>> asking =
        probe(runner, plain_pairs(way.types, *way.question, false), is_patient);
    while (asking.resume()) {
        co_yield Pause{};
    }
    co_return std::ranges::all_of(
        asking.finish(), [](const Reply& reply) { return reply.answer && reply.answer->hit; });
}

/// Calls it in one way, and reads what it answers in each.
Job<Best> best_in_trial(Trial trial, Best best, std::vector<Pair> pairs, Expectation expected,
                        RunnerMaker make) {
    std::shared_ptr<const FunctionRunner> caller = make(trial.way);
    std::vector<Outcome> outcomes;
    const Asker keep = [&caller, &outcomes](std::span<const Pair> batch) {
        const std::vector<Outcome> more =
            caller->outcomes_of(caller->calls_for(batch, {caller->precision()}));
        outcomes.insert(outcomes.end(), more.begin(), more.end());
        return replies_in(*caller, more, batch);
    };
    Job<std::vector<Reply>> asking = probe(caller, pairs, expected.is_patient, keep);
    while (asking.resume()) {
        co_yield Pause{};
    }
    std::vector<Reply> replies = asking.finish();
    const Pins& pins = expected.wishes.pins;
    if (!answers_as_told(caller->plan(), pins))
        trial.way.miss = miss_value_in(*caller, pairs, outcomes);
    if (!trial.way.miss.empty()) {
        caller = make(trial.way);
        replies = replies_in(*caller, outcomes, pairs);
    }
    const Showing usual = showing_of(*caller, pairs, replies);
    best.consider(*caller, trial, usual);
    std::vector<Convention> others = ways_to_answer(caller->entry(), trial.way, expected);
    const auto says_more = [](const Outcome& outcome) {
        return outcome.values.size() > 1 ||
               (!outcome.values.empty() && outcome.values[0].type > Returned::Type::boolean) ||
               outcome.values.empty();
    };
    if (!caller->plan().moves_a_shape && std::ranges::none_of(outcomes, says_more)) others.clear();
    if (!others.empty()) others.insert(others.begin(), Convention{trial.way.answers});
    for (const Convention& other : others) {
        Trial variant{trial.way, trial.handicap + other.handicap, trial.is_rare};
        variant.way.answers = other.answers;
        if (variant.handicap >= best.score) continue;
        co_yield Pause{};
        std::shared_ptr<const FunctionRunner> reader = make(variant.way);
        const Showing showing =
            other.answers == trial.way.answers
                ? usual
                : showing_of(*reader, pairs, replies_in(*reader, outcomes, pairs));
        best.consider(*reader, variant, showing);
        const bool is_plainly_a_push =
            showing.right_hits >= 0.1 ||
            (caller->plan().moves_a_shape && is_as_named(caller->plan()) &&
             question_in_name(caller->entry().function.name) == &questions::push());
        if (!trial.way.question->asks_for(answer_field::push) || showing.phantoms < 0.45 ||
            !is_plainly_a_push || pins.settled.has(Doubt::contact))
            continue;
        Job<bool> checking = assumes_contact(reader, expected.is_patient);
        while (checking.resume()) {
            co_yield Pause{};
        }
        if (!checking.finish()) continue;
        variant.way.answers.set(Doubt::contact);
        reader = make(variant.way);
        best.consider(*reader, variant,
                      showing_of(*reader, pairs, replies_in(*reader, outcomes, pairs)));
    }
    best.showing.is_stuck = usual.is_stuck;
    // A script's plain collide(a, b), if it runs, keeps its reading, right or wrong.
    best.is_final =
        usual.is_stuck || (caller->plan().takes_scene_shapes && usual.failed == 0 &&
                           (usual.ever_hits || caller->entry().function.name == "collide"));
    best.is_final =
        best.is_final || (best.showing.is_faultless() && trial.way.question->is_yes_or_no());
    co_return best;
}

Job<Best> best_for(std::shared_ptr<const Entry> entry, Expectation expected, RunnerMaker make,
                   const Question* question, std::optional<std::size_t> known_plan) {
    std::vector<Trial> trials = trials_for(*entry, expected, *question);
    std::erase_if(trials, [known_plan](const Trial& trial) {
        return known_plan && trial.way.plan != *known_plan;
    });
    Best best;
    if (trials.size() == 1 && expected.wishes.question != nullptr &&
        ways_to_answer(*entry, trials.front().way, expected).empty())
        co_return Best{trials.front().way};
    std::vector<Pair> pairs;
    std::optional<PairTypes> types;
    for (const Trial& trial : trials) {
        if (trial.handicap >= best.score || best.is_final) break;
        if (std::exchange(types, trial.way.types) != trial.way.types)
            pairs = telling_pairs(trial.way.types, *question);
        Job<Best> trying = best_in_trial(trial, best, pairs, expected, make);
        while (trying.resume()) {
            co_yield Pause{};
        }
        best = trying.finish();
    }
    co_return best;
}

bool speaks_of(const Function& function, std::string_view words) {
    std::string names = function.name;
    for (const Variable& parameter : function.parameters) names += '_' + parameter.name;
    return has_word_among(names, words);
}

/// A yes or no that depends on a velocity is about the whole move, unless it is just a test of
/// overlap at the move's end. Even that is a sweep for a bullet, which must not pass through.
Job<Interpretation> at_rest_or_swept(std::shared_ptr<const Entry> entry, Expectation expected,
                                     RunnerMaker make, Interpretation at_rest) {
    const Plan& plan = entry->plans[at_rest.plan];
    std::optional<Interpretation> swept =
        oriented(*entry, at_rest.plan, questions::sweep(), expected);
    if (!swept || plan.takes_scene_shapes) co_return at_rest;
    swept->answers = at_rest.answers;
    swept->miss = at_rest.miss;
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
    std::size_t only_on_the_way = 0;
    for (std::size_t i = 0; count + i < replies.size(); ++i) {
        const Shape arrived = translated(pairs[i].a, pairs[i].motion.value());
        only_when_moving += hits(i) && !hits(count + i) ? 1U : 0U;
        only_on_the_way += hits(i) && contact_of(arrived, pairs[i].b).distance > 3 ? 1U : 0U;
    }
    const bool is_a_sweep =
        only_on_the_way > 0 || expected.likely_question == &questions::sweep() ||
        speaks_of(entry->function, " sweep swept continuous bullet projectile shot ");
    co_return is_a_sweep&& only_when_moving > count / 16 ? *swept : at_rest;
}

/// Whether no other question could make more of its answers.
bool is_plainly_yes_or_no(const Entry& entry, const Best& tried, const Question* likely) {
    const Showing& showing = tried.showing;
    const Interpretation& way = tried.way.value();
    const Plan& plan = entry.plans[way.plan];
    const Question* const named = question_in_name(entry.function.name);
    // A sweep that is given no motion never hits, either.
    const bool is_a_plain_no = showing.failed == 0 && named != &questions::sweep() &&
                               !(plan.has_motion && !plan.takes_scene_shapes &&
                                 returns_something(*entry.program, entry.function));
    const bool may_be_a_ray =
        showing.has_a_point && (plan.types[0] != plan.types[1] ||
                                speaks_of(entry.function, " ray raycast beam laser cast sight ") ||
                                (likely != nullptr && likely->is_a_cast()));
    const bool may_say_more = plan.moves_a_shape || showing.has_a_push || may_be_a_ray ||
                              way.answers.has(Doubt::answer) ||
                              (way.answers.has(Doubt::depth) && !showing.is_faultless());
    return showing.unjudged + showing.wrong_numbers == 0 && (showing.ever_hits || is_a_plain_no) &&
           (!may_say_more || plan.takes_scene_shapes);
}

/// Whether its answers to a question are more than a yes or no that looks like one.
bool is_credible(const Best& tried, const Showing& as_yes_or_no, bool is_named) {
    const Showing& showing = tried.showing;
    const Question& question = *tried.way.value().question;
    if (!showing.ever_hits || showing.failed >= 0.2) return false;
    // Half of the pairs overlap, which code for a distance often does not expect.
    if (tried.score >= (is_named && !question.can_miss() ? 0.55 : 0.45)) return false;
    // Lines that go on for ever cross nearly always, and neither is a ray.
    if (question.is_a_cast() && !is_named && showing.has_a_point && showing.phantoms > 0.2 &&
        as_yes_or_no.phantoms > 0.3)
        return false;
    if (!as_yes_or_no.ever_hits || as_yes_or_no.failed >= 0.2 || !question.can_miss()) return true;
    if (showing.is_padded || showing.wrong_hits > as_yes_or_no.wrong_hits + 0.15) return false;
    return showing.right_hits >= 0.12 || is_named || showing.has_a_normal ||
           (question.is_a_cast() && !showing.has_a_point);
}

double head_start_of(const Question* question, const Question* named, const Question* likely) {
    return (question == named ? 0.2 : 0) + (question == likely ? 0.1 : 0);
}

Job<Interpretation> best_of_all_questions(std::shared_ptr<const Entry> entry, Expectation expected,
                                          RunnerMaker make) {
    const Question* const named = question_in_name(entry->function.name);
    std::vector<const Question*> asked = expected.wishes.question != nullptr
                                             ? std::vector{expected.wishes.question}
                                             : questions::all();
    // A bounce has plans of its own.
    std::erase(asked, &questions::bounce());
    std::optional<Interpretation> fallback;
    Showing as_yes_or_no;
    // A call that fails may spoil the code's own state, so none is made without need.
    std::optional<std::size_t> known_plan;
    Best best;
    for (const Question* question : asked) {
        Job<Best> trying = best_for(entry, expected, make, question, known_plan);
        while (trying.resume()) {
            co_yield Pause{};
        }
        Best tried = trying.finish();
        if (!tried.way) continue;
        const Showing& showing = tried.showing;
        if (expected.wishes.question != nullptr ||
            (question->is_yes_or_no() &&
             is_plainly_yes_or_no(*entry, tried, expected.likely_question)))
            co_return *tried.way;
        if (question->is_yes_or_no()) as_yes_or_no = showing;
        if (question->is_yes_or_no() && showing.is_faultless()) known_plan = tried.way->plan;
        const bool has_a_yes_or_no = as_yes_or_no.ever_hits && as_yes_or_no.failed < 0.2;
        if (!fallback ||
            (question == expected.likely_question && showing.failed < 0.2 && !has_a_yes_or_no))
            fallback = tried.way;
        tried.score -= head_start_of(question, named, expected.likely_question);
        if (!question->is_yes_or_no() && tried.score < best.score &&
            is_credible(tried, as_yes_or_no, question == named))
            best = tried;
        if (showing.is_stuck) break;
    }
    if (best.way) co_return *best.way;
    if (fallback) co_return *fallback;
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
