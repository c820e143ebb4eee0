#include "graze/classroom/grading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string_view>
#include <utility>

#include "graze/analysis/fit_bounce.hpp"
#include "graze/analysis/hunt/edge_cases.hpp"
#include "graze/analysis/hunt/shrink.hpp"
#include "graze/analysis/wording.hpp"
#include "graze/classroom/exercises.hpp"
#include "graze/classroom/submissions.hpp"
#include "graze/code/languages/command/command_runner.hpp"
#include "graze/code/languages/other_languages.hpp"
#include "graze/code/languages/support.hpp"
#include "graze/code/run/load.hpp"
#include "graze/code/run/runtime_errors.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/io/input_error.hpp"
#include "graze/platform/platform.hpp"
#include "graze/questions/bounce_faults.hpp"
#include "graze/text/escape.hpp"

namespace graze::classroom {
namespace {

/// For all the cases. It is the code's own work that counts, so a busy machine changes no mark. Lua
/// needs no such limit, since each call has a limit on its instructions.
constexpr double most_seconds_of_work = 60;
/// For code that sleeps or waits.
constexpr double most_seconds_of_waiting = 600;

bool only_touch(const Pair& pair) {
    return relation_of(pair.a, pair.b) == Relation::touching;
}

/// Many engines give a box one edge on each axis, so that a point is in just one of two neighbours.
bool is_in_half_open_box(const Pair& pair, bool has_least_x, bool has_least_y) {
    const bool is_point_first = type_of(pair.a) == ShapeType::point;
    const auto at = bounds_of(is_point_first ? pair.a : pair.b).min;
    const BoxD box = bounds_of(is_point_first ? pair.b : pair.a);
    const auto holds = [](double least, double value, double most, bool has_least) {
        return has_least ? least <= value && value < most : least < value && value <= most;
    };
    return holds(box.min.x, at.x, box.max.x, has_least_x) &&
           holds(box.min.y, at.y, box.max.y, has_least_y);
}

/// `hit_at` gives the answer to a case, if there was one.
bool takes_boxes_as_half_open(const std::vector<Pair>& pairs,
                              const std::function<std::optional<bool>(std::size_t)>& hit_at) {
    const auto fits = [&](bool has_least_x, bool has_least_y) {
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            const std::optional<bool> hit = hit_at(i);
            if (hit && only_touch(pairs[i]) &&
                *hit != is_in_half_open_box(pairs[i], has_least_x, has_least_y))
                return false;
        }
        return true;
    };
    return fits(true, true) || fits(true, false) || fits(false, true) || fits(false, false);
}

/// Each case starts as wrong.
void count_if_wrong(Grade& grade, const Pair& pair, bool is_right) {
    grade.wrong -= is_right ? 1 : 0;
    grade.wrong_on_edge_cases += is_right || edge_case_in(pair).empty() ? 0U : 1U;
}

bool was_not_run(const Reply& reply) {
    return reply.error.find(code::not_run_mark) != std::string::npos;
}

double work_of(const Variant& variant) {
    const auto* runner = dynamic_cast<const code::UserRunner*>(variant->runner.get());
    return runner != nullptr ? runner->work_seconds() : 0;
}

/// If every answer is the same, where it goes wrong is beside the point.
void sum_up_a_constant(Grade& grade, const std::vector<Reply>& replies) {
    const auto says = [&replies](bool hit) {
        return std::ranges::all_of(replies, [hit](const Reply& reply) {
            return reply.answer && reply.answer->hit == hit;
        });
    };
    const bool is_about_hits =
        grade.question->can_miss() && !grade.question->is_a_bounce() && !grade.faults.empty();
    if (!is_about_hits || (!says(false) && !(says(true) && grade.question->is_yes_or_no()))) return;
    grade.faults.resize(1);
    grade.faults[0].kind = says(true) ? "always reports a hit" : "never reports a hit";
    grade.faults[0].count = grade.wrong;
}

/// To be followed by a circumstance, which for some faults says the rest of their meaning.
std::string deed_of(Quantity fault) {
    if (fault == Quantity::no_bounce) return "does not bounce";
    if (fault == Quantity::false_bounce) return "bounces";
    if (fault == Quantity::only_pushed) return "pushes them apart, but leaves them approaching,";
    if (fault == Quantity::off_normal) return "bounces, but not as a mirror would,";
    return std::string(meaning_of(fault));
}

/// The commonest first, and edge cases last. A bounce's are in the order of their names.
void put_in_order(std::vector<FaultGroup>& groups, const Question& question) {
    std::ranges::stable_sort(groups, std::greater(), [](const FaultGroup& group) {
        return std::pair(!group.is_an_edge_case, group.count);
    });
    if (question.is_a_bounce()) std::ranges::stable_sort(groups, {}, &FaultGroup::name);
}

/// A mover cannot pass by declaring a huge skin.
constexpr double thickest_skin = 1;

/// With these, a link shows a case under the rules that it was marked by.
code::Pins as_marked(code::Pins pins, bool touching) {
    if (pins.touching) pins.touching = touching;
    if (pins.skin) pins.skin = min(*pins.skin, thickest_skin);
    return pins;
}

void note_the_reading(Grade& grade, const code::CodeReading& read) {
    grade.reading = read.text();
    grade.function = read.pins.function;
    grade.other_functions = read.functions;
    std::erase(grade.other_functions, grade.function);
}

void note_first_problems(Grade& grade, const Reply& reply, const Pair& pair) {
    if (reply.blame == Reply::Blame::graze && grade.is_judged) {
        grade.is_judged = false;
        grade.error = reply.error;
    }
    const bool is_more_telling =
        grade.error.empty() ||
        (grade.is_judged && grade.error_example && !edge_case_in(*grade.error_example).empty() &&
         edge_case_in(pair).empty());
    if (is_more_telling && !reply.answer && !reply.error.empty() && !was_not_run(reply)) {
        grade.error_example = pair;
        grade.error = reply.error;
    }
    if (grade.remark.empty()) grade.remark = reply.remark;
}

/// Only its name may choose a language for a submission. One with no such name is taken for Lua.
code::Language language_handed_in(const Source& source) {
    if (const std::optional<code::Language> named = code::language_of_file(source.name))
        return *named;
    const bool is_a_page = lower_case(source.name).ends_with(".html") && !student_in(source.name);
    if (is_a_page && code::guess_language(source.text) == code::Language::javascript)
        return code::Language::javascript;
    constexpr code::Language usual = code::default_language;
    const bool is_usual = !student_in(source.name) &&
                          source.text.find("function") != std::string::npos &&
                          code::guess_language(source.text).value_or(usual) == usual;
    // Loading it names any other language that is known.
    if (is_usual || !code::other_language_of_file(source.name).empty()) return usual;
    using Facts = code::LanguageFacts;
    throw InputError(fmt::format(
        "{} is no source file that Graze runs. If it is or holds one, mark that under a name that "
        "ends in {}.",
        printable(source.name),
        code::languages_listed(&Facts::has_functions, &Facts::extension, " or ")));
}

/// What a student's own comments may still say in an exercise: which function is meant, and how it
/// answers. They cannot change what its fields mean.
code::Pins with_students_own(code::Pins settled, const Source& source, code::Language language) {
    code::Pins own;
    try {
        own = code::pins_in(source, language);
    } catch (const InputError&) {
        return settled;  // It is only a comment.
    }
    settled.function = own.function;
    settled.names = own.names;
    settled.any_shapes = own.any_shapes;
    for (const code::Doubt doubt : {code::Doubt::body, code::Doubt::result, code::Doubt::end}) {
        if (own.settled.has(doubt)) settled.settle(doubt, own.answers.has(doubt));
    }
    return settled;
}

}  // namespace

