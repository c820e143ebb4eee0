#include "graze/code/run/objection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "graze/analysis/wording.hpp"
#include "graze/code/read/call_text.hpp"
#include "graze/code/read/reading_gaps.hpp"
#include "graze/code/run/false_passes.hpp"
#include "graze/code/run/first_trial.hpp"
#include "graze/code/run/function_choice.hpp"
#include "graze/code/run/probe.hpp"
#include "graze/code/run/rival_readings.hpp"
#include "graze/code/run/runtime_errors.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

/// With the pair that shows it best if one does.
struct WhyNotJudged {
    std::string cause;
    std::optional<std::size_t> example;
    bool can_be_settled = true;
};

/// A point hardly ever meets another, or a line, so almost any code is right about them.
bool is_right_by_luck(const FunctionRunner& runner, const Pins& pins) {
    const Interpretation& way = runner.way();
    const bool has_a_line = max(way.types.a, way.types.b) == ShapeType::segment;
    const auto says_so = [has_a_line](const std::string& word) {
        return is_among(word, " point points equal equals same ") ||
               (has_a_line && is_among(word, " line segment seg edge on between contains "));
    };
    return min(way.types.a, way.types.b) == ShapeType::point &&
           max(way.types.a, way.types.b) <= ShapeType::segment && way.question->can_miss() &&
           !pins.types && std::ranges::none_of(words_in(runner.entry().function.name), says_so);
}

/// Each question here is asked only of a function that is wrong. It must outlive its jobs.
class Inquiry {
public:
    Inquiry(FirstTrial trial, Expectation expected, RunnerMaker make, bool loaded_in_part)
        : trial_(std::move(trial)),
          runner_(*trial_.runner),
          program_(*runner_.entry().program),
          name_(runner_.entry().function.name),
          needs_(runner_.entry().needs),
          own_pins_(pins_in(program_.source, program_.language)),
          expected_(std::move(expected)),
          make_(std::move(make)),
          loaded_in_part_(loaded_in_part) {}

    Job<WhyNotJudged> first_reason() const {
        const std::vector of_a_bounce{&Inquiry::about_what_it_read, &Inquiry::about_crashes,
                                      &Inquiry::about_its_first_bounces,
                                      &Inquiry::about_reading_gaps};
        const std::vector of_others{&Inquiry::about_what_it_takes_and_gives,
                                    &Inquiry::about_what_it_read,
                                    &Inquiry::about_crashes,
                                    &Inquiry::about_open_air,
                                    &Inquiry::about_reading_gaps,
                                    &Inquiry::about_rival_readings,
                                    &Inquiry::about_its_question,
                                    &Inquiry::about_other_shapes,
                                    &Inquiry::about_a_point_on_a_line};
        for (const auto ask : runner_.plan().bounces ? of_a_bounce : of_others) {
            Job<WhyNotJudged> asking = (this->*ask)();
            while (asking.resume()) {
                co_yield Pause{};
            }
            WhyNotJudged found = asking.finish();
            if (!found.cause.empty()) co_return found;
        }
        co_return WhyNotJudged{};
    }

    const Reply& reply(std::size_t i) const { return trial_.replies[i]; }

    /// What went in, what came out, and what the referee says. In a page it may throw NotYet.
    std::string one_call(std::size_t i) const {
        const Pair& pair = trial_.pairs[i];
        const Reply& reply = trial_.replies[i];
        const Question& question = *runner_.way().question;
        const Calls calls = runner_.calls_for({&pair, 1}, {runner_.precision()});
        std::string result = "never came back";
        if (question.is_about_movers() && reply.answer) {
            result = "moved it by " + question.brief(*reply.answer);
        } else if (question.is_a_bounce() && reply.answer) {
            result = "left its velocity as " + question.brief(*reply.answer);
        } else if (!reply.timed_out) {
            const Outcome outcome = runner_.outcomes_of(calls).front();
            result = outcome.kind == Outcome::Kind::returned
                         ? "returned " + returned_text(outcome.values)
                         : "stopped with “" + outcome.cause + "”";
        }
        return printable(fmt::format(
            "{} {}. The referee says: {}.",
            call_text(runner_.entry().function, runner_.plan(), std::span(calls.rows).subspan(1)),
            result, referee_text(question, pair)));
    }

private:
    Job<Replies> replies_with(Asker ask) const {
        const auto asked = static_cast<std::ptrdiff_t>(trial_.replies.size());
        return probe(trial_.runner, {trial_.pairs.begin(), trial_.pairs.begin() + asked},
                     expected_.is_patient, std::move(ask));
    }

