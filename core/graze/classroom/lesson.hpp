// A lesson, whichever format it was read from.
#pragma once

#include <set>

#include "graze/algorithms/algorithm.hpp"
#include "graze/analysis/verdict.hpp"
#include "graze/broadphase/crowd/crowd.hpp"
#include "graze/classroom/lesson_exercise.hpp"
#include "graze/classroom/live_picture.hpp"
#include "graze/io/source.hpp"
#include "graze/scene/scene.hpp"

namespace graze::classroom {

/// A question for the reader.
struct Quiz {
    Prose ask;
    std::vector<std::string> choices;  ///< Empty if the answer is a number.
    std::string answer;
    double within = 0;
    Prose why;
    /// For one that the step's algorithms answer: hit, relation, verdict, side, fewest-operations
    /// or fewest-tests. Empty for a teacher's own.
    std::string about;
    std::optional<std::size_t> check;  ///< An expression of the picture that must give the answer.

    bool is_right(const std::string& guess) const;
};

/// Something for the reader to bring about, by dragging.
struct Task {
    Prose ask;
    /// In a scene: wrong, missed, phantom, disagree, separate, touching or overlapping.
    std::string goal;
    std::optional<std::size_t> done;  ///< In a picture: the expression that says so.
    std::optional<Vec> solution;  ///< A place for the selected shape's centre, or the first handle.
};

struct LessonCrowd {
    CrowdRecipe recipe;
    std::vector<broadphase::Method> methods;
};

/// It shows a scene, a crowd, a picture, or only words.
struct LessonStep {
    std::string title;
    Prose words;
    Scene scene;
    std::size_t a = 0;               ///< The selected shape,
    std::size_t b = 1;               ///< and its partner.
    std::vector<Variant> variants;   ///< The first is the one that questions and tasks are about.
    std::set<std::string> overlays;  ///< map, construction, minkowski or times.
    std::optional<LessonCrowd> crowd;
    PictureCode picture;  ///< It may have expressions alone.
    std::vector<Quiz> quizzes;
    std::vector<Task> tasks;
    std::optional<Exercise> exercise;

    bool has_a_scene() const { return !scene.bodies.empty(); }
    bool has_a_picture() const { return !picture.lua.empty(); }
    Pair pair() const { return scene.pair(a, b); }
    bool shows(const std::string& overlay) const { return overlays.contains(overlay); }
    /// A task to find a disagreement gets a map of that.
    std::optional<Variant> map_rival() const;
};

struct Lesson {
    std::string title;
    int minutes = 5;
    std::vector<LessonStep> steps;  ///< Never empty.
    /// What links and commands may call a built-in lesson: its name, and then its numbers.
    std::vector<std::string> ids = {};
    std::vector<std::string> warnings = {};  ///< Of what was left out when it was read.

    /// The last, which is what an assignment is marked on. Null if it has none.
    const Exercise* exercise() const;
};

bool is_lesson(const Source& source);
/// Markdown, or the JSON of formats 1 and 2. Throws InputError.
Lesson parse_lesson(Source source);

/// What to ask of students, for a teacher who has written nothing.
std::string usual_wording(const Exercise& exercise);
/// A lesson of one exercise.
std::string assignment_text(const std::string& title, const std::string& wording,
                            const Exercise& exercise);
/// A lesson of one step, with this one's scene, first algorithm and overlays, for a teacher to go
/// on from. `says_hit` is that algorithm's answer. Throws InputError.
std::string new_lesson_text(const LessonStep& step, bool says_hit);
/// A lesson's text as students may have it.
std::string without_solutions(std::string_view markdown);

/// Each of the step's variants, judged on the pair. A script may throw InputError.
std::vector<Judgement> judgements_on(const LessonStep& step, const Pair& pair);
/// What the code says to a quiz that is `about` something, with the shapes as in `pair`.
std::string true_answer(const LessonStep& step, const Quiz& quiz, const Pair& pair,
                        std::span<const Judgement> judgements);
/// For a task that has a `goal`.
bool task_is_met(const LessonStep& step, const Task& task, const Pair& pair,
                 std::span<const Judgement> judgements);

/// Stated answers that the code contradicts, tasks that are already met or whose solution fails,
/// and plain code that cannot be translated.
std::vector<std::string> mistakes_in(const Lesson& lesson);

}  // namespace graze::classroom
