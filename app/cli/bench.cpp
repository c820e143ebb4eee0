#include <fmt/format.h>

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "cli/common.hpp"
#include "graze/analysis/timing/timing.hpp"
#include "graze/analysis/wording.hpp"
#include "graze/text/format.hpp"

namespace graze::cli {
namespace {

/// Times compare only for the same question, on the same shapes, from compiled code.
bool are_rivals(const Algorithm& first, const Algorithm& second) {
    const PairTypes p = usual_types(first);
    const PairTypes q = usual_types(second);
    const bool same_shapes = (p.a == q.a && p.b == q.b) || (p.a == q.b && p.b == q.a);
    return &first.asks() == &second.asks() && same_shapes &&
           first.habits.moves_b == second.habits.moves_b &&
           first.runner->capabilities().comparable_times ==
               second.runner->capabilities().comparable_times;
}

}  // namespace

void run_bench(const Choice& choice, const Output& output) {
    const std::vector<Variant> variants = choice.variants();
    const BenchResult result = bench(variants);
    std::vector<std::vector<std::string>> rows{
        {"id", "question", "shapes", "precision", "time", "spread", "among its like"}};
    std::set<std::string> engines;
    for (std::size_t i = 0; i < variants.size(); ++i) {
        const Algorithm& algorithm = *variants[i].algorithm;
        const Series& time = result.times[i];
        const std::string engine = algorithm.runner->capabilities().engine;
        const std::string_view precision = name_of(variants[i].tuning.precision);
        if (output.json) {
            output.print(JsonText::object()
                             .add("id", algorithm.id)
                             .add("ns", time.median())
                             .add("spread", time.spread())
                             .add("precision", precision)
                             .add("question", algorithm.asks().words.id)
                             .add("engine", engine));
            continue;
        }
        const Series* fastest = &time;
        for (std::size_t other = 0; other < variants.size(); ++other) {
            if (are_rivals(algorithm, *variants[other].algorithm) &&
                result.times[other].median() < fastest->median())
                fastest = &result.times[other];
        }
        const PairTypes types = usual_types(algorithm);
        engines.insert(engine);
        rows.push_back({algorithm.id, std::string(algorithm.asks().words.id),
                        fmt::format("{}-{}", name_of(types.a), name_of(types.b)),
                        std::string(precision), duration_text(time.median()),
                        duration_text(time.spread()), ratio_text(time, *fastest)});
    }
    if (output.json) return;
    print_table(rows, output.results);
    output.results << fmt::format(
        "\nMedians over {} varied pairs in random order, from {}.\nA time compares only with "
        "others for the same question and shapes.\nAn empty call takes {}, which is not "
        "subtracted.\n",
        count_text(timed_pairs), joined_text({engines.begin(), engines.end()}, " and "),
        duration_text(result.empty_loop.median()));
}

}  // namespace graze::cli