    Replies replies_to(const Calls& calls, std::span<const Pair> pairs) const {
        Replies replies;
        for (Outcome& outcome : runner_.outcomes_of(calls))
            replies.push_back(runner_.reply_of(std::move(outcome), pairs[replies.size()]));
        return replies;
    }

    /// Its answers when some of its numbers are changed on their way in.
    Job<Replies> replies_with_changed(std::vector<std::size_t> places,
                                      double (*change)(double)) const {
        return replies_with(
            [this, places = std::move(places), change](std::span<const Pair> pairs) {
                Calls calls = runner_.calls_for(pairs, {runner_.precision()});
                std::vector<double>& rows = calls.rows;
                for (std::size_t row = 0; row < rows.size();
                     row += 1 + static_cast<std::size_t>(rows[row])) {
                    for (const std::size_t place : places)
                        rows[row + 1 + place] = change(rows[row + 1 + place]);
                }
                return replies_to(calls, pairs);
            });
    }

    Job<WhyNotJudged> about_what_it_takes_and_gives() const {
        const std::string other_shape = other_shape_in(runner_.entry().function);
        if (!other_shape.empty() && !own_pins_.types)
            co_return WhyNotJudged{.cause = other_shape, .can_be_settled = false};
        const Replies& replies = trial_.replies;
        const auto index_of = [&replies](auto found) {
            return static_cast<std::size_t>(found - replies.begin());
        };
        const auto gap = std::ranges::find_if(replies, is_a_gap_in_a_stand_in, &Reply::error);
        if (gap != replies.end()) {
            co_return WhyNotJudged{"It needs a part of its engine that Graze does not have.",
                                   index_of(gap)};
        }
        const auto is_an_output = [](const Argument& argument) {
            return argument.is_an_output || argument.form == Argument::Form::result;
        };
        if (!runner_.plan().piece_row && !runner_.entry().function.body.empty() &&
            !runner_.way().answers.has(Doubt::body) &&
            std::ranges::none_of(runner_.plan().arguments, is_an_output) &&
            !returns_something(program_, runner_.entry().function) &&
            std::ranges::any_of(replies,
                                [](const Reply& reply) { return reply.answer.has_value(); }))
            co_return WhyNotJudged{returns_nothing_text(name_, runner_.plan().moves_a_shape) + '.'};
        std::size_t strange = 0;
        std::size_t strange_and_wrong = 0;
        for (std::size_t i = 0; i < replies.size(); ++i) {
            if (replies[i].blame != Reply::Blame::form) continue;
            ++strange;
            strange_and_wrong += trial_.is_wrong(i, replies[i]) ? 1U : 0U;
        }
        // Nothing, in place of a number, is more likely a slip when it is rare.
        if (5 * strange < replies.size() || 2 * strange_and_wrong < strange)
            co_return WhyNotJudged{};
        const Question& question = *runner_.way().question;
        co_return WhyNotJudged{
            fmt::format(
                "`{}` answers in a form that Graze does not know. The {} question wants {}.", name_,
                question.words.id, question.words.returns),
            index_of(std::ranges::find(replies, Reply::Blame::form, &Reply::blame))};
    }

    Job<WhyNotJudged> about_its_first_bounces() const {
        co_return WhyNotJudged{runner_.way().objection};
    }

    Job<WhyNotJudged> about_open_air() const {
        if (!runner_.way().question->is_about_movers()) co_return WhyNotJudged{};
        const std::vector<std::size_t> strays = trial_.strays_in_open_air();
        if (strays.empty()) co_return WhyNotJudged{};
        const Vec first_motion = trial_.pairs[strays.front()].motion.value();
        const auto has_that_motion = [&](std::size_t i) {
            return trial_.pairs[i].motion == first_motion;
        };
        std::string doing = "scales or limits its motion";
        if (std::ranges::count_if(strays, has_that_motion) < 3) {
            doing = "has walls of its own, such as the screen's edges";
        } else if (first_motion == Vec{}) {
            doing = "adds a motion of its own, such as gravity";
        } else if (needs_.constant.empty() && needs_.outer.empty()) {
            co_return WhyNotJudged{};  // With no number of its own, that is a slip.
        }
        co_return WhyNotJudged{
            fmt::format("`{}` {}: even in open air, it does not move by what it is given.", name_,
                        doing),
            strays.front()};
    }

