#pragma once

#include <set>

#include "graze/algorithms/algorithm.hpp"
#include "graze/analysis/verdict.hpp"
#include "graze/broadphase/crowd/crowd.hpp"
#include "graze/classroom/slide.hpp"
#include "graze/io/source.hpp"
#include "graze/scene/scene.hpp"

namespace graze::classroom {

struct Quiz {
    std::string ask;
    std::string about;  ///< hit, relation, verdict, side, fewest-operations or fewest-tests.
    std::string answer;
    std::string why;
};

struct Task {
    std::string ask;
    std::string goal;  ///< wrong, missed, phantom, disagree, separate, touching or overlapping.
    std::optional<Vec> solution;  ///< A place for the selected shape's centre.
};

struct LessonCrowd {
    CrowdRecipe recipe;
    std::vector<broadphase::Method> methods;
};

struct LessonStep {
    std::string title;
    std::string text;
    Scene scene;
    std::size_t a = 0;                 ///< The selected shape,
    std::size_t b = 1;                 ///< and its partner.
    std::vector<Variant> variants;     ///< The first is the one that questions and tasks are about.
    std::set<std::string> overlays;    ///< map, construction, minkowski or times.
    std::optional<LessonCrowd> crowd;  ///< Shown in place of the scene.
    std::optional<Quiz> quiz;
    std::optional<Task> task;
    Slide slide = {};

    /// Otherwise it has a crowd, a picture of its own, or only words.
    bool has_a_scene() const { return !scene.bodies.empty(); }
    Pair pair() const { return scene.pair(a, b); }
    bool shows(const std::string& overlay) const { return overlays.contains(overlay); }
    /// A task to find a disagreement gets a map of that.
    std::optional<Variant> map_rival() const {
        const bool wanted = shows("map") && task && task->goal == "disagree" && variants.size() > 1;
        return wanted ? std::optional(variants[1]) : std::nullopt;
    }
};

struct Lesson {
    std::string title;
    int minutes = 5;
    std::vector<LessonStep> steps;  ///< Never empty.
    /// What links and commands may call a built-in lesson: its name, and then its numbers.
    std::vector<std::string> ids = {};

    /// The last, which is what an assignment is marked on. Null if it has none.
    const Exercise* exercise() const;
};

bool is_lesson(const Source& source);
/// Markdown or JSON. Throws InputError.
Lesson parse_lesson(Source source);

/// What to ask of students, for a teacher who has written nothing.
std::string usual_wording(const Exercise& exercise);
/// A lesson of one exercise, in Markdown.
std::string assignment_text(const std::string& title, const std::string& wording,
                            const Exercise& exercise);

/// A lesson's text as students may have it.
std::string without_solutions(std::string_view markdown);

/// A lesson file of one step in JSON, for a teacher to go on from. `says_hit` is its algorithm's
/// answer.
std::string lesson_text(const LessonStep& step, bool says_hit);

std::vector<std::string> choices_for(const LessonStep& step);
/// Each of the step's variants, judged on the pair. A script may throw InputError.
std::vector<Judgement> judgements_on(const LessonStep& step, const Pair& pair);
/// What the code says to the step's quiz, with the shapes as in `pair`.
std::string true_answer(const LessonStep& step, const Pair& pair,
                        std::span<const Judgement> judgements);
bool task_is_met(const LessonStep& step, const Pair& pair, std::span<const Judgement> judgements);

/// Stated answers that the code contradicts, and tasks that are already met or whose solution
/// fails.
std::vector<std::string> mistakes_in(const Lesson& lesson);

}  // namespace graze::classroom

namespace graze {}  // namespace graze
