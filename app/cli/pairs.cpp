#include <fmt/format.h>

#include "cli/common.hpp"
#include "graze/broadphase/crowd/crowd.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::cli {

void run_pairs(const PairsOptions& options, const Output& output) {
    const Input input = read_with_warnings(options.file, output, options.layers);
    if (input.format == Format::cases) {
        throw InputError(printable(options.file) +
                         ": this is a case file, and `pairs` takes a scene; `check` judges cases");
    }
    const std::vector<Shape> shapes = input.scene.shapes();
    const auto [milliseconds, found] =
        time_search(shapes,
                    {.method = broadphase::method_named(options.method).value(),
                     .threads = options.threads,
                     .keep_pairs = false},
                    500);
    if (output.json) {
        return output.print(JsonText::object()
                                .add("method", options.method)
                                .add("shapes", shapes.size())
                                .add("candidates", found.candidates)
                                .add("pairs", found.count)
                                .add("ms", milliseconds)
                                .add("tests", found.tests));
    }
    print_table(
        {{"method", "shapes", "tests", "candidates", "pairs", "ms"},
         {options.method, count_text(shapes.size()), count_text(found.tests),
          count_text(found.candidates), count_text(found.count), brief_text(milliseconds, 3)}},
        output.results);
}

}  // namespace graze::cli
