#include "cli/common.hpp"
#include "graze/classroom/exercises.hpp"
#include "graze/scene/shape_json.hpp"

namespace graze::cli {

void run_cases(const CasesOptions& options, const Output& output) {
    // A case file is the product here, so it is what people get too.
    for (const Case& example :
         classroom::exercises(pair_argument(options.pair), options.seed, options.count)) {
        output.results << json_of(example).add("exact", exact_json(example.pair)).text() << '\n';
    }
}

}  // namespace graze::cli
