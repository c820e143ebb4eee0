#include "cli/common.hpp"
#include "graze/classroom/exercises.hpp"

namespace graze::cli {

void run_cases(const CasesOptions& options, const Output& output) {
    const Question& question = *options.question;
    // A case file is the product here, so it is what people get too.
    for (Case& example : classroom::exercises(pair_argument(options.pair, question), options.seed,
                                              options.count, question, options.slopes)) {
        example.question = asked_in_a_case(question);
        output.print(json_of(example).add("exact", exact_json(example.pair, question)));
    }
}

}  // namespace graze::cli
