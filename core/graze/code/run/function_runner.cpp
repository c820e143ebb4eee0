#include "graze/code/run/function_runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "graze/code/languages/support.hpp"
#include "graze/code/run/miss_value.hpp"
#include "graze/code/run/results.hpp"
#include "graze/code/run/runtime_errors.hpp"
#include "graze/geometry/solid.hpp"
#include "graze/platform/platform.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

/// The engine times the function where it runs.
class FunctionWorkload final : public Workload {
public:
    FunctionWorkload(std::shared_ptr<Engine> engine, Calls calls, bool is_remote)
        : engine_(std::move(engine)), calls_(std::move(calls)), is_remote_(is_remote) {}

    void run(std::size_t /*first*/, std::size_t /*count*/) const override { time_itself(); }
    void run_empty(std::size_t /*first*/, std::size_t /*count*/) const override {}
    std::size_t size() const override { return calls_.count; }

    std::optional<double> time_itself() const override {
        if (!is_sifted_) sift();
        return engine_->time(calls_);
    }

private:
    /// Drops the pairs on which it fails. Of slow code it keeps only as many as it has time for.
    void sift() const {
        if (is_remote_ && !is_cut_short_) cut_short();
        const double deadline = platform::seconds() + (is_remote_ ? 2 : 0.02);
        const std::vector<Outcome> outcomes =
            engine_->call(calls_, [deadline] { return platform::seconds() > deadline; });
        Calls kept{calls_.plan};
        auto row = calls_.rows.begin();
        for (const Outcome& outcome : outcomes) {
            const auto end = row + 1 + static_cast<std::ptrdiff_t>(*row);
            if (outcome.kind == Outcome::Kind::returned)
                kept.rows.insert(kept.rows.end(), row, end);
            kept.count += outcome.kind == Outcome::Kind::returned ? 1 : 0;
            row = end;
        }
        if (kept.count == 0) {
            throw InputError("it fails on every pair, so it cannot be timed: " +
                             printable(outcomes.front().cause));
        }
        calls_ = std::move(kept);
        is_sifted_ = true;
    }

    Calls first_calls(std::size_t count) const {
        auto end = calls_.rows.begin();
        for (std::size_t i = 0; i < count; ++i) end += 1 + static_cast<std::ptrdiff_t>(*end);
        return {calls_.plan, count, {calls_.rows.begin(), end}};
    }

    /// A worker cannot be called off, so one call is timed first.
    void cut_short() const {
        double affordable = 64;
        try {
            affordable = 3e8 / max(engine_->time(first_calls(1)), 1.0);
        } catch (const ScriptError&) {
            // The other pairs may fare better.
        }
        calls_ = first_calls(static_cast<std::size_t>(
            std::clamp(affordable, 1.0, static_cast<double>(calls_.count))));
        is_cut_short_ = true;
    }

    std::shared_ptr<Engine> engine_;
    mutable Calls calls_;
    mutable bool is_cut_short_ = false;
    bool is_remote_;
    mutable bool is_sifted_ = false;
};

/// Whether a mover with a box of whole numbers has somewhere else for the fractions of its motion.
/// What it keeps there for later frames cannot be judged in one.
bool keeps_its_fractions(const Entry& entry) {
    const Needs& needs = entry.needs;
    const auto is_for_them = [&needs](const std::string& name) {
        return std::ranges::any_of(words_in(name), [&needs](const std::string& word) {
            return is_among(word, " remainder rem subpixel frac fraction carry accum ") ||
                   (is_among(word, " pos position ") && needs.members.contains("rect"));
        });
    };
    return std::ranges::any_of(needs.words, is_for_them) ||
           std::ranges::any_of(needs.members, is_for_them);
}

/// b keeps its own velocity, even if that is none.
Pair seen_from_b(Pair pair) {
    pair.motion_b = velocities_of(pair).b;
    return swapped(pair);
}

bool has_no_sign(const TypeName& type) {
    const std::string base = lower_case(type.base);
    return type.spelled.find("unsigned") != std::string::npos || base.starts_with("uint") ||
           is_among(base, " size_t ushort ulong u16 u32 u64 ");
}

}  // namespace