    /// As in `if shape.radius then`, which is how a function for both shapes tells them apart.
    bool tells_shapes_apart(const std::string& member) const {
        const std::array<ShapeType, 2> types = runner_.plan().types;
        const auto has_it = [&member](ShapeType type) {
            return meaning_of_member(plain_name(member), type, '2').has_value();
        };
        return has_it(types[0]) != has_it(types[1]);
    }

    /// One that it adds to a shape for itself, as a cache is.
    bool is_its_own_member(const std::string& member) const {
        return std::ranges::any_of(
            runner_.entry().function.parameters, [&member](const Variable& given) {
                const Variable* part = given.part(member);
                return part != nullptr && part->is_changed && part->is_tested;
            });
    }

    Job<WhyNotJudged> about_what_it_read() const {
        if (facts_of(program_.language).is_compiled) co_return WhyNotJudged{};
        std::vector<std::string> unfilled;
        Job<Replies> watching = replies_with([this, &unfilled](std::span<const Pair> pairs) {
            Calls calls = runner_.calls_for(pairs, {runner_.precision()});
            calls.is_watched = true;
            Replies replies;
            for (Outcome& outcome : runner_.outcomes_of(calls)) {
                unfilled.push_back(outcome.values.empty() ? "" : outcome.values.back().text);
                // A call that failed has only that.
                if (outcome.values.size() < 2) outcome.kind = Outcome::Kind::failed;
                if (!outcome.values.empty()) outcome.values.pop_back();
                replies.push_back(runner_.reply_of(std::move(outcome), pairs[replies.size()]));
            }
            return replies;
        });
        while (watching.resume()) {
            co_yield Pause{};
        }
        const bool makes_no_difference = trial_.answers_alike(watching.finish());
        const bool mostly_works = trial_.plainly_wrong() <= 0.25;
        for (std::size_t i = 0; i < unfilled.size(); ++i) {
            const std::string& read = unfilled[i];
            // A piece that is solid from every side has nothing for this.
            const bool is_nil_on_purpose = runner_.plan().piece_row && plain_name(read) == "oneway";
            if (read.empty() || is_nil_on_purpose || is_its_own_member(read) ||
                (mostly_works && (makes_no_difference || tells_shapes_apart(read))))
                continue;
            const auto example =
                trial_.is_wrong(i, trial_.replies[i]) ? std::optional(i) : std::nullopt;
            co_return WhyNotJudged{unfilled_text(read), example};
        }
        co_return WhyNotJudged{};
    }

    std::string unfilled_text(const std::string& read) const {
        if (read == "[]" || read == "+") {
            return fmt::format(
                "`{}` uses a shape or a point as {}, which is not how Graze gave it.", name_,
                read == "+" ? "a number" : "a list");
        }
        return fmt::format("`{}` reads `.{}`, which Graze has no value for.", name_, read);
    }

    Job<WhyNotJudged> about_crashes() const {
        const Replies& replies = trial_.replies;
        const auto crashed = [](const Reply& reply) {
            return !reply.answer && !reply.timed_out && reply.blame != Reply::Blame::form;
        };
        const bool is_common = 4 * std::ranges::count_if(replies, crashed) >= std::ssize(replies);
        for (std::size_t i = 0; i < replies.size(); ++i) {
            if (!crashed(replies[i])) continue;
            const std::string excuse =
                excuse_for_crash(replies[i].error, replies[i].line, is_common, runner_.entry());
            if (!excuse.empty()) co_return WhyNotJudged{excuse, i};
        }
        if (!loaded_in_part_ || needs_.outer.empty()) co_return WhyNotJudged{};
        co_return WhyNotJudged{fmt::format(
            "`{}` reads `{}`, which may never have been set, since a line of its file failed here.",
            name_, needs_.outer.front().name)};
    }

