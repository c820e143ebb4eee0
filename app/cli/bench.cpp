#include <fmt/format.h>

#include "cli/common.hpp"
#include "graze/timing/timing.hpp"
#include "graze/analysis/wording.hpp"

namespace graze::cli {

void run_bench(const Choice& choice, const Output& output) {
    const std::vector<Variant> variants = choice.variants();
    const BenchResult result = bench(variants);
    std::vector<std::vector<std::string>> rows{
        {"id", "precision", "time", "spread", "among its pair"}};
    for (std::size_t i = 0; i < variants.size(); ++i) {
        const Series& time = result.times[i];
        if (output.json) {
            JsonText line = JsonText::object();
            line.add("id", variants[i]->id).add("ns", time.median()).add("spread", time.spread());
            output.results << line.add("precision", name_of(variants[i].tuning.precision)).text()
                           << '\n';
            continue;
        }
        const Series* fastest = &time;
        for (std::size_t other = 0; other < variants.size(); ++other) {
            if (usual_kinds(*variants[other].algorithm) == usual_kinds(*variants[i].algorithm) &&
                result.times[other].median() < fastest->median()) {
                fastest = &result.times[other];
            }
        }
        rows.push_back({variants[i]->id, std::string(name_of(variants[i].tuning.precision)),
                        duration_text(time.median()), duration_text(time.spread()),
                        ratio_text(time, *fastest)});
    }
    if (output.json) return;
    print_table(rows, output.results);
    output.results << fmt::format(
        "\nMedians over 16,384 mixed pairs; algorithms for any shapes get boxes and circles.\n"
        "An empty call takes {}, which is not subtracted.\n",
        duration_text(result.empty_loop.median()));
}

}  // namespace graze::cli
