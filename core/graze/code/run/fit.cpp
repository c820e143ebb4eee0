#include "graze/code/run/fit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <exception>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/adapter.hpp"
#include "graze/code/read/kinetic_names.hpp"
#include "graze/code/read/world_names.hpp"
#include "graze/code/run/best_interpretation.hpp"
#include "graze/code/run/bounce_choice.hpp"
#include "graze/code/run/bounce_reading.hpp"
#include "graze/code/run/function_labels.hpp"
#include "graze/code/run/objection.hpp"
#include "graze/code/run/runtime_errors.hpp"
#include "graze/code/run/world_fit.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

Engine::Startup start_up(Engine& engine, const Entry& entry) {
    try {
        return engine.load();
    } catch (const ScriptError& error) {
        if (lacks_its_surroundings(entry, error)) {
            throw NotJudged(std::string(error.what()) +
                            ". That stopped the file before its function ran, and may be for want "
                            "of its engine, its other files or its own compiler.");
        }
        if (support_for(entry.program->language).errors.is_wrapped) entry.program->check_brackets();
        throw;
    }
}

/// Settles `expected` too.
Choice choose_the_adapter(const Program& program, const Function& adapter, Expectation& expected) {
    const Outline& outline = program.outline;
    for (std::size_t at = adapter.body.begin; at < adapter.body.end; ++at) {
        if (outline.tokens[at] != gap_mark) continue;
        throw NotJudged(program.at_line(
            outline.tokens.at(at).line,
            fmt::format(
                "the adapter has a gap here. Replace {} with what your game would pass or return.",
                gap_mark)));
    }
    try {
        expected.wishes = wishes_for_adapter(outline, adapter, expected.wishes);
        return {adapter,
                plans_for_adapter(outline, adapter, expected.wishes),
                {adapted_by(outline, adapter).full_name()}};
    } catch (const InputError& error) {
        throw NotJudged(program.at_line(
            adapter.line, fmt::format("{} cannot be called: {}", adapter.name, error.what())));
    }
}

Choice choose_in(const Program& program, Expectation& expected) {
    if (const Function* adapter = adapter_in(program.outline))
        return choose_the_adapter(program, *adapter, expected);
    if (!program.adapter.text.empty()) {
        program.check_brackets();
        throw NotJudged(program.at_line(
            program.last_line(), fmt::format("an adapter must be a function called {}",
                                             writing::spelling_of(program.language).adapter.name)));
    }
    if (expected.wishes.question == &questions::bounce())
        return choose_a_bounce(program, expected.wishes);
    return support_for(program.language).choose(program, expected);
}

void add_sentences_for(const Staging& staging, std::vector<std::string>& sentences) {
    if (staging.tile > 0) {
        sentences.push_back(fmt::format("It takes only whole tiles, which it sees as {} wide.",
                                        brief_text(staging.tile)));
    }
    if (staging.size.x > 0 && staging.size.y == 0) {
        sentences.push_back(
            fmt::format("Each ball is {} wide, as its code has it.", brief_text(staging.size.x)));
    } else if (staging.size != Vec{}) {
        sentences.push_back(fmt::format("Its body is {} by {}.", brief_text(staging.size.x),
                                        brief_text(staging.size.y)));
    }
    for (const auto& [axis, name] : {std::pair(&Vec::x, 'x'), std::pair(&Vec::y, 'y')}) {
        if (staging.step.*axis > 0) {
            sentences.push_back(
                fmt::format("Along {} each step is {}.", name, brief_text(staging.step.*axis)));
        } else if (staging.speed.*axis > 0) {
            sentences.push_back(fmt::format("Along {} it goes at most {} in a frame.", name,
                                            brief_text(staging.speed.*axis)));
        }
    }
    if (staging.moves_along_one_axis) sentences.emplace_back("It moves along one axis at a time.");
}