std::optional<TouchRule> touch_rule_named(std::string_view name) {
    for (std::size_t i = 0; i < touch_rule_names.size(); ++i) {
        if (name == touch_rule_names.at(i)) return static_cast<TouchRule>(i);
    }
    return std::nullopt;
}

Grade grade_without_running(std::string name, const InputError& error) {
    const auto* slip = dynamic_cast<const code::ScriptError*>(&error);
    Grade grade{.name = std::move(name),
                .cases = usual_exam_size,
                .wrong = usual_exam_size,
                .error = error.what(),
                .is_judged = slip != nullptr && !slip->is_in_an_adapter};
    const auto* refusal = dynamic_cast<const code::NotJudged*>(&error);
    if (refusal == nullptr || !refusal->reading) return grade;
    const code::CodeReading& read = *refusal->reading;
    note_the_reading(grade, read);
    grade.types = read.pins.types;
    if (read.pins.question != nullptr) grade.question = read.pins.question;
    return grade;
}

code::Setting setting_for(const Source& source, std::optional<PairTypes> types,
                          const Question* question, const std::string& function) {
    const code::Language language = language_handed_in(source);
    const code::Pins pins = code::pins_in(source, language);
    if (question != nullptr && pins.question != nullptr && pins.question != question) {
        throw InputError(
            fmt::format("{} says that it answers {}, and is being marked on {}; see --question",
                        printable(source.name), pins.question->words.id, question->words.id));
    }
    // The exam's pair overrules the file's, unless its boxes can stand in for what the file takes.
    if (types && pins.types && (is_polygonal(pins.types->a) || is_polygonal(pins.types->b))) {
        Algorithm pinned{{}, Takes::only(pins.types->a, pins.types->b)};
        if (const Question* asked = question != nullptr ? question : pins.question)
            pinned.question = asked;
        if (pinned.fits(types->a, types->b)) types = pins.types;
    }
    return {.corrections = {.types = types,
                            .question = question,
                            .touching = true,
                            .function = function},
            .language = language,
            .is_patient = true};
}

