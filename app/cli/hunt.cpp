#include <fmt/format.h>

#include "cli/common.hpp"
#include "graze/analysis/hunt/hunt.hpp"
#include "graze/analysis/wording.hpp"
#include "graze/code/run/program.hpp"
#include "graze/scene/shape_json.hpp"
#include "graze/text/format.hpp"

namespace graze::cli {

void run_hunt(const HuntCommandOptions& options, const Output& output) {
    const Variant variant = options.choice.variant(options.id);
    if (!options.level.empty()) return hunt_in_level(variant, options, output);
    const Question& question = variant->asks();
    const HuntResult result = hunt(variant, {.seed = options.seed}).finish();
    if (!result.is_judged) throw code::NotJudged(result.error);
    if (!result.remark.empty()) output.warn(result.remark);
    if (result.error.empty())
        (output.json ? output.messages : output.results) << summary_of(variant, result) << '\n';
    if (!result.example) return;

    const Pair& pair = *result.example;
    JsonText line = json_of(Case{fmt::format("{} seed {}", variant->id, options.seed), pair,
                                 asked_in_a_case(question)});
    if (!result.error.empty())
        throw InputError(fmt::format("{}\nIt failed on this case:\n{}", result.error, line.text()));
    line.add("marginal", result.judgement.marginal);
    if (output.json) {
        line.add("verdict", name_of(result.judgement.verdict))
            .add("edge_case", !result.edge_case.empty())
            .add("wrong", names_json(result.judgement.wrong))
            .add("tried", result.tried);
        return output.print(with_reading(line.add("exact", exact_json(pair, question)), variant));
    }
    const auto shape_text = [](const Shape& shape) {
        return fmt::format("{} {}", noun_for(type_of(shape)), brief_text(shape));
    };
    const auto motion_text = [](bool moves, Vec by) {
        return moves ? ", moving by " + brief_text(by) : "";
    };
    print_table(
        {{"a", shape_text(pair.a) + motion_text(pair.motion.has_value(), velocities_of(pair).a)},
         {"b", shape_text(pair.b) + motion_text(pair.motion_b.has_value(), velocities_of(pair).b)},
         {"referee", referee_text(question, pair) + ". " + question.headline(pair).detail},
         {"algorithm", fmt::format("{}: {}", question.brief(result.judgement.answer),
                                   verdict_text(variant, pair, result.judgement))},
         {"as a case", line.text()}},
        output.results);
}

}  // namespace graze::cli