/// Those of the pin lines just above it. They are about the adapter, and nothing overrules them.
Pins pins_of_the_adapter(const Program& program, const Function& adapter) {
    const std::vector<std::string_view> lines = split_lines(program.source.text);
    const auto last = min(static_cast<std::size_t>(adapter.line - 1), lines.size());
    std::size_t first = last;
    const std::string_view mark = facts_of(program.language).comment;
    while (first > 0 && trimmed(lines[first - 1]).starts_with(mark)) --first;
    std::string text(first, '\n');
    for (std::size_t line = first; line < last; ++line) text.append(lines[line]) += '\n';
    return pins_in({program.source.name, text}, program.language);
}

Pins pins_for(const Program& program, const Setting& setting) {
    const Function* adapter = adapter_in(program.outline);
    Pins own = adapter != nullptr ? pins_of_the_adapter(program, *adapter) : Pins{};
    if (setting.is_homework) own = {.types = own.types};
    const Pins& given = setting.corrections;
    if (!own.types) {
        return given.is_all_settled
                   ? given.overlaid(own)
                   : pins_in(program.source, program.language).overlaid(given).overlaid(own);
    }
    const PairTypes asked = given.types.value_or(*own.types);
    if (!std::ranges::is_permutation(std::array{asked.a, asked.b},
                                     std::array{own.types->a, own.types->b})) {
        throw NotJudged(program.at_line(
            adapter->line,
            fmt::format("the adapter takes {}, and not {}", pair_id(*own.types), pair_id(asked))));
    }
    return Pins{.question = given.question,
                .touching = given.touching,
                .skin = given.skin,
                .is_all_settled = given.is_all_settled}
        .overlaid(own);
}

/// What came of a fit, which may have been refused.
struct Attempt {
    std::optional<Fit> fit;
    std::exception_ptr refusal;

    bool is_judged() const { return fit && !fit->objection; }
    Fit taken() const {
        if (!fit) std::rethrow_exception(refusal);
        return *fit;
    }
};

Job<Attempt> attempt_of(Job<Fit> fitting) {
    Attempt attempt;
    try {
        while (fitting.resume()) {
            co_yield Pause{};
        }
        attempt.fit = fitting.finish();
    } catch (const NotJudged&) {
        attempt.refusal = std::current_exception();
    }
    co_return attempt;
}

/// Whether a verdict on this function leaves no mover unjudged that the user may have meant.
bool is_what_is_meant(const Program& program, const Fit& fit, const Wishes& wishes,
                      const Function& mover) {
    const FunctionRunner& runner = *fit.runner;
    return !wishes.pins.function.empty() ||
           !world::is_a_helper_of(program, mover, runner.reading.pins.function);
}

/// A function that was asked for by name is tried in a world even if it is a plain test.
bool seems_to_move(const Program& program, const Wishes& wishes, const Function& function) {
    const auto speaks_of_moving = [](const std::string& word) {
        return word.starts_with("mov") ||
               is_among(word, " update step tick slide walk physics resolve handle ");
    };
    if (wishes.question != nullptr || wishes.types || wishes.pins.function.empty() ||
        std::ranges::any_of(words_in(function.name), speaks_of_moving))
        return true;
    const world::Constants constants(program.outline);
    return std::ranges::count(world::movers_in(program.outline, constants), &function) > 0;
}

bool has_an_adapter(const Program& program) {
    return adapter_in(program.outline) != nullptr || !program.adapter.text.empty();
}

/// Whether a mover was asked for that no plain call can give walls to. To compile such calls is
/// slow.
bool needs_a_world(const Program& program, const Setting& setting) {
    if (!facts_of(program.language).is_compiled || has_an_adapter(program)) return false;
    Expectation expected = expectation_of(program, setting);
    if (expected.wishes.pins.function.empty()) return false;
    const std::vector<const Function*> movers = world::movers_meant(program, expected.wishes);
    if (movers.size() != 1 || !world::is_plainly_a_mover(program, *movers.front())) return false;
    try {
        const auto takes_walls = [](const Plan& plan) { return plan.piece_row.has_value(); };
        return std::ranges::none_of(choose_in(program, expected).plans, takes_walls);
    } catch (const NotJudged&) {
        return false;
    }
}