Exam::Exam(PairTypes types, TouchRule rule, std::uint64_t seed, const Question& question,
           std::size_t count, bool with_slopes)
    : types_(types), rule_(rule), question_(question) {
    types_.moving = question.is_about_movers();
    if (rule == TouchRule::either && types.lines_only()) rule_ = TouchRule::hit;
    if (const std::optional<bool> fixed = question.touch_rule())
        rule_ = *fixed ? TouchRule::hit : TouchRule::miss;
    for (Case& exercise : exercises(types, seed, count, question, with_slopes))
        pairs_.push_back(std::move(exercise.pair));
    // In their own order, a case's place in the list would give its answer away.
    Random random(seed);
    for (std::size_t i = pairs_.size(); i > 1; --i)
        std::swap(pairs_[i - 1], pairs_[random.bits() % i]);
    for (const Pair& pair : pairs_) situations_.emplace_back(pair, question);
}

bool Exam::counts_touching(const std::vector<Reply>& replies) const {
    if (rule_ != TouchRule::either) return rule_ == TouchRule::hit;
    int lead = 0;
    for (std::size_t i = 0; i < replies.size(); ++i) {
        const std::optional<Answer>& answer = replies[i].answer;
        if (answer && only_touch(pairs_[i])) lead += answer->hit ? 1 : -1;
    }
    return lead >= 0;
}

Exam::Mistake Exam::mistake_in(const Judgement& judgement, const Pair& pair) const {
    if (!judgement.at_fault()) return {};
    if (judgement.clearly_wrong()) {
        const bool misses = judgement.verdict == Verdict::missed;
        return {.deed = misses ? "misses" : "reports a phantom hit", .is_a_miss = misses};
    }
    const Quantity quantity = main_mistake(judgement.wrong).value();
    if (!meaning_of(quantity).empty()) return {quantity, deed_of(quantity)};
    const Complaint complaint =
        complaint_about(quantity, judgement.answer, question_.exact_answer(pair));
    return {.deed = fmt::format("gives a wrong {}{}", name_of(quantity),
                                complaint.names_it ? "" : " (" + complaint.how + ')')};
}

bool Exam::Outcome::shows(const Mistake& mistake) const {
    return fault == mistake || std::ranges::count(others, mistake) > 0;
}

Exam::Outcome Exam::outcome_of(const Pair& pair, const Answer& answer, bool touching,
                               const Algorithm& algorithm) const {
    // Every exercise is fair in float, so a solution may work in either precision.
    const Judgement judgement = judge({&question_, touching, Precision::float32,
                                       min(algorithm.skin, thickest_skin), algorithm.habits},
                                      pair, answer);
    if (question_.is_a_bounce()) {
        Outcome outcome{true, question_.true_hit(pair, touching), mistake_in(judgement, pair)};
        for (const Quantity fault : judgement.wrong.list())
            outcome.others.push_back({fault, deed_of(fault)});
        for (const Quantity note : judgement.notes.list())
            outcome.others.push_back({.name = note, .deed = deed_of(note), .is_a_note = true});
        return outcome;
    }
    // A shape with no area is all boundary, and a strict test may take it to only touch.
    if (judgement.verdict == Verdict::missed && !touching &&
        (has_collapsed(pair.a) || has_collapsed(pair.b)))
        return {true, false};
    // The cosine of a quarter turn is not quite 0, so a right test of rotated boxes cannot be asked
    // to keep to one rule.
    if (rule_ == TouchRule::either && question_.is_yes_or_no() &&
        (type_of(pair.a) == ShapeType::obb || type_of(pair.b) == ShapeType::obb) &&
        only_touch(pair))
        return {true, touching};
    return {true, answer.hit == (judgement.verdict == Verdict::right), mistake_in(judgement, pair)};
}

