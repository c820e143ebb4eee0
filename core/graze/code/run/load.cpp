#include "graze/code/run/load.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/code/languages/other_languages.hpp"
#include "graze/code/languages/support.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/code/run/best_interpretation.hpp"
#include "graze/code/run/function_choice.hpp"
#include "graze/code/run/objection.hpp"
#include "graze/code/run/runtime_errors.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "graze/text/escape.hpp"

namespace graze::code {
namespace {

using Loaded = std::shared_ptr<const Algorithm>;

class OutOfOrder final : public UserRunner {
public:
    OutOfOrder(std::string source_text, Reply reply)
        : UserRunner(std::move(source_text)), reply_(std::move(reply)) {}

    std::vector<Reply> answer_all(std::span<const Pair> pairs, Tuning /*tuning*/,
                                  const Cancelled& /*cancelled*/) const override {
        return {pairs.size(), reply_};
    }
    Capabilities capabilities() const override {
        return {.foreign = true,
                .both_precisions = false,
                .parallel = false,
                .comparable_times = false};
    }

private:
    Reply reply_;
};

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

/// What the verdict takes for granted about numbers and engines.
void add_assumptions(CodeReading& read, const FunctionRunner& runner) {
    const Capabilities capabilities = runner.capabilities();
    if (capabilities.grid > 0) {
        read.sentences.emplace_back(
            capabilities.rounds_motion
                ? "It takes whole numbers, so it is judged on rounded shapes."
                : "Its shapes are in whole numbers and its motion is not, so a fraction that it "
                  "drops is a fault.");
    }
    if (runner.precision() == Precision::float32)
        read.sentences.emplace_back("It takes floats, and is judged on them.");
    const std::string engine =
        support_for(read.language).engine_assumed(runner.entry(), capabilities.engine);
    if (!engine.empty()) read.sentences.push_back(engine);
}

CodeReading code_reading_for(const FunctionRunner& runner,
                             const std::vector<std::string>& functions, const Pins& given) {
    const Plan& plan = runner.plan();
    const Interpretation& way = runner.way();
    const Language language = runner.entry().program->language;
    CodeReading read{language, given, sentences_for(plan, way.answers)};
    read.functions = functions;
    read.is_steppable = !facts_of(language).is_compiled;
    read.unknown_members = plan.unknown_members;
    read.takes_scene_shapes = plan.takes_scene_shapes;
    read.pins.types = PairTypes{way.types.a, way.types.b};
    read.pins.question = way.question;
    read.pins.function = functions.front();
    if (way.is_reversed && way.types.a != way.types.b) read.pins.first = way.types.b;
    for (const Doubt doubt : all_doubts) {
        const bool drops_fractions =
            doubt == Doubt::numbers && !runner.capabilities().rounds_motion;
        if (!plan.doubts.has(doubt) && !way.answers.has(doubt) && !drops_fractions) continue;
        if (doubt == Doubt::result && way.answers.has(Doubt::body)) continue;
        read.guessed.set(doubt, !given.settled.has(doubt));
        read.pins.settle(doubt, way.answers.has(doubt));
    }
    for (const Plan& other : runner.entry().plans) {
        const PairTypes types{other.types[0], other.types[1]};
        if (std::ranges::count(read.pairs, types) +
                std::ranges::count(read.pairs, PairTypes{types.b, types.a}) ==
            0)
            read.pairs.push_back(types);
    }
    if (way.question->asks_for(answer_field::push)) {
        const ShapeType pushed = runner.speaks_of_b() ? way.types.b : way.types.a;
        const std::string_view which = way.types.a != way.types.b                ? ""
                                       : runner.speaks_of_b() != way.is_reversed ? "second "
                                                                                 : "first ";
        read.sentences.push_back(fmt::format("Its push moves the {}{}.", which, noun_for(pushed)));
    }
    if (way.question->is_yes_or_no() &&
        question_in_name(runner.entry().function.name) == &questions::push())
        read.sentences.emplace_back("Only its yes or no is judged, and not how it moves a shape.");
    if (plan.has_motion && !way.question->needs_motion())
        read.sentences.emplace_back("Nothing moves in this question, so the motion is zero.");
    const bool is_all_whole = runner.capabilities().grid > 0 && runner.capabilities().rounds_motion;
    if (plan.piece_row && is_all_whole && !read.pins.skin) read.pins.skin = 1;
    add_assumptions(read, runner);
    return read;
}

Takes shapes_taken(const CodeReading& read) {
    const PairTypes own = read.pins.types.value();
    if (read.pins.question->is_about_movers()) {
        return Takes::with_solids(own.a, own.b,
                                  [own](ShapeType a, ShapeType /*b*/) { return a == own.a; });
    }
    if (is_solid(own.a) || is_solid(own.b)) {
        return Takes::with_solids(
            own.a, own.b, [own](ShapeType a, ShapeType b) { return a == own.a && b == own.b; });
    }
    // A test of a point in a polygon can be tried on a concave one too.
    const bool is_point_in_polygon = read.pins.question->is_yes_or_no() &&
                                     min(own.a, own.b) == ShapeType::point &&
                                     max(own.a, own.b) == ShapeType::polygon;
    const Takes takes = Takes::only(own.a, own.b);
    return is_point_in_polygon ? takes.or_an_outline() : takes;
}

Loaded catalogue_entry(const Source& source, const Setting& setting,
                       std::shared_ptr<UserRunner> runner, Precision precision, bool touching) {
    CodeReading& read = runner->reading;
    const Question& question = *read.pins.question;
    if (!question.touch_rule()) read.pins.touching = touching;
    Algorithm algorithm{
        {.id = source.name,
         .name = setting.is_from_a_lesson ? printable(source.name) : name_for(source.name, read),
         .status = Status::unproven,
         .touching = touching,
         .precision = precision,
         .origin = fmt::format(
             "Your {}, run by {}",
             facts_of(read.language).has_functions ? facts_of(read.language).title : "command",
             runner->capabilities().engine),
         .summary = read.text(),
         .question = &question}};
    algorithm.skin = read.pins.skin.value_or(usual_skin);
    algorithm.takes = shapes_taken(read);
    algorithm.file = source.name;
    algorithm.runner = std::move(runner);
    return std::make_shared<const Algorithm>(std::move(algorithm));
}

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

Loaded load_whole_program(const Source& source, const Setting& setting, Language language) {
    Pins pins = pins_in(source, language).overlaid(setting.corrections);
    if (!pins.types) pins.types = setting.types.value_or(PairTypes{});
    pins.types->moving = false;
    if (pins.question == nullptr)
        pins.question = setting.question != nullptr ? setting.question : &questions::overlap();
    if (!pins.question->accepts(pins.types->a, pins.types->b)) {
        source.fail(0, fmt::format("the {} question needs {}", pins.question->words.id,
                                   pins.question->words.needs));
    }
    const std::shared_ptr<UserRunner> runner =
        support_for(language).runner_for(source.text, *pins.question);
    runner->reading = {
        .language = language, .pins = pins, .pairs = {*pins.types}, .is_steppable = false};
    return catalogue_entry(source, setting, runner, Precision::float64,
                           pins.question->touch_rule().value_or(pins.touching.value_or(true)));
}

/// Shows the call that it made, and asks whether that is right.
[[noreturn]] void decline(const Program& program, int line, CodeReading read,
                          const Objection& objection) {
    read.objection = objection;
    std::string message = objection.cause + " For example, " + objection.call;
    if (objection.can_be_settled) {
        message += fmt::format(
            " If that is how your game calls it and reads its answer, add `{}`, and it will be "
            "judged.",
            pin_line(program.language, "reading=settled"));
    }
    throw NotJudged(program.at_line(line, message),
                    std::make_shared<const CodeReading>(std::move(read)));
}

[[noreturn]] void decline_language(const Source& source, const std::string& title) {
    using Facts = LanguageFacts;
    throw NotJudged(fmt::format(
        "{}: this is {}, which Graze cannot run. It runs {}, and any other language through "
        "--command.",
        printable(source.name), title,
        languages_listed(&Facts::has_functions, &Facts::title, " and ")));
}

/// For code that did not load. A comment may be in any encoding, but a name or a string in another
/// than its tools expect may be all that is wrong.
void decline_its_encoding(const Source& source, Language language) {
    const Tokens tokens(source.text, language);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (is_utf8(tokens[at])) continue;
        source.fail(tokens.at(at).offset,
                    "the code does not load, and this is not UTF-8; save the file as UTF-8");
    }
}

Job<Loaded> load_function(Source source, Setting setting, Language language) {
    const auto program = std::make_shared<const Program>(source, language);
    const Expectation expected = expectation_of(*program, setting);
    const LanguageSupport& support = support_for(language);
    const Choice choice = support.choose(*program, expected);
    if (setting.is_trusted && setting.access.confinement == Confinement::required)
        setting.access.confinement = Confinement::where_possible;
    const auto entry = std::make_shared<Entry>(program, choice.function);
    entry->plans = choice.plans;
    entry->divides_by_zero = setting.divides_by_zero;
    entry->access = setting.access;
    entry->is_settled = expected.wishes.pins.is_all_settled;
    const std::shared_ptr<Engine> engine = support.engine_for(entry, setting.cancelled);
    Engine::Startup startup;
    while (!try_now([&] { startup = start_up(*engine, *entry); })) {
        co_yield Pause{};
    }
    // Code that does not load has a more useful complaint than this one.
    if (entry->plans.empty() ||
        (!expected.wishes.types && !expected.wishes.likely && !entry->plans.front().has_evidence)) {
        throw NotJudged(program->at_line(
            entry->function.line, fmt::format("say which shapes it takes, with a line such as `{}`",
                                              pin_line(language, "box-circle"))));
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
    if (const std::optional<Objection> objection = weighing.finish())
        decline(*program, entry->function.line, runner->reading, *objection);

    std::optional<bool> touching = runner->way().question->touch_rule();
    if (!touching)
        touching = expected.wishes.pins.touching ? expected.wishes.pins.touching : setting.touching;
    if (!touching && runner->way().types.lines_only()) touching = true;
    if (!touching) {
        Job<bool> asking = counts_touching(runner);
        while (asking.resume()) {
            co_yield Pause{};
        }
        touching = asking.finish();
    }
    co_return catalogue_entry(source, setting, runner, runner->precision(), *touching);
}

}  // namespace

Language language_of(const Source& source) {
    const std::optional<Language> by_name = language_of_file(source.name);
    return by_name ? *by_name : guess_language(source.text).value_or(default_language);
}

bool is_sandboxed(Language language) {
    return support_for(language).is_sandboxed();
}

Loaded load(const Source& source, const Setting& setting) {
    return load_in_slices(source, setting).finish();
}

Job<Loaded> load_in_slices(Source source, Setting setting) {
    constexpr std::size_t longest = 1U << 20U;
    if (source.text.size() > longest) source.fail(0, "this is over the limit of 1 MB for code");
    if (const std::string other = other_language_of_file(source.name); !other.empty())
        decline_language(source, other);
    const Language language = setting.language ? *setting.language : language_of(source);
    if (!facts_of(language).has_functions) co_return load_whole_program(source, setting, language);
    Job<Loaded> loading = load_function(source, std::move(setting), language);
    try {
        while (loading.resume()) {
            co_yield Pause{};
        }
    } catch (const InputError& error) {
        const auto* refusal = dynamic_cast<const NotJudged*>(&error);
        const std::string other = other_language_of_text(source.text, language);
        if (other.empty() && dynamic_cast<const ScriptError*>(&error) != nullptr)
            decline_its_encoding(source, language);
        if (other.empty() || (refusal != nullptr && refusal->reading)) throw;
        decline_language(source, other);
    }
    co_return loading.finish();
}

Loaded not_judged(const Source& source, const Setting& setting, const InputError& error) {
    const auto* refusal = dynamic_cast<const NotJudged*>(&error);
    CodeReading read = refusal != nullptr && refusal->reading
                           ? *refusal->reading
                           : CodeReading{setting.language.value_or(language_of(source))};
    if (!read.objection) read.objection = {error.what()};
    if (!read.pins.types) {
        read.pins.types = setting.types.value_or(PairTypes{});
        const bool suits = setting.question != nullptr &&
                           setting.question->accepts(read.pins.types->a, read.pins.types->b);
        read.pins.question = suits ? setting.question : &questions::overlap();
    }
    const auto runner = std::make_shared<OutOfOrder>(
        source.text, Reply{.error = read.objection->cause, .blame = Reply::Blame::graze});
    runner->reading = std::move(read);
    return catalogue_entry(source, setting, runner, Precision::float64, true);
}

std::string name_for(const std::string& file, const CodeReading& read) {
    const std::string name = path_text(path_from(file).filename());
    return printable(read.pins.function.empty() ? name
                                                : fmt::format("{} ({})", read.pins.function, name));
}

Loaded out_of_order(const Algorithm& last_good, std::string source_text, std::string error,
                    int line) {
    const auto runner = std::make_shared<OutOfOrder>(
        std::move(source_text), Reply{.error = std::move(error), .line = line});
    runner->reading = *code_reading_of(last_good);
    runner->reading.printed.clear();
    runner->reading.objection.reset();
    Algorithm algorithm = last_good;
    algorithm.runner = runner;
    return std::make_shared<const Algorithm>(std::move(algorithm));
}

}  // namespace graze::code