/// Whether its objection says more than a world's. A world cancels gravity, so that is no cause.
bool says_more(const Attempt& plain) {
    return plain.fit && plain.fit->objection && plain.fit->runner->plan().piece_row &&
           !says_any(plain.fit->objection->cause, {"open air"});
}

void list_beside(CodeReading& read, const std::vector<std::string>& others) {
    for (const std::string& other : others) {
        if (std::ranges::count(read.functions, other) == 0) read.functions.push_back(other);
    }
}

Job<Fit> fit_as_no_bounce(std::shared_ptr<const Program> program, Setting setting) {
    Attempt plain;
    bool has_a_plain_call = !needs_a_world(*program, setting);
    if (has_a_plain_call) {
        Job<Attempt> attempting = attempt_of(fit_as_it_is(program, setting));
        while (attempting.resume()) {
            co_yield Pause{};
        }
        plain = attempting.finish();
    }
    if (has_an_adapter(*program) || (plain.is_judged() && plain.fit->runner->plan().piece_row))
        co_return plain.taken();
    const Wishes wishes = expectation_of(*program, setting).wishes;
    const std::vector<const Function*> movers = world::movers_meant(*program, wishes);
    if (movers.empty()) co_return plain.taken();
    const Function& mover = *movers.front();
    if (plain.is_judged() && is_what_is_meant(*program, *plain.fit, wishes, mover)) {
        if (wishes.pins.function.empty())
            list_beside(plain.fit->runner->reading, {mover.full_name()});
        co_return plain.taken();
    }

    Job<world::Finding> finding = world::fit_a_world(program, setting, &mover);
    while (finding.resume()) {
        co_yield Pause{};
    }
    const world::Finding found = finding.finish();
    // A plain call tells whether the file itself is at fault.
    if (!has_a_plain_call && !found.fit &&
        !says_any(found.cause, {"in the world that Graze built"})) {
        Job<Attempt> attempting = attempt_of(fit_as_it_is(program, setting));
        while (attempting.resume()) {
            co_yield Pause{};
        }
        plain = attempting.finish();
        has_a_plain_call = true;
    }
    if (found.fit) {
        if (plain.is_judged())
            list_beside(found.fit->runner->reading, plain.fit->runner->reading.functions);
        co_return *found.fit;
    }
    if (plain.is_judged()) {
        CodeReading& read = plain.fit->runner->reading;
        read.sentences.push_back(
            fmt::format("It is a helper of {}, which Graze could not judge.", mover.full_name()));
        list_beside(read, {mover.full_name()});
    }
    if (has_a_plain_call && (found.cause.empty() || plain.is_judged() || says_more(plain) ||
                             !seems_to_move(*program, wishes, mover)))
        co_return plain.taken();
    CodeReading read{.language = program->language, .pins = {.function = mover.full_name()}};
    read.functions = {mover.full_name()};
    throw world::NoWorldFits(
        NotJudged(found.cause, std::make_shared<const CodeReading>(std::move(read))),
        found.adapter);
}

Job<Attempt> attempt_as_a_bounce(std::shared_ptr<const Program> program, Setting setting,
                                 const std::string& label) {
    setting.corrections.question = &questions::bounce();
    setting.corrections.function = label;
    const Function& function =
        *bounces_meant(*program, expectation_of(*program, setting).wishes).at(0);
    std::vector<std::string> idle = side_effects_of(program->outline, function);
    // Code for any shapes is no game's, and the lists that it changes are its own.
    if (!idle.empty() && !pins_in(program->source, program->language).any_shapes) {
        program = std::make_shared<const Program>(program->source, program->language,
                                                  setting.access, Source{}, std::move(idle));
    }
    return attempt_of(fit_as_it_is(std::move(program), std::move(setting)));
}