/// Code that is wrong elsewhere shows no touch rule that it could be held to, and a half-open box
/// is a rule of its own.
void Exam::excuse_touching(std::vector<Outcome>& outcomes) const {
    if (rule_ != TouchRule::either) return;
    std::vector<std::size_t> at_touching;
    bool is_wrong_elsewhere = false;
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        if (outcomes[i].fault.empty()) continue;
        const bool touches = only_touch(pairs_[i]);
        if (touches) at_touching.push_back(i);
        is_wrong_elsewhere = is_wrong_elsewhere || !touches;
    }
    const auto hit_at = [&outcomes](std::size_t i) {
        const Outcome& outcome = outcomes[i];
        return outcome.answered ? std::optional(outcome.true_hit == outcome.fault.empty())
                                : std::nullopt;
    };
    const bool is_point_in_box = question_.is_yes_or_no() &&
                                 min(types_.a, types_.b) == ShapeType::point &&
                                 max(types_.a, types_.b) == ShapeType::box;
    if (!is_wrong_elsewhere && !(is_point_in_box && takes_boxes_as_half_open(pairs_, hit_at)))
        return;
    for (const std::size_t i : at_touching) outcomes[i].fault = {};
}

/// A situation explains errors when it covers many of them and few right answers.
Situation Exam::best_explanation(const std::vector<std::size_t>& open,
                                 const std::vector<Outcome>& outcomes, const Mistake& fault) const {
    Situation best = Situation::any;
    double best_score = 0;
    for (std::size_t index = 0; index < situation_count; ++index) {
        const auto situation = static_cast<Situation>(index);
        double met = 0;
        double failed = 0;
        for (const std::size_t i : open) {
            if (!situations_[i].has(situation)) continue;
            ++met;
            failed += outcomes[i].shows(fault) ? 1 : 0;
        }
        const double score = failed > 0 ? failed * std::pow(failed / met, 3) : 0;
        if (score <= best_score * 1.1) continue;
        best_score = score;
        best = situation;
    }
    return best;
}

std::vector<Exam::Cluster> Exam::clusters_in(const std::vector<Outcome>& outcomes) const {
    std::set<std::pair<bool, Mistake>> kinds;
    for (const Outcome& outcome : outcomes) {
        if (!outcome.fault.empty()) kinds.emplace(!outcome.true_hit, outcome.fault);
        for (const Mistake& other : outcome.others) kinds.emplace(!outcome.true_hit, other);
    }
    std::vector<Cluster> clusters;
    for (const auto& kind : kinds) {
        const Mistake& fault = kind.second;
        // Each fault is weighed against the right answers to cases with the same truth.
        std::vector<std::size_t> open;
        for (std::size_t i = 0; i < outcomes.size(); ++i) {
            const Outcome& outcome = outcomes[i];
            if (outcome.answered && outcome.true_hit != kind.first &&
                (outcome.fault.empty() || outcome.shows(fault)))
                open.push_back(i);
        }
        const auto has_the_fault = [&](std::size_t i) { return outcomes[i].shows(fault); };
        while (std::any_of(open.begin(), open.end(), has_the_fault)) {
            Cluster& cluster =
                clusters.emplace_back(Cluster{fault, best_explanation(open, outcomes, fault)});
            const auto explained = [&](std::size_t i) {
                return situations_[i].has(cluster.situation);
            };
            std::copy_if(open.begin(), open.end(), std::back_inserter(cluster.members),
                         [&](std::size_t i) { return has_the_fault(i) && explained(i); });
            std::erase_if(open, explained);
        }
    }
    return clusters;
}