    Job<bool> explains_it(ReadingGap end) const {
        using When = ReadingGap::When;
        if (end.when == When::always) co_return true;
        if (end.when == When::plainly_wrong) co_return trial_.plainly_wrong() > 0.5;
        if (end.when == When::only_missing) co_return !trial_.has_a_phantom();
        using Change = double (*)(double);
        const std::vector<Change> changes =
            end.when == When::value_matters
                ? std::vector<Change>{[](double) { return 1.0; }, [](double) { return -100.0; },
                                      [](double) { return 100.0; }}
                : std::vector<Change>{
                      [](double n) { return n * n; }, [](double n) { return 2 * n; },
                      [](double n) { return n / 2; }, [](double n) { return 1 / n; },
                      [](double n) { return std::sqrt(n); }};
        for (const Change change : changes) {
            Job<Replies> asking = replies_with_changed(end.places, change);
            while (asking.resume()) {
                co_yield Pause{};
            }
            const Replies replies = asking.finish();
            if (end.when == When::value_matters ? !trial_.answers_alike(replies)
                                                : !trial_.first_wrong(replies))
                co_return true;
        }
        co_return false;
    }

    Job<WhyNotJudged> about_reading_gaps() const {
        Pins pins = expected_.wishes.pins;
        pins.staging = runner_.way().staging;
        const std::vector<ReadingGap> ends =
            reading_gaps_of(program_.outline, needs_, runner_.plan(), pins, *runner_.way().question,
                            own_pins_.question != nullptr);
        for (const ReadingGap& end : ends) {
            Job<bool> asking = explains_it(end);
            while (asking.resume()) {
                co_yield Pause{};
            }
            if (asking.finish()) co_return WhyNotJudged{end.cause};
        }
        co_return WhyNotJudged{};
    }

    Job<WhyNotJudged> about_rival_readings() const {
        const Pins& pins = expected_.wishes.pins;
        std::string rival = rival_reading(runner_, pins, trial_.pairs, trial_.replies);
        if (!rival.empty()) {
            // On pairs that are all near the border, two mistakes can look alike.
            const std::vector<Pair> more =
                scattered_pairs(runner_.way().types, *runner_.way().question);
            Job<Replies> confirming = probe(trial_.runner, more, expected_.is_patient);
            while (confirming.resume()) {
                co_yield Pause{};
            }
            Replies replies = trial_.replies;
            std::vector<Pair> pairs(trial_.pairs.begin(),
                                    trial_.pairs.begin() + std::ssize(replies));
            pairs.insert(pairs.end(), more.begin(), more.end());
            std::ranges::move(confirming.finish(), std::back_inserter(replies));
            rival = rival_reading(runner_, pins, pairs, replies);
        }
        co_return WhyNotJudged{rival};
    }

    /// Whether it moved a shape along the shortest way out, however far.
    bool moves_straight_out(std::size_t i, const Answer& answer) const {
        const Pair pair = runner_.capabilities().on_its_grid(trial_.pairs[i]);
        return runner_.way().answers.has(Doubt::body) && answer.push &&
               dot(unit(*answer.push), contact_of(pair.a, pair.b).normal) < -0.999;
    }

    /// A vector or a move may be a bounce or a landing, and a number may be anything.
    Job<WhyNotJudged> about_its_question() const {
        const Question& question = *runner_.way().question;
        const bool is_a_push = question.asks_for(answer_field::push);
        if ((!is_a_push && !question.is_a_cast()) || expected_.wishes.question != nullptr ||
            question_in_name(name_) == &question)
            co_return WhyNotJudged{};
        std::size_t hits = 0;
        std::size_t right = 0;
        for (std::size_t i = 0; i < trial_.replies.size(); ++i) {
            const Answer answer = trial_.replies[i].answer.value_or(Answer{});
            if (answer.normal) co_return WhyNotJudged{};
            hits += answer.hit ? 1U : 0U;
            const bool is_right = !trial_.is_wrong(i, trial_.replies[i]);
            right += answer.hit && (is_right || moves_straight_out(i, answer)) ? 1U : 0U;
        }
        // A ray that always gives the far side still hits when it should.
        if (2 * right > hits || (!is_a_push && trial_.plainly_wrong() <= 0.25))
            co_return WhyNotJudged{};
        co_return WhyNotJudged{
            fmt::format("Nothing says that `{}` gives {}, and mostly it does not.", name_,
                        is_a_push ? "the shortest way out" : "the time of a hit")};
    }

