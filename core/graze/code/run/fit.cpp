#include "graze/code/run/fit.hpp"

#include <fmt/format.h>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/adapter.hpp"
#include "graze/code/run/best_interpretation.hpp"
#include "graze/code/run/objection.hpp"
#include "graze/code/run/runtime_errors.hpp"
#include "graze/questions/sampling/generate.hpp"

namespace graze::code {
namespace {

Engine::Startup start_up(Engine& engine, const Entry& entry) {
    try {
        return engine.load();
    } catch (const ScriptError& error) {
        if (lacks_its_surroundings(entry, error)) {
            throw NotJudged(std::string(error.what()) +
                            ". That stopped the file before its function ran. If it needs its "
                            "engine or its other files, paste only the function and what it uses.");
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
    return support_for(program.language).choose(program, expected);
}

}  // namespace

Expectation expectation_of(const Program& program, const Setting& setting) {
    Pins pins = setting.corrections.is_all_settled
                    ? setting.corrections
                    : pins_in(program.source, program.language).overlaid(setting.corrections);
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

Job<Fit> fit_function(std::shared_ptr<const Program> program, Setting setting) {
    Expectation expected = expectation_of(*program, setting);
    const Choice choice = choose_in(*program, expected);
    if (setting.is_trusted && setting.access.confinement == Confinement::required)
        setting.access.confinement = Confinement::where_possible;
    const auto entry = std::make_shared<Entry>(program, choice.function);
    entry->plans = choice.plans;
    entry->divides_by_zero = setting.divides_by_zero;
    entry->access = setting.access;
    // An adapter settles the reading, and its code still has a game round it.
    entry->is_settled =
        expected.wishes.pins.is_all_settled && adapter_in(program->outline) == nullptr;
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

    const RunnerMaker make = [&](const Interpretation& way) {
        return std::make_shared<FunctionRunner>(entry, engine, startup.engine, way);
    };
    Job<Interpretation> fitting = best_interpretation(entry, expected, make);
    while (fitting.resume()) {
        co_yield Pause{};
    }
    const std::shared_ptr<FunctionRunner> runner = make(fitting.finish());
    runner->reading = code_reading_for(*runner, choice.functions, expected.wishes.pins);
    runner->reading.printed = startup.printed;

    Job<std::optional<Objection>> weighing =
        objection_to(runner, expected, make, startup.is_partial);
    while (weighing.resume()) {
        co_yield Pause{};
    }
    co_return Fit{runner, expected, weighing.finish()};
}

}  // namespace graze::code
