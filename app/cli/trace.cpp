#include <fmt/format.h>

#include "cli/common.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::cli {
namespace {

std::string_view source_line(const Algorithm& algorithm, const TraceStep& step) {
    const auto lines = split_lines(algorithm.runner->source(step.file));
    const auto index = static_cast<std::size_t>(step.line - 1);
    if (index >= lines.size()) return {};
    return trimmed(algorithm.runner->interpreted() ? lines[index] : before_marks(lines[index]));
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

void print_steps(const Algorithm& algorithm, const Trace& trace, std::ostream& out) {
    std::vector<std::vector<std::string>> rows;
    for (const TraceStep& step : trace) {
        rows.push_back({"",
                        fmt::format("{}:{}", step.file.substr(step.file.rfind('/') + 1), step.line),
                        std::string(source_line(algorithm, step)), step.values_text()});
    }
    print_table(rows, out);
}

}  // namespace

void run_trace(const TraceOptions& options, const Output& output) {
    const Variant variant = options.choice.variant(options.id);
    bool traced_any = false;
    for_each_case(read_with_warnings(options.file, output), options.file, std::nullopt,
                  [&](const Case& example) {
                      if (!variant->fits(example.pair)) return;
                      traced_any = true;
                      Trace trace;
                      const bool hit = variant.trace(example.pair, trace).hit;
                      if (output.json) {
                          JsonText line = JsonText::object();
                          line.add("id", example.id)
                              .add("hit", hit)
                              .add("steps", steps_json(*variant.algorithm, trace));
                          output.results << line.text() << '\n';
                      } else {
                          output.results << printable(example.id) << ": " << (hit ? "hit" : "no")
                                         << '\n';
                          print_steps(*variant.algorithm, trace, output.results);
                      }
                  });
    if (!traced_any) throw InputError(no_fit_message(options.file, *variant.algorithm));
}

}  // namespace graze::cli