/// With the plainest of its cases as the example.
FaultGroup Exam::group_for(const Cluster& cluster, bool at_a_hit,
                           const std::vector<Reply>& replies) const {
    const auto cost_of = [this](std::size_t i) {
        return std::pair(!edge_case_in(pairs_[i]).empty(), reading_cost(pairs_[i]));
    };
    const std::size_t plainest = std::ranges::min(cluster.members, {}, cost_of);
    const bool is_an_edge_case = cost_of(plainest).first;

    const Mistake& fault = cluster.fault;
    std::string deed = fault.deed + ' ' + circumstance(cluster.situation, at_a_hit, types_);
    if (fault.is_a_miss && cluster.situation == Situation::any)
        deed = question_.is_a_cast() ? "misses contacts on the way" : "misses shapes that overlap";
    if (rule_ == TouchRule::either &&
        std::ranges::all_of(cluster.members, [&](std::size_t i) { return only_touch(pairs_[i]); }))
        deed += fmt::format(", but counts touching as a {} elsewhere", at_a_hit ? "hit" : "miss");
    if (is_an_edge_case) deed += " (an edge case)";
    FaultGroup group{deed, cluster.members.size(), pairs_[plainest], replies[plainest].answer};
    group.is_an_edge_case = is_an_edge_case;
    group.name = fault.name;
    if (fault.name) {
        group.kind = fmt::format("{}: {}", name_of(*fault.name), deed);
        group.deed = fmt::format("{} ({})", deed, name_of(*fault.name));
    }
    return group;
}

Exam Exam::suited_to(const Algorithm& algorithm) const {
    const Capabilities capabilities = algorithm.runner->capabilities();
    Exam exam = *this;
    exam.pairs_.clear();
    exam.situations_.clear();
    for (const Pair& pair : pairs_) {
        const Pair whole = capabilities.on_its_grid(
            question_.is_a_bounce() ? posed_for(algorithm.habits, pair) : pair);
        // In another size of tile, a mover's numbers are short only in its own units.
        const bool is_scaled = capabilities.staging.is_set();
        if (is_scaled ? !question_.is_uncontested(whole) : !is_fair(whole, question_)) continue;
        exam.pairs_.push_back(whole);
        exam.situations_.emplace_back(whole, question_);
    }
    return exam;
}

/// One for each case. Those that it never reached have neither an answer nor an error.
Job<std::vector<Reply>> Exam::replies_of(Variant variant, Grade* grade) const {
    const bool in_pieces = variant->runner->capabilities().answers_again;
    const double deadline = platform::seconds() + most_seconds_of_waiting;
    const double most_work = work_of(variant) + most_seconds_of_work;
    const Cancelled is_late = [&] {
        return in_pieces && (work_of(variant) > most_work || platform::seconds() > deadline);
    };
    std::vector<Reply> replies;
    int time_outs = 0;
    while (replies.size() < pairs_.size() && time_outs < code::most_time_outs && !is_late()) {
        // Once it has been stuck, each case is asked alone, so that the count of three is exact.
        const std::size_t left = pairs_.size() - replies.size();
        const std::size_t count = !in_pieces      ? left
                                  : time_outs > 0 ? 1
                                                  : min<std::size_t>(left, 50);
        try_now([&] {
            for (Reply& reply :
                 variant.answer_all(std::span(pairs_).subspan(replies.size(), count), is_late)) {
                time_outs += reply.timed_out ? 1 : 0;
                note_first_problems(*grade, reply, pairs_[replies.size()]);
                replies.push_back(std::move(reply));
            }
        });
        co_yield Pause{};
    }
    replies.resize(pairs_.size());
    if (time_outs >= code::most_time_outs) {
        grade->error += " After three time-outs, the remaining cases count as wrong.";
    } else if (is_late() && !replies.back().answer && replies.back().error.empty()) {
        grade->error =
            fmt::format("{}ran too long: the limits are {} s of its own work, and {} s in all",
                        grade->error.empty() ? "" : grade->error + "; it also ",
                        most_seconds_of_work, most_seconds_of_waiting);
    }
    co_return replies;
}

Job<Grade> Exam::mark(std::string name, Variant variant, code::Access access) const {
    const bool needs_its_own = variant->runner->capabilities().changes_pairs() ||
                               (question_.is_a_bounce() && types_.a == types_.b);
    const std::optional<Exam> own =
        needs_its_own ? std::optional(suited_to(*variant.algorithm)) : std::nullopt;
    Job<Grade> marking =
        (own ? *own : *this).mark_as_it_is(std::move(name), std::move(variant), std::move(access));
    while (marking.resume()) {
        co_yield Pause{};
    }
    co_return marking.finish();
}