/// A file that has both a test of overlap and a bounce is about the test, unless a name says not.
bool is_mainly_a_bounce(const Program& program, const Setting& setting, const Function& function) {
    Expectation expected = expectation_of(program, setting);
    if (is_named_as_a_bounce(function.name) || expected.likely_question == &questions::bounce())
        return true;
    if (!mover_plans_for(program.outline, function, expected.wishes).empty()) return false;
    try {
        return choose_in(program, expected).function.line == function.line;
    } catch (const NotJudged&) {
        return world::movers_meant(program, expected.wishes).empty() ||
               !expected.wishes.pins.function.empty();
    }
}

/// The labels of all in the file that could be meant, whichever one was asked for.
void list_all_beside(CodeReading& read, const Program& program, const Setting& setting) {
    Expectation expected = expectation_of(program, setting);
    expected.wishes.pins.function.clear();
    list_beside(read, callable_bounces(program, expected.wishes));
    if (expected.wishes.question != nullptr || read.pins.question != &questions::bounce()) return;
    try {
        list_beside(read, choose_in(program, expected).functions);
    } catch (const NotJudged&) {
        return;  // It has only bounces.
    }
}

/// Null if no function is meant as one.
const Function* likeliest_bounce(const Program& program, const Wishes& wishes) {
    const std::vector<const Function*> meant = bounces_meant(program, wishes);
    if (meant.empty()) return nullptr;
    const std::vector<std::string> callable = callable_bounces(program, wishes);
    return *std::ranges::find_if(meant, [&](const Function* one) {
        return callable.empty() || is_labelled(*one, callable.front());
    });
}

}  // namespace

Job<Fit> fit_function(std::shared_ptr<const Program> program, Setting setting) {
    const Wishes wishes = expectation_of(*program, setting).wishes;
    const bool is_asked = wishes.question == &questions::bounce();
    const bool may_bounce = !has_an_adapter(*program) && (is_asked || wishes.question == nullptr);
    const Function* bounce = may_bounce ? likeliest_bounce(*program, wishes) : nullptr;
    const bool is_named = bounce != nullptr && is_named_as_a_bounce(bounce->name);
    const bool comes_first =
        bounce != nullptr && (is_asked || is_mainly_a_bounce(*program, setting, *bounce));

    // What only stops a body is a mover or a push, as it was before its velocity was looked at.
    std::array<Attempt, 2> attempts;
    for (const bool as_a_bounce : {comes_first, !comes_first}) {
        if (as_a_bounce ? bounce == nullptr : is_asked && bounce != nullptr) continue;
        Job<Attempt> attempting =
            as_a_bounce ? attempt_as_a_bounce(program, setting, label_of(program->outline, *bounce))
                        : attempt_of(fit_as_no_bounce(program, setting));
        while (attempting.resume()) {
            co_yield Pause{};
        }
        const Attempt& attempt = attempts.at(static_cast<std::size_t>(as_a_bounce)) =
            attempting.finish();
        if (!attempt.is_judged() ||
            (as_a_bounce && !is_asked && !is_named && !attempt.fit->runner->way().rebounds))
            continue;
        if (may_bounce) list_all_beside(attempt.fit->runner->reading, *program, setting);
        co_return attempt.taken();
    }
    const auto& [other, as_a_bounce] = attempts;
    const bool says_why = is_asked || is_named ||
                          (as_a_bounce.fit && as_a_bounce.fit->runner->way().rebounds) ||
                          (!other.fit && world::movers_meant(*program, wishes).empty());
    co_return (comes_first && says_why && !as_a_bounce.is_judged() ? as_a_bounce : other).taken();
}

