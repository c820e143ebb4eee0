#include "graze/code/run/load.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/code/languages/other_languages.hpp"
#include "graze/code/languages/support.hpp"
#include "graze/code/run/bounce_reading.hpp"
#include "graze/code/run/fit.hpp"
#include "graze/code/run/world_fit.hpp"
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
    algorithm.habits = {
        .moves_b = question.is_a_bounce() && read.pins.types->a == read.pins.types->b,
        .must_mirror = read.pins.answers.has(Doubt::mirror)};
    algorithm.takes = shapes_taken(read);
    algorithm.file = source.name;
    algorithm.runner = std::move(runner);
    return std::make_shared<const Algorithm>(std::move(algorithm));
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
[[noreturn]] void decline(const Entry& entry, CodeReading read, const Objection& objection) {
    const Program& program = *entry.program;
    read.objection = objection;
    std::string message = objection.cause;
    if (!objection.call.empty()) message += " For example, " + objection.call;
    if (objection.can_be_settled) {
        message += fmt::format(
            " If that is how your game calls it and reads its answer, add `{}`, and it will be "
            "judged.",
            pin_line(program.language, "reading=settled"));
    }
    throw NotJudged(program.at_line(entry.function.line, message),
                    std::make_shared<const CodeReading>(std::move(read)));
}

[[noreturn]] void decline_language(const Source& source, const std::string& title) {
    using Facts = LanguageFacts;
    throw NotJudged(fmt::format(
        "{}: this is {}, which Graze cannot run. Judge it with a small program of your own, by "
        "`graze grade PAIR --command`, or copy the function into {}.",
        printable(source.name), title,
        languages_listed(&Facts::has_functions, &Facts::title, " or ")));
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
    Job<Fit> fitting = fit_function(
        std::make_shared<const Program>(source, language, setting.access, setting.adapter),
        setting);
    while (fitting.resume()) {
        co_yield Pause{};
    }
    fitting = world::with_its_own_body(fitting.finish(), setting);
    while (fitting.resume()) {
        co_yield Pause{};
    }
    const Fit fit = fitting.finish();
    const std::shared_ptr<FunctionRunner> runner = fit.runner;
    const Expectation& expected = fit.expected;
    if (fit.objection) decline(runner->entry(), runner->reading, *fit.objection);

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
    const Loaded loaded = catalogue_entry(source, setting, runner, runner->precision(), *touching);
    if (!runner->plan().bounces) co_return loaded;
    Job<Loaded> asking = with_its_habits(*loaded, runner);
    while (asking.resume()) {
        co_yield Pause{};
    }
    co_return asking.finish();
}

}  // namespace

Language language_of(const Source& source) {
    const std::optional<Language> by_name = language_of_file(source.name);
    return by_name ? *by_name : guess_language(source.text).value_or(default_language);
}

Language language_to_run(const Source& source, const Setting& setting) {
    constexpr std::size_t longest = 1U << 20U;
    if (source.text.size() + setting.adapter.text.size() > longest)
        source.fail(0, "this is over the limit of 1 MB for code");
    if (const std::string other = other_language_of_file(source.name); !other.empty())
        decline_language(source, other);
    return setting.language ? *setting.language : language_of(source);
}

bool is_sandboxed(Language language) {
    return support_for(language).is_sandboxed();
}

Loaded load(const Source& source, const Setting& setting) {
    return load_in_slices(source, setting).finish();
}

Job<Loaded> load_in_slices(Source source, Setting setting) {
    const Language language = language_to_run(source, setting);
    if (!facts_of(language).has_functions) co_return load_whole_program(source, setting, language);
    Job<Loaded> loading = load_function(source, std::move(setting), language);
    try {
        while (loading.resume()) {
            co_yield Pause{};
        }
    } catch (const InputError& error) {
        const auto* refusal = dynamic_cast<const NotJudged*>(&error);
        const std::string other = other_language_of_text(source.text, language);
        const bool does_not_parse = dynamic_cast<const ScriptError*>(&error) != nullptr ||
                                    says_any(error.what(), {"SyntaxError"});
        if (other.empty() && does_not_parse) decline_its_encoding(source, language);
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
