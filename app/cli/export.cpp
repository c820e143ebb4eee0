#include <string>

#include "cli/common.hpp"
#include "graze/algorithms/catalogue.hpp"
#include "graze/classroom/test_cases.hpp"
#include "graze/code/write/export.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/escape.hpp"

namespace graze::cli {

void run_export(const ExportOptions& options, const Output& output) {
    const Question& question = *options.question;
    const bool is_a_pair = options.id.find('/') == std::string::npos;
    const auto algorithm =
        is_a_pair ? recommended_algorithm(pair_argument(options.id, question), question)
                  : algorithm_named(options.id);
    const std::string source = exported(*algorithm, code::language_named(options.language).value());
    JsonText line = JsonText::object().add("id", algorithm->id).add("language", options.language);
    output.results << (output.json ? line.add("source", source).text() + '\n' : source);
}

void run_tests(const TestsOptions& options, const Output& output) {
    if (!code::language_of_file(options.file))
        throw InputError(printable(options.file) + ": expected a source file, such as hits.js");
    const std::string source = classroom::tests_for(options.choice.variant(options.file)).finish();
    output.results << (output.json ? JsonText::object().add("source", source).text() + '\n'
                                   : source);
}

void run_adapter(const AdapterOptions& options, const Output& output) {
    code::Setting setting = options.choice.setting();
    if (!options.pair.empty()) setting.types = pair_argument(options.pair, questions::overlap());
    const std::string source = code::adapter_for(read_source(options.file), setting).finish();
    output.results << (output.json ? JsonText::object().add("source", source).text() + '\n'
                                   : source);
}

}  // namespace graze::cli
