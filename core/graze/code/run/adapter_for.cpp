#include <algorithm>

#include "graze/code/languages/other_languages.hpp"
#include "graze/code/languages/support.hpp"
#include "graze/code/read/adapter.hpp"
#include "graze/code/read/kinetic_names.hpp"
#include "graze/code/run/fit.hpp"
#include "graze/code/run/function_labels.hpp"
#include "graze/code/run/world_fit.hpp"
#include "graze/code/write/adapter_text.hpp"

namespace graze::code {
namespace {

/// The function that the user named, or else the likeliest. Null if the file has none.
const Function* subject_of(const Program& program, const std::string& wanted) {
    const Function* best = nullptr;
    std::size_t most = 0;
    for (const Function& function : program.outline.functions) {
        const bool is_wanted = is_labelled(function, wanted);
        const std::size_t promise = 1 + min<std::size_t>(function.parameters.size(), 4) +
                                    (question_in_name(function.name) != nullptr ? 10 : 0) +
                                    (is_wanted ? 100 : 0);
        if (function.is_elsewhere || promise <= most) continue;
        best = &function;
        most = promise;
    }
    return best;
}

/// The shapes that its names speak of.
std::vector<ShapeType> shapes_named_by(const Function& function) {
    std::vector<std::string> names{function.name};
    if (function.receiver) names.push_back(function.owner);
    for (const Variable& parameter : function.parameters)
        names.push_back(parameter.type.base.empty() ? parameter.name : parameter.type.base);
    std::vector<ShapeType> types;
    for (const std::string& name : names) {
        for (const std::string& word : words_in(name)) {
            if (const std::optional<ShapeType> type = type_called(word)) types.push_back(*type);
        }
    }
    return types;
}

std::string adapter_without_a_reading(const Program& program, const Setting& setting,
                                      const std::string& subject) {
    const Expectation expected = expectation_of(program, setting);
    const Wishes& wishes = expected.wishes;
    const Function* function =
        subject_of(program, wishes.pins.function.empty() ? subject : wishes.pins.function);
    for (const Function* mover : world::movers_meant(program, wishes)) {
        const bool is_meant = subject.empty() || mover == function;
        std::string text = is_meant ? world::first_adapter_for(program, *mover, wishes) : "";
        if (!text.empty()) return text;
    }
    const Question* question = wishes.question;
    std::vector<ShapeType> named;
    if (function != nullptr) named = shapes_named_by(*function);
    if (question == nullptr && function != nullptr &&
        question_in_name(function->name) == &questions::overlap() &&
        writes_a_velocity(program.outline, *function))
        question = &questions::bounce();
    if (question == nullptr && function != nullptr) question = question_in_name(function->name);
    if (question == nullptr) question = expected.likely_question;
    if (wishes.types && is_solid(wishes.types->b)) question = &questions::move();
    PairTypes types = named.empty()
                          ? wishes.likely.value_or(PairTypes{ShapeType::box, ShapeType::box})
                          : PairTypes{named[0], named[min<std::size_t>(named.size() - 1, 1)]};
    types = wishes.types.value_or(types);
    if (question == &questions::move())
        types = {wishes.types ? types.a : ShapeType::box, ShapeType::tiles};
    if (question == nullptr) question = &questions::overlap();
    if (!question->accepts(types.a, types.b)) std::swap(types.a, types.b);
    if (!question->accepts(types.a, types.b)) question = &questions::overlap();
    return writing::adapter_of_gaps(program, function, {types.a, types.b}, *question);
}

/// From its pin line, if that is just above it.
std::string adapter_written_in(const Program& program, const Function& adapter) {
    const std::vector<std::string_view> lines = split_lines(program.source.text);
    auto first = static_cast<std::size_t>(adapter.line - 1);
    while (first > 0 && lines[first - 1].find("graze:") != std::string_view::npos) --first;
    const auto last =
        static_cast<std::size_t>(program.outline.tokens.at(adapter.body.end - 1).line);
    std::string text;
    for (std::size_t line = first; line < min(last, lines.size()); ++line)
        text.append(lines[line]) += '\n';
    return text;
}

}  // namespace

Job<std::string> adapter_for(Source source, Setting setting) {
    const Language language = language_to_run(source, setting);
    if (!facts_of(language).has_functions) source.fail(0, "a command has no adapter");
    if (!setting.adapter.text.empty()) co_return setting.adapter.text;
    const auto program = std::make_shared<const Program>(source, language, setting.access);
    if (const Function* own = adapter_in(program->outline))
        co_return adapter_written_in(*program, *own);
    Job<Fit> fitting = fit_function(program, setting);
    try {
        while (fitting.resume()) {
            co_yield Pause{};
        }
    } catch (const NotJudged& refusal) {
        if (!other_language_of_text(source.text, language).empty() && !refusal.reading) throw;
        const auto* misfit = dynamic_cast<const world::NoWorldFits*>(&refusal);
        if (misfit != nullptr && !misfit->adapter->empty()) co_return *misfit->adapter;
        co_return adapter_without_a_reading(*program, setting,
                                            refusal.reading ? refusal.reading->pins.function : "");
    }
    fitting = world::with_its_own_body(fitting.finish(), setting);
    while (fitting.resume()) {
        co_yield Pause{};
    }
    const Fit fit = fitting.finish();
    // A Lua file's only function was tried under no name of its own.
    if (fit.objection && fit.runner->entry().function.body.empty())
        co_return adapter_without_a_reading(*program, setting, "");
    // Graze may have written one already, to run it by.
    std::string text = fit.runner->entry().program->adapter.text;
    while (text.empty() && !try_now([&] {
               text = writing::adapter_text(*fit.runner, fit.objection.has_value());
           })) {
        co_yield Pause{};
    }
    co_return text;
}

Job<std::shared_ptr<const Algorithm>> through_its_adapter(
    std::shared_ptr<const Algorithm> function) {
    const auto* runner = dynamic_cast<const FunctionRunner*>(function->runner.get());
    if (runner == nullptr || runner->plan().is_an_adapters) co_return function;
    const Entry& entry = runner->entry();
    Setting setting{.touching = function->touching,
                    .language = entry.program->language,
                    .access = entry.access,
                    .adapter = {"adapter"}};
    while (!try_now([&] { setting.adapter.text = writing::adapter_text(*runner, false); })) {
        co_yield Pause{};
    }
    Job<std::shared_ptr<const Algorithm>> loading = load_in_slices(entry.program->source, setting);
    while (loading.resume()) {
        co_yield Pause{};
    }
    co_return loading.finish();
}

}  // namespace graze::code