Expectation expectation_of(const Program& program, const Setting& setting) {
    Pins pins = pins_for(program, setting);
    pins.function = label_meant(program.outline, pins.function);
    pins.is_all_settled = pins.is_all_settled || setting.is_from_a_lesson;
    const std::optional<PairTypes> named =
        pair_named(path_text(path_from(program.source.name).stem()));
    std::optional<PairTypes> types = pins.types;
    if (!types && support_for(program.language).grammar.has_scripts) types = named;
    if (!types && !setting.types_are_a_guess) types = setting.types;
    const Question* question = pins.question != nullptr      ? pins.question
                               : setting.question_is_a_guess ? nullptr
                                                             : setting.question;
    // A test of a point in a polygon is called in the same way for one that is concave.
    const auto as_called = [question](std::optional<PairTypes> pair) {
        if (pair && pair->a == ShapeType::point && pair->b == ShapeType::outline)
            pair->b = ShapeType::polygon;
        if (pair && pair->b == ShapeType::point && pair->a == ShapeType::outline)
            pair->a = ShapeType::polygon;
        if (pair && question != nullptr && question->is_about_movers()) pair->b = ShapeType::tiles;
        return pair;
    };
    std::optional<PairTypes> likely = as_called(named ? named : setting.types);
    if (likely && (is_solid(likely->a) || is_solid(likely->b)))
        likely = PairTypes{is_solid(likely->a) ? ShapeType::box : likely->a, ShapeType::box};
    return {.wishes = {as_called(types), likely, pins, question},
            .likely_question = setting.question,
            .is_patient = setting.is_patient};
}

Job<Fit> fit_as_it_is(std::shared_ptr<const Program> program, Setting setting) {
    Expectation expected = expectation_of(*program, setting);
    const Choice choice = choose_in(*program, expected);
    if (setting.is_trusted && setting.access.confinement == Confinement::required)
        setting.access.confinement = Confinement::where_possible;
    const auto entry = std::make_shared<Entry>(program, choice.function);
    entry->plans = choice.plans;
    entry->divides_by_zero = setting.divides_by_zero;
    entry->access = setting.access;
    // An adapter settles the reading, and its code still has a game round it.
    entry->is_settled = expected.wishes.pins.is_all_settled &&
                        (setting.is_homework || adapter_in(program->outline) == nullptr);
    const std::shared_ptr<Engine> engine =
        support_for(program->language).engine_for(entry, setting.cancelled);
    Engine::Startup startup;
    while (!try_now([&] { startup = start_up(*engine, *entry); })) {
        co_yield Pause{};
    }
    // Code that does not load has a more useful complaint than this one.
    if (entry->plans.empty() ||
        (!expected.wishes.types && !expected.wishes.likely && !entry->plans.front().has_evidence)) {
        throw NotJudged(program->at_line(
            entry->function.line, fmt::format("say which shapes it takes, with a line such as `{}`",
                                              pin_line(program->language, "box-circle"))));
    }

    const RunnerMaker make = [&](Interpretation way) {
        if (way.question->is_about_movers()) way.staging = expected.wishes.pins.staging;
        return std::make_shared<FunctionRunner>(entry, engine, startup.engine, way);
    };
    Job<Interpretation> fitting = expected.wishes.question == &questions::bounce()
                                      ? best_bounce(entry, expected, make)
                                      : best_interpretation(entry, expected, make);
    while (fitting.resume()) {
        co_yield Pause{};
    }
    const std::shared_ptr<FunctionRunner> runner = make(fitting.finish());
    runner->reading = code_reading_for(*runner, choice.functions, expected.wishes.pins);
    add_sentences_for(runner->way().staging, runner->reading.sentences);
    runner->reading.printed = startup.printed;

    Job<std::optional<Objection>> weighing =
        objection_to(runner, expected, make, startup.is_partial);
    while (weighing.resume()) {
        co_yield Pause{};
    }
    co_return Fit{runner, expected, weighing.finish()};
}

}  // namespace graze::code