FunctionRunner::FunctionRunner(std::shared_ptr<const Entry> entry, std::shared_ptr<Engine> engine,
                               std::string engine_name, Interpretation way)
    : UserRunner(entry->program->source.text),
      entry_(std::move(entry)),
      engine_(std::move(engine)),
      engine_name_(std::move(engine_name)),
      way_(std::move(way)) {
    a_is_square_ = way_.answers.has(Doubt::square_a);
    b_is_square_ = way_.answers.has(Doubt::square_b);
    for (const Measure measure : plan().row) {
        if (measure.part == Part::side)
            ((measure.shape == 0) != way_.is_reversed ? a_is_square_ : b_is_square_) = true;
    }
    bool has_a_whole_motion = false;
    const auto note_type = [&](const Argument& part) {
        const Part what = part.measure.part;
        if (part.form != Argument::Form::number || what == Part::zero || what == Part::count ||
            what == Part::is_one_way || what == Part::own_motion)
            return;
        if (part.type.is_float() || plan().takes_floats) precision_ = Precision::float32;
        is_unsigned_ =
            is_unsigned_ || (is_a_place(what) && has_no_sign(part.type) && !plan().piece_row);
        // Half of a whole size must be whole too.
        const bool halves = plan().types.at(part.measure.shape) == ShapeType::box &&
                            (what == Part::center || what == Part::half || what == Part::extent ||
                             way_.answers.has(Doubt::box) || plan().halves_sizes);
        if (!part.type.is_whole_number() && !way_.answers.has(Doubt::numbers)) return;
        grid_ = max(grid_, halves ? 2.0 : 1.0);
        has_a_whole_motion = has_a_whole_motion || what == Part::motion;
    };
    for (const Argument* value : values_of(plan())) for_each_part(*value, note_type);
    rounds_motion_ =
        !plan().piece_row || grid_ == 0 || has_a_whole_motion || keeps_its_fractions(*entry_);
}

bool FunctionRunner::speaks_of_b() const {
    const bool is_its_first = (plan().mover == 0) != way_.answers.has(Doubt::mover);
    return way_.question->is_symmetric() && is_its_first == way_.is_reversed;
}

double FunctionRunner::whole_way(const Pair& pair) const {
    const bool in_lengths = way_.answers.has(Doubt::direction) && !way_.question->is_symmetric();
    return in_lengths ? length(size_of(bounds_of(pair.a))) : 1;
}

Capabilities FunctionRunner::capabilities() const {
    return {.foreign = true,
            .both_precisions = false,
            .parallel = engine_->is_remote(),
            .comparable_times = facts_of(entry_->program->language).is_compiled,
            .engine = engine_name_,
            .is_remote = engine_->is_remote(),
            .grid = grid_,
            .rounds_motion = rounds_motion_,
            .staging = way_.staging,
            .a_is_square = a_is_square_,
            .b_is_square = b_is_square_};
}

Calls FunctionRunner::calls_for(std::span<const Pair> pairs, Tuning tuning) const {
    Calls calls{way_.plan, pairs.size()};
    calls.rows.reserve(pairs.size() * (1 + plan().row.size()));
    const double sign = !way_.question->needs_motion() ? 0 : speaks_of_b() ? -1 : 1;
    const auto add = [&](const Pair& pair) {
        Velocities<double> own{pair.motion.value_or(Vec{}) * sign + Vec{}};
        if (plan().bounces) own = velocities_of(way_.is_reversed ? seen_from_b(pair) : pair);
        append_row(calls.rows, plan(),
                   way_.is_reversed ? std::array{&pair.b, &pair.a} : std::array{&pair.a, &pair.b},
                   own.a, way_.answers, own.b);
    };
    const bool is_as_given = tuning.precision == Precision::float64 && grid_ == 0 &&
                             !is_unsigned_ && !way_.staging.is_set() && !a_is_square_ &&
                             !b_is_square_ && !way_.answers.has(Doubt::edges);
    for (const Pair& pair : pairs)
        is_as_given ? add(pair) : add(handed(received(pair, tuning.precision)));
    return calls;
}

Pair FunctionRunner::received(const Pair& pair, Precision precision) const {
    return Capabilities{.grid = grid_,
                        .rounds_motion = rounds_motion_,
                        .staging = way_.staging,
                        .a_is_square = a_is_square_,
                        .b_is_square = b_is_square_}
        .on_its_grid(rounded_to(pair, precision));
}

