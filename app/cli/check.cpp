#include <fmt/format.h>

#include "cli/common.hpp"
#include "graze/analysis/verdict.hpp"
#include "graze/analysis/wording.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::cli {
namespace {

JsonText result_json(const Variant& variant, const Judgement& judgement) {
    const Answer& answer = judgement.answer;
    JsonText result = JsonText::object();
    result.add("hit", answer.hit).add("verdict", name_of(judgement.verdict));
    result.add("marginal", judgement.marginal);
    if (variant->swept) result.add("toi", answer.time);
    if (answer.side) result.add("side", name_of(*answer.side));
    if (answer.distance) result.add("distance", *answer.distance);
    if (answer.depth) result.add("depth", *answer.depth);
    if (answer.point_a) result.add("point_a", *answer.point_a);
    if (answer.point_b) result.add("point_b", *answer.point_b);
    if (answer.normal) result.add("normal", *answer.normal);
    return result;
}

void print_json(const FoundCase& example, std::span<const Variant> variants, std::ostream& out) {
    JsonText results = JsonText::object();
    for (const Variant& variant : variants) {
        if (!variant->fits(example.pair)) continue;
        results.add(variant->id, result_json(variant, judge(variant, example.pair)));
    }
    JsonText line = JsonText::object();
    line.add("id", example.id).add("exact", exact_json(example.pair)).add("results", results);
    if (const auto& shapes = example.shapes)
        line.add("shapes", JsonText::array().push(shapes->first).push(shapes->second));
    out << line.text() << '\n';
}

void print_for_people(const FoundCase& example, std::span<const Variant> variants,
                      std::ostream& out) {
    const Contact contact = contact_of(example.pair.a, example.pair.b);
    out << fmt::format("{}: {}, {}, {} to {}\n", printable(example.id), name_of(contact.relation),
                       measure_text(contact), brief_text(contact.point_a),
                       brief_text(contact.point_b));
    if (example.pair.motion) out << "  " << impact_text(example.pair) << '\n';
    if (const auto note = rounding_note(example.pair)) out << "  " << *note << '\n';
    std::vector<std::vector<std::string>> rows;
    for (const Variant& variant : variants) {
        if (!variant->fits(example.pair)) continue;
        const Judgement judgement = judge(variant, example.pair);
        rows.push_back(
            {"", variant->id, judgement.answer.hit ? "hit" : "no", verdict_text(judgement)});
        if (judgement.answer.time)
            rows.back().push_back("t = " + brief_text(*judgement.answer.time));
    }
    print_table(rows, out);
}

}  // namespace

void run_check(const CheckOptions& options, const Output& output) {
    const std::vector<Variant> variants = options.choice.variants();
    std::size_t checked = 0;
    for_each_case(read_with_warnings(options.file, output), options.file, options.within,
                  [&](const FoundCase& example) {
                      ++checked;
                      (output.json ? print_json : print_for_people)(example, variants,
                                                                    output.results);
                  });
    if (checked == 0 && !output.json) output.results << "No pair to check.\n";
}

}  // namespace graze::cli
