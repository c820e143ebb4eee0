#include <fmt/format.h>

#include "cli/common.hpp"
#include "graze/analysis/wording.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::cli {
namespace {

std::string_view source_line(const Algorithm& algorithm, const TraceStep& step) {
    const auto lines = split_lines(algorithm.runner->source(step.file));
    const auto index = static_cast<std::size_t>(step.line - 1);
    if (index >= lines.size()) return {};
    return trimmed(algorithm.is_foreign() ? lines[index] : before_marks(lines[index]));
}

JsonText steps_json(const Algorithm& algorithm, const Trace& trace) {
    JsonText steps = JsonText::array();
    for (const TraceStep& step : trace) {
        JsonText values = JsonText::object();
        for (const TracedValue& value : step.values)
            values.add(value.name, JsonText::verbatim(value.json));
        steps.push(JsonText::object()
                       .add("line", step.line)
                       .add("source", source_line(algorithm, step))
                       .add("values", values)
                       .add("file", step.file));
    }
    return steps;
}

void print_steps(const Variant& variant, const Trace& trace, std::ostream& out) {
    const auto code_of = [&variant](const TraceStep& step) {
        const std::string_view line = source_line(*variant.algorithm, step);
        return variant->is_foreign()
                   ? std::string(line)
                   : with_number_type(plain_code(line), name_of(variant.tuning.precision));
    };
    std::vector<std::vector<std::string>> rows;
    for (const TraceStep& step : trace) {
        rows.push_back({"",
                        fmt::format("{}:{}", step.file.substr(step.file.rfind('/') + 1), step.line),
                        code_of(step), step.values_text()});
    }
    print_table(rows, out);
}

}  // namespace

void run_trace(const TraceOptions& options, const Output& output) {
    const Variant variant = options.choice.variant(options.id);
    bool traced_any = false;
    const Question& question = variant->asks();
    Judge judge(output);
    const auto trace_one = [&](const Case& example) {
        if (!variant->fits(example.pair)) return;
        traced_any = true;
        const Judgement judgement = judge(variant, example);
        Trace trace;
        variant.trace(example.pair, trace);
        if (output.json) {
            JsonText line =
                JsonText::object().add("id", example.id).add("hit", judgement.answer.hit);
            line.add("steps", steps_json(*variant.algorithm, trace));
            question.add_numbers(line, judgement.answer);
            line.add("verdict", name_of(judgement.verdict));
            if (question.is_a_bounce()) line.add("notes", names_json(judgement.notes));
            return output.print(line.add("wrong", names_json(judgement.wrong)));
        }
        output.results << fmt::format(
            "{}: {}, {} (referee: {})\n", printable(example.id), question.brief(judgement.answer),
            verdict_text(variant, example.pair, judgement), referee_text(question, example.pair));
        print_steps(variant, trace, output.results);
    };
    const Input input = read_with_warnings(options.file, output, options.layers);
    for_each_case(input, options.file, std::nullopt, &question, trace_one);
    if (!traced_any) throw InputError(no_fit_message(options.file, *variant.algorithm));
}

}  // namespace graze::cli
