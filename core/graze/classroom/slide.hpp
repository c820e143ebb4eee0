// What a step of a lesson says and asks, beyond its scene.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "graze/classroom/grading.hpp"
#include "graze/classroom/live_picture.hpp"
#include "graze/code/read/pins.hpp"

namespace graze::classroom {

/// With a teacher's own choices, or a number.
struct OwnQuestion {
    Prose ask;
    std::vector<std::string> choices;  ///< Empty if the answer is a number.
    std::string answer;
    double within = 0;
    Prose why;
    std::optional<std::size_t> check;  ///< An expression that must give the answer.

    bool is_right(const std::string& guess) const;
};

/// Something to do in the picture.
struct PictureTask {
    Prose ask;
    std::size_t done = 0;         ///< The expression that says so.
    std::optional<Vec> solution;  ///< A place for the first handle.
};

/// A function for the reader to write. An assignment is a lesson that has one.
struct Exercise {
    struct Hint {
        std::string cue;  ///< Part of the kind of a fault. Empty fits any.
        Prose text;
    };

    PairTypes types;
    const Question* question = &questions::overlap();
    TouchRule touching = TouchRule::either;
    /// By a language's id, or "plain".
    std::map<std::string, std::string> starters;
    std::map<std::string, std::string> solutions;
    std::vector<Hint> hints;

    /// Why no function could do it, if none could.
    std::optional<std::string> problem() const;
    code::Pins pins() const;
    /// What its fields mean, as the starter in this language tells a student.
    code::Pins conventions_in(code::Language language) const;
    Exam exam() const;
    /// Graze's own, if the lesson has none for this language.
    std::string starter_in(code::Language language) const;
    std::optional<std::string> solution_in(code::Language language) const;
    /// For the commonest of its faults that has one. Null if none has.
    const Hint* hint_for(const Grade& grade) const;
};

struct Slide {
    Prose text;
    PictureCode picture;  ///< It may have expressions alone.
    std::optional<OwnQuestion> question;
    std::optional<PictureTask> task;
    std::optional<Exercise> exercise;

    bool has_a_picture() const { return !picture.lua.empty(); }
};

/// With each listing translated.
Prose in_language(Prose prose, code::Language language);

}  // namespace graze::classroom