Vec FunctionRunner::shift_for(const Pair& received) const {
    if (way_.answers.has(Doubt::edges)) {
        const Vec half_way = (Vec{160, 160} - anchor_of(received.a)) / 2;
        return Vec{std::round(half_way.x), std::round(half_way.y)} * 2;
    }
    if (!is_unsigned_) return {};
    // With room for it to take a size from a place.
    const BoxD bounds = bounds_of(received);
    const Vec least = bounds.min - size_of(bounds);
    return {2 * std::ceil(max(-least.x, 0.0) / 2), 2 * std::ceil(max(-least.y, 0.0) / 2)};
}

Pair FunctionRunner::handed(const Pair& received) const {
    if (const Vec shift = shift_for(received); shift != Vec{})
        return received.with_shapes(translated(received.a, shift), translated(received.b, shift));
    if (!way_.staging.is_set() || plan().bounces) return received;
    // Sums of such numbers are exact.
    const double finest = precision_ == Precision::float32 ? 0x1p-12 : 0x1p-20;
    return way_.staging.as_its_own(received, grid_ > 0 ? 1 : finest);
}

Reply FunctionRunner::reply_in(std::vector<Returned> values, const Pair& pair) const {
    if (!way_.miss.empty() && are_alike(values, way_.miss)) return {Answer{}};
    if (plan().bounces)
        return bounce_from(std::move(values), *this, handed(received(pair, precision_)));
    if (!plan().piece_row) {
        const Pair given = received(pair, precision_);
        if (!is_unsigned_) return answer_from(std::move(values), *this, given);
        Reply reply = answer_from(std::move(values), *this, handed(given));
        for (const auto point : {&Answer::point_a, &Answer::point_b}) {
            if (reply.answer && *reply.answer.*point)
                *(*reply.answer.*point) = *(*reply.answer.*point) - shift_for(given);
        }
        return reply;
    }
    Reply reply = move_from(std::move(values), *entry_, way_, handed(received(pair, precision_)));
    if (reply.answer && reply.answer->move && way_.staging.tile > 0) {
        const Vec unit = way_.staging.unit_in(pair.b);
        reply.answer->move = Vec{reply.answer->move->x * unit.x, reply.answer->move->y * unit.y};
    }
    return reply;
}

bool FunctionRunner::is_never_given(const Pair& received) const {
    const Contact contact = contact_of(received.a, received.b);
    return (way_.answers.has(Doubt::contact) && contact.relation != Relation::overlapping) ||
           (way_.answers.has(Doubt::parting) && dot(received.motion.value(), contact.normal) <= 0);
}

static bool may_take_a_caret_for_a_power(const Program& program, const std::string& cause) {
    const LanguageSupport& language = support_for(program.language);
    return (says_any(cause, language.errors.caret) ||
            cause.find("returned a number") != std::string::npos) &&
           !language.grammar.caret_is_a_power && program.source.text.find('^') != std::string::npos;
}

static void add_a_sentence(std::string& remark, const std::string& sentence) {
    if (sentence.empty()) return;
    remark += (remark.empty() ? "" : ". ") + sentence.substr(0, sentence.find_last_not_of('.') + 1);
}

