#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "graze/classroom/grading.hpp"
#include "graze/classroom/prose.hpp"
#include "graze/code/read/pins.hpp"

namespace graze::classroom {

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
    /// Graze's own, if the lesson has none that serves for this language.
    std::string starter_in(code::Language language) const;
    std::optional<std::string> solution_in(code::Language language) const;
    /// For the commonest of its faults that has one. Null if none has.
    const Hint* hint_for(const Grade& grade) const;
};

}  // namespace graze::classroom
