#include "graze/classroom/candidates.hpp"

#include <fmt/format.h>

#include <array>

#include "graze/classroom/grading.hpp"

namespace graze::classroom {
namespace {

Candidate in_brief(std::string function, const Grade& grade) {
    Candidate candidate{.function = std::move(function), .detail = grade.error};
    if (grade.types) {
        candidate.task =
            fmt::format("{} {}", code::pair_id(*grade.types), grade.question->words.id);
    }
    if (!grade.is_judged) return candidate;
    candidate.verdict = grade.passed()                     ? Candidate::Verdict::right
                        : grade.fails_only_on_edge_cases() ? Candidate::Verdict::edge_cases
                                                           : Candidate::Verdict::wrong;
    if (!grade.faults.empty()) candidate.detail = grade.faults.front().heading();
    return candidate;
}

}  // namespace

std::string_view Candidate::verdict_text() const {
    constexpr std::array texts{"right", "wrong on edge cases", "wrong", "not judged"};
    return texts.at(static_cast<std::size_t>(verdict));
}

Job<Candidate> try_candidate(Source source, code::Setting setting, std::string function) {
    setting.corrections = {.function = function};
    setting.types_are_a_guess = setting.question_is_a_guess = true;
    setting.adapter = {};
    Grade grade;
    try {
        Job<std::shared_ptr<const Algorithm>> loading = code::load_in_slices(source, setting);
        while (loading.resume()) {
            co_yield Pause{};
        }
        const Variant variant(loading.finish());
        const PairTypes types = variant->types().value();
        Exam exam({types.a, types.b}, TouchRule::either, 1, variant->asks());
        exam.shrinks_examples = false;
        Job<Grade> marking = exam.mark(source.name, variant, setting.access);
        while (marking.resume()) {
            co_yield Pause{};
        }
        grade = marking.finish();
    } catch (const InputError& error) {
        grade = grade_without_running(source.name, error);
    }
    co_return in_brief(std::move(function), grade);
}

}  // namespace graze::classroom
