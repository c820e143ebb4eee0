#include "graze/classroom/test_cases.hpp"

#include <map>
#include <utility>

#include "graze/analysis/hunt/shrink.hpp"
#include "graze/classroom/exercises.hpp"
#include "graze/classroom/grading.hpp"
#include "graze/code/write/test_file.hpp"
#include "graze/io/input_error.hpp"
#include "graze/questions/bounce_faults.hpp"

namespace graze::classroom {

/// A test of a bounce goes by the velocities and the nearest normal alone. So it leaves out shapes
/// that are about to meet, and where the function is right in some other way, as by a push.
static bool suits_a_test(const Variant& variant, const Pair& pair, const Reply& reply) {
    const Question& question = variant->asks();
    if (!question.is_a_bounce()) return question.has_one_answer(pair);
    const Contact contact = contact_of(pair.a, pair.b);
    if (!reply.answer || judge(variant, pair, *reply.answer).at_fault()) return true;
    if (contact.depth == 0) return !question.exact_answer(pair).hit;
    const Velocities<double> after = velocities_after(*reply.answer, velocities_of(pair));
    return dot(after.a - after.b, contact.normal) <= 1e-3;
}

/// Of each placement, the plainest hit and the plainest miss.
static auto plainest_cases(const Variant& variant, PairTypes types) {
    const Question& question = variant->asks();
    std::map<std::pair<std::string, bool>, std::pair<double, Pair>> plainest;
    for (const Case& exercise : exercises(types, 1, 300, question)) {
        const Pair pair = variant.received(
            question.is_a_bounce() ? posed_for(variant->habits, exercise.pair) : exercise.pair);
        const bool hit = question.true_hit(pair, variant->touching);
        // A shape with no area is all border, which a strict test may take either way.
        const bool is_moot = !variant->touching && (has_collapsed(pair.a) || has_collapsed(pair.b));
        if (is_moot || !is_fair(pair, question) ||
            !(question.has_one_answer(pair) || question.is_a_bounce()))
            continue;
        const std::pair entry{reading_cost(pair), pair};
        std::string kind = exercise.id.substr(0, exercise.id.rfind('-'));
        const Situations situations(pair, question);
        for (const Situation place :
             {Situation::corner, Situation::upright_face, Situation::level_face}) {
            if (question.is_a_bounce() && situations.has(place))
                kind += ' ' + circumstance(place, hit, types);
        }
        auto& kept = plainest.try_emplace({kind, hit}, entry).first->second;
        if (entry.first < kept.first) kept = entry;
    }
    return plainest;
}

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
        cases.push_back({std::move(name), received});
    };
    for (const Pair& pair : found) add("Graze found it wrong here", pair);
    if (grade.error_example) add("Graze found that it fails here", *grade.error_example);
    for (const FaultGroup& fault : grade.faults)
        add("Graze found that it " + (fault.deed.empty() ? fault.kind : fault.deed), fault.example);

    for (const auto& [kind, entry] : plainest_cases(variant, types))
        add(kind.first + (kind.second ? ": they meet" : ": they do not meet"), entry.second);

    std::string text;
    const auto write = [&] {
        std::vector<Pair> pairs;
        pairs.reserve(cases.size());
        for (const NamedPair& example : cases) pairs.push_back(example.pair);
        const std::vector<Reply> replies =
            question.is_a_bounce() ? variant.answer_all(pairs) : std::vector<Reply>(pairs.size());
        std::vector<NamedPair> suitable;
        for (std::size_t i = 0; i < cases.size(); ++i) {
            if (suits_a_test(variant, pairs[i], replies[i])) suitable.push_back(cases[i]);
        }
        text = test_file(variant, suitable);
    };
    while (!try_now(write)) {
        co_yield Pause{};
    }
    co_return text;
}

}  // namespace graze::classroom