Job<std::vector<Reply>> Exam::with_zero_divided(Variant variant, std::vector<Reply> replies,
                                                Grade* grade, code::Access access) const {
    const code::CodeReading* read = code::code_reading_of(*variant.algorithm);
    const auto divided_by_zero = [read](const Reply& reply) {
        return code::says_any(reply.error, support_for(read->language).errors.zero_division);
    };
    if (read == nullptr || std::ranges::none_of(replies, divided_by_zero)) co_return replies;
    const Source source{variant->file, std::string(variant->runner->source(variant->file))};
    const code::Setting setting{.corrections = read->pins.overlaid({.is_all_settled = true}),
                                .language = read->language,
                                .divides_by_zero = true,
                                .is_homework = settled_reading != nullptr,
                                .is_trusted = true,  // It has run already.
                                .access = access};
    const Variant free(code::load(source, setting));
    for (std::size_t i = 0; i < replies.size(); ++i) {
        if (divided_by_zero(replies[i])) replies[i] = free.answer_all({&pairs_[i], 1}).front();
        co_yield Pause{};
    }
    if (std::ranges::all_of(replies, [](const Reply& reply) { return reply.answer.has_value(); }))
        grade->error.clear();
    grade->remark = fmt::format(
        "{} stops at a division by zero, where other languages go on with infinity. Those "
        "cases were marked as if it had gone on",
        facts_of(read->language).title);
    co_return replies;
}

Job<FaultGroup> Exam::with_plainer_example(FaultGroup group, Variant variant, Cluster cluster,
                                           bool touching) const {
    const double deadline = platform::seconds() + 2;
    bool may_go_on = true;
    const Relation relation = question_.deciding_contact(group.example).relation;
    const std::function<bool(const Pair&)> same_fault = [&](const Pair& pair) {
        if (!may_go_on || question_.deciding_contact(pair).relation != relation ||
            edge_case_in(pair).empty() == group.is_an_edge_case ||
            variant->runner->capabilities().on_its_grid(pair) != pair ||
            !Situations(pair, question_).has(cluster.situation) || !is_fair(pair, question_))
            return false;
        const Reply reply = variant.answer_all({&pair, 1}).front();
        may_go_on = !reply.timed_out && platform::seconds() < deadline;
        if (!reply.answer ||
            !outcome_of(pair, *reply.answer, touching, *variant.algorithm).shows(cluster.fault))
            return false;
        group.answer = reply.answer;
        group.example = pair;
        return true;
    };
    Job<Pair> shrinking = shrink(group.example, same_fault, 1500);
    while (shrinking.resume()) {
        co_yield Pause{};
    }
    co_return group;
}

static bool came_in_time(const Reply& reply) {
    return reply.answer || (!reply.timed_out && !reply.error.empty());
}

static void remark_on_unknown_members(Grade& grade, const code::CodeReading& read) {
    if (!grade.remark.empty() || grade.wrong == 0 || read.unknown_members.empty()) return;
    grade.remark = printable(
        fmt::format("Graze has no value for {}, which may be misspelt, or meant for other shapes",
                    joined_text(read.unknown_members, ", ")));
}

