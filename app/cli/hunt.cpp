#include "graze/hunt/hunt.hpp"

#include <fmt/format.h>

#include "cli/common.hpp"
#include "graze/analysis/wording.hpp"
#include "graze/scene/shape_json.hpp"

namespace graze::cli {

void run_hunt(const HuntCommandOptions& options, const Output& output) {
    const Variant variant = options.choice.variant(options.id);
    const HuntResult result = hunt(variant, {.seed = options.seed});
    (output.json ? output.messages : output.results) << summary_of(result) << '\n';
    if (!result.example) return;

    const Pair& pair = *result.example;
    JsonText line = json_of(Case{fmt::format("{} seed {}", variant->id, options.seed), pair});
    line.add("marginal", result.judgement.marginal);
    if (output.json) {
        line.add("verdict", name_of(result.judgement.verdict)).add("tried", result.tried);
        output.results << line.add("exact", exact_json(pair)).text() << '\n';
        return;
    }
    const Contact contact = contact_of(pair.a, pair.b);
    print_table({{"a", fmt::format("{} {}", name_of(kind_of(pair.a)), brief_text(pair.a))},
                 {"b", fmt::format("{} {}", name_of(kind_of(pair.b)), brief_text(pair.b))},
                 {"referee", variant->swept ? impact_text(pair)
                                            : fmt::format("{}, {}", name_of(contact.relation),
                                                          measure_text(contact))},
                 {"algorithm", fmt::format("{}, {}", result.judgement.answer.hit ? "hit" : "no",
                                           verdict_text(result.judgement))},
                 {"as a case", line.text()}},
                output.results);
}

}  // namespace graze::cli