    Job<WhyNotJudged> about_other_shapes() const {
        const Plan& chosen = runner_.plan();
        const auto fits_as_well = [&chosen](const Plan& other) {
            return !std::ranges::is_permutation(other.types, chosen.types) &&
                   std::ranges::count(other.types, ShapeType::polygon) == 0 &&
                   other.cost < chosen.cost + 0.1;
        };
        if (expected_.wishes.pins.types || trial_.plainly_wrong() <= 0.5 ||
            std::ranges::none_of(runner_.entry().plans, fits_as_well))
            co_return WhyNotJudged{};
        co_return WhyNotJudged{
            fmt::format("The names in `{}` do not say which shapes it takes, and with every guess "
                        "it is wrong on the plainest pairs. Say which, as in `{}`.",
                        name_, pin_line(program_.language, "box-circle"))};
    }

    Job<WhyNotJudged> about_a_point_on_a_line() const {
        if (expected_.wishes.types || runner_.way().question->needs_motion() ||
            !is_right_by_luck(runner_, expected_.wishes.pins) ||
            runner_.plan().types[0] == runner_.plan().types[1] || trial_.has_a_phantom())
            co_return WhyNotJudged{};
        co_return WhyNotJudged{
            fmt::format("Graze could read `{}` only as asking whether a point is on a segment, and "
                        "its name does not say so. If it is, add `{}`.",
                        name_, pin_line(program_.language, "point-segment"))};
    }

    FirstTrial trial_;
    const FunctionRunner& runner_;
    const Program& program_;
    const std::string& name_;
    const Needs& needs_;
    Pins own_pins_;  ///< Its author's, who knows what its names mean.
    Expectation expected_;
    RunnerMaker make_;
    bool loaded_in_part_;
};

}  // namespace

Job<std::optional<Objection>> objection_to(std::shared_ptr<FunctionRunner> runner,
                                           Expectation expected, RunnerMaker make,
                                           bool loaded_in_part) {
    const Entry& entry = runner->entry();
    const bool bounces = runner->plan().bounces;
    if (expected.wishes.pins.is_all_settled ||
        (!bounces && !reads_an_argument(entry.program->outline, entry.function)))
        co_return std::nullopt;
    if (auto objection =
            bounces ? std::nullopt : objection_to_a_convention(*runner, expected.wishes.pins))
        co_return objection;
    FirstTrial trial(runner);
    Job<Replies> asking = probe(runner, trial.pairs, expected.is_patient);
    while (asking.resume()) {
        co_yield Pause{};
    }
    trial.replies = asking.finish();
    const std::optional<std::size_t> wrong = trial.first_wrong(trial.replies);
    // A mover's own gravity can be too slight for so rough a trial.
    const bool strays =
        runner->way().question->is_about_movers() && !trial.strays_in_open_air().empty();
    if (bounces && !wrong && runner->way().objection.empty()) co_return std::nullopt;
    if (!bounces && !wrong && !strays && !is_right_by_luck(*runner, expected.wishes.pins)) {
        std::optional<Objection> objection = objection_to_a_lesser_shape(*runner, expected.wishes);
        if (objection) co_return objection;
        const auto look_further = [&] {
            objection = objection_to_a_bare_yes(trial, expected.wishes);
            if (!objection) objection = objection_from_across_the_screen(trial);
        };
        while (!try_now(look_further)) {
            co_yield Pause{};
        }
        co_return objection;
    }

    if (runner->way().question->is_yes_or_no() && !trial.has_a_phantom()) {
        std::string remark = smaller_shape_remark(*runner, trial.pairs, trial.replies);
        if (!remark.empty()) runner->reading.sentences.push_back(std::move(remark));
    }
    const Inquiry inquiry(std::move(trial), std::move(expected), std::move(make), loaded_in_part);
    Job<WhyNotJudged> inquiring = inquiry.first_reason();
    while (inquiring.resume()) {
        co_yield Pause{};
    }
    const WhyNotJudged found = inquiring.finish();
    if (found.cause.empty()) co_return std::nullopt;
    const std::size_t example = found.example.value_or(wrong.value_or(0));
    const Reply& reply = inquiry.reply(example);
    Objection objection{
        .cause = printable(found.cause) + (found.cause.find("adapter") == std::string::npos
                                               ? std::string(" ") + adapter_advice
                                               : ""),
        .line = reply.line,
        .can_be_settled = found.can_be_settled && reply.blame != Reply::Blame::graze};
    while (!try_now([&] { objection.call = inquiry.one_call(example); })) {
        co_yield Pause{};
    }
    co_return objection;
}

}  // namespace graze::code