Job<Grade> Exam::mark_as_it_is(std::string name, Variant variant, code::Access access) const {
    Grade grade{.name = std::move(name),
                .cases = pairs_.size(),
                .wrong = pairs_.size(),
                .question = &question_,
                .types = PairTypes{types_.a, types_.b},
                .habits = variant->habits};
    const code::CodeReading* read = code::code_reading_of(*variant.algorithm);
    if (read != nullptr) {
        note_the_reading(grade, *read);
        grade.source = variant->runner->source(variant->file);
    }
    Job<std::vector<Reply>> asking = replies_of(variant, &grade);
    while (asking.resume()) {
        co_yield Pause{};
    }
    asking = with_zero_divided(variant, asking.finish(), &grade, access);
    while (asking.resume()) {
        co_yield Pause{};
    }
    const std::vector<Reply> replies = asking.finish();
    if (!grade.is_judged) {
        grade.error_example.reset();
        co_return grade;
    }
    // Looking for a plainer example asks it many more times.
    const bool may_shrink = shrinks_examples && variant->runner->capabilities().answers_again &&
                            std::ranges::all_of(replies, came_in_time);

    const bool touching = counts_touching(replies);
    if (read != nullptr) grade.pins = as_marked(read->pins, touching).text();
    std::vector<Outcome> outcomes(replies.size());
    for (std::size_t i = 0; i < replies.size(); ++i) {
        if (const std::optional<Answer>& answer = replies[i].answer)
            outcomes[i] = outcome_of(pairs_[i], *answer, touching, *variant.algorithm);
        if (i % 128 == 0) {
            co_yield Pause{};
        }
    }
    excuse_touching(outcomes);
    for (std::size_t i = 0; i < replies.size(); ++i) {
        if (was_not_run(replies[i])) {
            --grade.cases;
            --grade.wrong;
            continue;
        }
        const bool is_right = outcomes[i].answered && outcomes[i].fault.empty();
        count_if_wrong(grade, pairs_[i], is_right);
        // Where a miss passes too, it must earn nothing among the hits.
        const bool may_miss =
            !touching && (has_collapsed(pairs_[i].a) || has_collapsed(pairs_[i].b));
        count_case(grade.kinds,
                   kind_of_case(pairs_[i], situations_[i], question_,
                                !may_miss && question_.true_hit(pairs_[i], touching)),
                   is_right);
        if (i % 128 == 0) {
            co_yield Pause{};
        }
    }

    for (const Cluster& cluster : clusters_in(outcomes)) {
        const FaultGroup group =
            group_for(cluster, outcomes[cluster.members.front()].true_hit, replies);
        Job<FaultGroup> shrinking = with_plainer_example(group, variant, cluster, touching);
        while (may_shrink && shrinking.resume()) {
            co_yield Pause{};
        }
        (cluster.fault.is_a_note ? grade.notes : grade.faults)
            .push_back(may_shrink ? shrinking.finish() : group);
    }
    put_in_order(grade.faults, question_);
    put_in_order(grade.notes, question_);
    sum_up_a_constant(grade, replies);
    if (read != nullptr) remark_on_unknown_members(grade, *read);
    co_return grade;
}

code::Setting Exam::setting_for(const Source& source, const std::string& function) const {
    const PairTypes types{types_.a, types_.b};
    if (!settled_reading) return classroom::setting_for(source, types, &question_, function);
    const code::Language language = language_handed_in(source);
    return {.corrections = with_students_own(settled_reading(language), source, language)
                               .overlaid({.types = types,
                                          .question = &question_,
                                          .touching = true,
                                          .function = function,
                                          .is_all_settled = true}),
            .language = language,
            .is_patient = true,
            .is_homework = true};
}

Job<Grade> Exam::mark_file(std::string path, std::string function, code::Access access) const {
    Grade failed;
    try {
        const Source source = read_source(path);
        code::Setting setting = setting_for(source, function);
        setting.access = access;
        Job<std::shared_ptr<const Algorithm>> loading = code::load_in_slices(source, setting);
        while (loading.resume()) {
            co_yield Pause{};
        }
        Job<Grade> marking = mark(path, Variant(loading.finish()), access);
        while (marking.resume()) {
            co_yield Pause{};
        }
        co_return marking.finish();
    } catch (const InputError& error) {
        failed = grade_without_running(path, error);
    }
    failed.cases = failed.wrong = pairs_.size();
    failed.question = &question_;
    failed.types = {types_.a, types_.b};
    co_return failed;
}

/// b is free if the command gives it a velocity. One that fails here will fail again when marked.
static BounceHabits habits_of_command(Algorithm algorithm, PairTypes types) {
    const auto as_it_stands = [&algorithm] {
        return Variant(std::make_shared<const Algorithm>(algorithm));
    };
    algorithm.habits.moves_b = types.a == types.b;
    std::vector<Pair> pairs;
    for (Case& example : exercises(types, 0, 24, algorithm.asks()))
        pairs.push_back(std::move(example.pair));
    const std::vector<Reply> replies = as_it_stands().answer_all(pairs);
    algorithm.habits.moves_b =
        types.a == types.b && std::ranges::any_of(replies, [](const Reply& reply) {
            return reply.answer && reply.answer->velocity_b;
        });
    return replies.back().answer ? fit_bounce(as_it_stands(), types) : algorithm.habits;
}

Grade Exam::grade_command(const std::string& command, double patience) const {
    Algorithm algorithm{{.precision = Precision::float64, .question = &question_}};
    algorithm.runner = code::command_runner(command, question_, patience);
    if (question_.is_a_bounce()) algorithm.habits = habits_of_command(algorithm, types_);
    Grade grade =
        mark(command, Variant(std::make_shared<const Algorithm>(std::move(algorithm)))).finish();
    grade.reading = code::CodeReading{code::Language::command}.text();
    return grade;
}

}  // namespace graze::classroom
