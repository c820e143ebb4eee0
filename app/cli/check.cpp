#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <string>
#include <vector>

#include "cli/common.hpp"
#include "graze/analysis/wording.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::cli {
namespace {

struct Judged {
    const Variant& variant;
    Judgement judgement;
};

void print_json(const FoundCase& example, const std::vector<Judged>& all, std::ostream& out) {
    JsonText results = JsonText::object();
    for (const auto& [variant, judgement] : all)
        results.add(variant->id, result_json(variant->asks(), judgement));
    JsonText line = JsonText::object();
    line.add("id", example.id).add("exact", exact_json(example.pair)).add("results", results);
    if (const auto& shapes = example.shapes)
        line.add("shapes", JsonText::array().push(shapes->first).push(shapes->second));
    out << line.text() << '\n';
}

void print_for_people(const FoundCase& example, const std::vector<Judged>& all, std::ostream& out) {
    const Pair& pair = example.pair;
    const Contact contact = contact_of(pair.a, pair.b);
    out << fmt::format("{}: {}, {}, {} to {}\n", printable(example.id), name_of(contact.relation),
                       measure_text(contact), brief_text(contact.point_a),
                       brief_text(contact.point_b));
    if (pair.motion) out << "  " << impact_text(pair) << '\n';
    if (const auto note = rounding_note(pair)) out << "  " << *note << '\n';
    for (const Question* question : questions::all()) {
        std::vector<std::vector<std::string>> rows;
        for (const auto& [variant, judgement] : all) {
            if (&variant->asks() == question) {
                rows.push_back({"", "", variant->id, question->brief(judgement.answer),
                                verdict_text(variant, pair, judgement)});
            }
        }
        if (rows.empty()) continue;
        out << fmt::format("  {} (referee: {})\n", question->words.title,
                           referee_text(*question, pair));
        print_table(rows, out);
    }
}

/// The question that all the variants answer, if there is one.
const Question* common_question(const std::vector<Variant>& variants) {
    const Question* first = &variants.front()->asks();
    return std::all_of(variants.begin(), variants.end(),
                       [first](const Variant& v) { return &v->asks() == first; })
               ? first
               : nullptr;
}

}  // namespace

int run_check(const CheckOptions& options, const Output& output) {
    const std::vector<Variant> variants = options.choice.variants();
    Judge judge(output);
    std::size_t checked = 0;
    std::size_t answers = 0;
    bool any_wrong = false;
    for_each_case(read_with_warnings(options.file, output), options.file, options.within,
                  common_question(variants), [&](const FoundCase& example) {
                      std::vector<Judged> all;
                      for (const Variant& variant : variants) {
                          if (!variant->fits(example.pair)) continue;
                          all.push_back({variant, judge(variant, example)});
                          any_wrong = any_wrong || all.back().judgement.at_fault();
                      }
                      ++checked;
                      answers += all.size();
                      (output.json ? print_json : print_for_people)(example, all, output.results);
                  });
    if (checked == 0 && !output.json) output.results << "No pair to check.\n";
    if (checked > 0 && answers == 0) {
        const Question& asked = variants.front()->asks();
        const std::string message =
            options.choice.ids.empty()
                ? fmt::format("{}: the {} question needs a pair with {}", printable(options.file),
                              asked.words.id, asked.words.needs)
                : no_fit_message(options.file, *variants.front().algorithm);
        // A guard that judged nothing must not pass.
        if (options.fail_on_wrong) throw InputError(message);
        output.messages << "graze: warning: " << message << '\n';
    }
    return options.fail_on_wrong && any_wrong ? 1 : 0;
}

}  // namespace graze::cli
