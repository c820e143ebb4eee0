#include "session/subject.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "graze/analysis/verdict.hpp"

namespace graze {
namespace {

/// The user's choice if it fits; else the last stand-in, so that a drag does not keep changing it;
/// else one that is wrong here, or can be.
std::size_t variant_to_show(const Subject& subject, const std::string& chosen,
                            const std::string& stand_in) {
    const std::vector<Variant>& variants = subject.variants;
    const std::array<std::function<bool(const Variant&)>, 4> wishes{
        [&](const Variant& variant) { return variant->id == chosen; },
        [&](const Variant& variant) { return variant->id == stand_in; },
        [&](const Variant& variant) {
            return !variant->is_foreign() && judge(variant, subject.pair).at_fault();
        },
        [](const Variant& variant) { return variant->status == Status::flawed; }};
    for (const auto& wish : wishes) {
        const auto found = std::ranges::find_if(variants, wish);
        if (found != variants.end()) return static_cast<std::size_t>(found - variants.begin());
    }
    return 0;
}

/// The step's own pair and algorithms, unless edits have made them unfit for each other.
std::optional<Subject> lesson_subject(const classroom::LessonStep& step, const Scene& scene,
                                      const std::shared_ptr<const Algorithm>& attempt) {
    if (!step.has_a_scene() || scene.bodies.size() <= max(step.a, step.b)) return std::nullopt;
    if (const std::optional<classroom::Exercise>& exercise = step.exercise) {
        Subject subject{{step.a, step.b}, scene.pair(step.a, step.b), exercise->question};
        if (attempt && attempt->fits(subject.pair)) subject.variants.emplace_back(attempt);
        return exercise->question->accepts(subject.pair) ? std::optional(subject) : std::nullopt;
    }
    Subject subject{{step.a, step.b}, scene.pair(step.a, step.b), &step.variants.front()->asks()};
    subject.variants = step.variants;
    const bool fits = std::ranges::all_of(
        step.variants, [&](const Variant& variant) { return variant->fits(subject.pair); });
    return fits ? std::optional(subject) : std::nullopt;
}

/// Without its algorithms.
std::optional<Subject> scene_subject(const Workbench& bench, Neighbours& neighbours,
                                     const Question& question, FrameClock clock) {
    const std::optional<ActivePair> active = active_pair(bench, question, neighbours);
    if (!active) return std::nullopt;
    Subject subject{*active, pair_for(bench, *active, question, neighbours), &question};
    if (!question.accepts(subject.pair)) {
        subject.unfit = std::exchange(subject.question, &questions::overlap());
    } else if (const std::optional<ContactFrame> frame =
                   clock.is_one_step() ? std::nullopt : frame_of_contact(subject.pair, clock)) {
        subject.frame = {frame->number, std::exchange(subject.pair, frame->step)};
    }
    return subject;
}

}  // namespace

void SubjectFinder::update(std::optional<Subject>& subject, const Workbench& bench,
                           Neighbours& neighbours, const SubjectQuery& query) {
    Key key{bench.document.revision(), bench.selected, bench.pinned, bench.lineup, query};
    if (key == key_) return;
    key_ = std::move(key);
    neighbours.update(bench.document);
    subject.reset();
    if (query.step != nullptr) {
        subject = lesson_subject(*query.step, bench.scene(), query.attempt);
    } else if (query.question != nullptr) {
        subject = scene_subject(bench, neighbours, *query.question, query.clock);
    }
    if (!subject) return;
    subject->exact = subject->question->exact_answer(subject->pair);
    if (query.step != nullptr) return;

    subject->variants = bench.lineup.fitting(subject->pair, *subject->question);
    std::string& stand_in = stand_ins_[subject->question];
    subject->chosen = variant_to_show(*subject, bench.lineup.chosen, stand_in);
    if (!subject->variants.empty()) stand_in = subject->variant()->id;
}

}  // namespace graze
