#include "graze/classroom/test_cases.hpp"

#include <map>
#include <utility>

#include "graze/analysis/hunt/shrink.hpp"
#include "graze/classroom/exercises.hpp"
#include "graze/classroom/grading.hpp"
#include "graze/code/write/test_file.hpp"
#include "graze/io/input_error.hpp"

namespace graze::classroom {

Job<std::string> tests_for(Variant variant, std::vector<Pair> found) {
    if (variant->asks().is_about_movers()) {
        throw InputError(
            "good movers differ, so a mover has no fixed answers to test; guard it with `graze "
            "grade box-tiles FILE`");
    }
    Job<std::shared_ptr<const Algorithm>> adapting = code::through_its_adapter(variant.algorithm);
    while (adapting.resume()) {
        co_yield Pause{};
    }
    variant.algorithm = adapting.finish();
    const Question& question = variant->asks();
    const PairTypes types{variant->types().value().a, variant->types().value().b};
    const Exam exam(types, variant->touching ? TouchRule::hit : TouchRule::miss, 1, question, 300);
    Job<Grade> marking = exam.mark(variant->id, variant);
    while (marking.resume()) {
        co_yield Pause{};
    }
    const Grade grade = marking.finish();

    std::vector<NamedPair> cases;
    const auto add = [&](std::string name, const Pair& pair) {
        const Pair received = variant.received(variant->needs_swap(pair) ? swapped(pair) : pair);
        if (question.has_one_answer(received)) cases.push_back({std::move(name), received});
    };
    for (const Pair& pair : found) add("Graze found it wrong here", pair);
    if (grade.error_example) add("Graze found that it fails here", *grade.error_example);
    for (const FaultGroup& fault : grade.faults)
        add("Graze found that it " + fault.kind, fault.example);

    // Of each placement, the plainest hit and the plainest miss.
    std::map<std::pair<std::string, bool>, std::pair<double, Pair>> plainest;
    for (const Case& exercise : exercises(types, 1, 300, question)) {
        const Pair pair = variant.received(exercise.pair);
        const bool hit = question.true_hit(pair, variant->touching);
        // A shape with no area is all border, which a strict test may take either way.
        const bool is_moot = !variant->touching && (has_collapsed(pair.a) || has_collapsed(pair.b));
        if (is_moot || !is_fair(pair, question) || !question.has_one_answer(pair)) continue;
        const std::pair entry{reading_cost(pair), pair};
        auto& kept =
            plainest.try_emplace({exercise.id.substr(0, exercise.id.rfind('-')), hit}, entry)
                .first->second;
        if (entry.first < kept.first) kept = entry;
    }
    for (const auto& [kind, entry] : plainest)
        add(kind.first + (kind.second ? ": they meet" : ": they do not meet"), entry.second);

    std::string text;
    while (!try_now([&] { text = test_file(variant, cases); })) {
        co_yield Pause{};
    }
    co_return text;
}

}  // namespace graze::classroom