Reply FunctionRunner::reply_of(Outcome outcome, const Pair& pair) const {
    const Question& question = *way_.question;
    const std::string& name = entry_->program->source.name;
    if (outcome.kind == Outcome::Kind::not_asked) return {};
    if (plan().bounces && (way_.answers.has(Doubt::contact) || way_.answers.has(Doubt::parting)) &&
        is_never_given(received(pair, precision_))) {
        const Velocities<double> own = velocities_of(received(pair, precision_));
        return {Answer{.velocity = own.a,
                       .velocity_b = way_.habits.moves_b ? std::optional(own.b) : std::nullopt}};
    }
    const LanguageSupport& language = support_for(entry_->program->language);
    Reply reply;
    if (outcome.kind == Outcome::Kind::returned) {
        reply = reply_in(std::move(outcome.values), pair);
        // A ray of no length is at its end already.
        if (reply.answer && way_.answers.has(Doubt::end) &&
            (reply.answer->time == 1.0 || whole_way(pair) == 0))
            reply.answer = Answer{};
        if (reply.answer && speaks_of_b())
            reply.answer = question.swapped_back(*reply.answer, pair);
        if (!reply.remark.empty()) reply.remark = printable(name + ' ' + reply.remark);
        add_a_sentence(reply.remark, outcome.assumed);
        if (!reply.answer) {
            outcome.cause =
                "the function " + reply.error +
                (question.is_yes_or_no()
                     ? fmt::format("; for another question, add a line such as `{} question: ray`",
                                   language.facts.comment)
                     : "");
        }
    }
    if (may_take_a_caret_for_a_power(*entry_->program, outcome.cause)) {
        outcome.cause = outcome.cause.substr(0, outcome.cause.find(';')) +
                        "; ^ is no power in this language, so write x * x for a square";
        reply.blame = Reply::Blame::code;
    }
    if (is_a_gap_in_a_stand_in(outcome.cause)) reply.blame = Reply::Blame::graze;
    if (const std::string need = need_from_elsewhere(*entry_, outcome.cause); !need.empty()) {
        outcome.cause = need + ' ' + outcome.cause;
        reply.blame = Reply::Blame::graze;
    }
    if (outcome.kind == Outcome::Kind::failed &&
        (excuses_crashes_ || entry_->program->is_in_its_adapter(outcome.line)))
        reply.blame = Reply::Blame::graze;
    reply.printed = std::move(outcome.printed);
    if (reply.answer) return reply;
    reply.line = outcome.line > 0 ? outcome.line : entry_->function.line;
    reply.error = entry_->program->at_line(reply.line, outcome.cause);
    reply.timed_out = outcome.kind == Outcome::Kind::timed_out;
    return reply;
}

/// In one batch, since a page can wait for only one.
std::vector<Reply> FunctionRunner::answers_for_each_ball(std::span<const Pair> pairs, Tuning tuning,
                                                         const Cancelled& cancelled) const {
    std::vector<Pair> both;
    both.reserve(2 * pairs.size());
    for (const Pair& pair : pairs) both.insert(both.end(), {pair, seen_from_b(pair)});
    std::vector<Outcome> outcomes = engine_->call(calls_for(both, tuning), cancelled);
    std::vector<Reply> replies;
    replies.reserve(pairs.size());
    for (std::size_t i = 0; i < both.size(); i += 2) {
        Reply& reply = replies.emplace_back(reply_of(std::move(outcomes[i]), both[i]));
        const Reply of_b = reply_of(std::move(outcomes[i + 1]), both[i + 1]);
        if (!of_b.answer) reply = of_b;
        if (!reply.answer || !of_b.answer) continue;
        reply.answer->velocity_b = of_b.answer->velocity;
        if (of_b.answer->push)
            reply.answer->push = reply.answer->push.value_or(Vec{}) - *of_b.answer->push;
    }
    return replies;
}

std::vector<Reply> FunctionRunner::answer_all(std::span<const Pair> pairs, Tuning tuning,
                                              const Cancelled& cancelled) const {
    if (way_.answers.has(Doubt::twice)) return answers_for_each_ball(pairs, tuning, cancelled);
    const Calls calls = calls_for(pairs, tuning);
    std::vector<Outcome> outcomes = engine_->call(calls, cancelled);
    std::vector<Reply> replies;
    replies.reserve(pairs.size());
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        // A result that is no answer has no line of its own. For one pair, it is worth finding.
        if (pairs.size() == 1 && outcomes[0].kind == Outcome::Kind::returned &&
            !reply_of(outcomes[0], pairs[0]).answer)
            outcomes[0].line = engine_->steps(calls).last_line;
        replies.push_back(reply_of(std::move(outcomes[i]), pairs[i]));
    }
    return replies;
}

Answer FunctionRunner::trace(const Pair& pair, Tuning tuning, Trace& steps) const {
    const Steps lines = engine_->steps(calls_for({&pair, 1}, tuning));
    const std::string& file = entry_->program->source.name;
    // The way to an error is worth seeing.
    steps = trace_of(lines, file, std::nullopt);
    const Answer answer = run(pair, tuning);
    if (!steps.empty()) steps = trace_of(lines, file, answer);
    return answer;
}

std::unique_ptr<Workload> FunctionRunner::prepare(std::span<const Pair> pairs,
                                                  Tuning tuning) const {
    if (way_.answers.has(Doubt::body))
        throw InputError("it changes its shapes, so no call can be repeated for timing");
    return std::make_unique<FunctionWorkload>(engine_, calls_for(pairs, tuning),
                                              capabilities().is_remote);
}

}  // namespace graze::code
