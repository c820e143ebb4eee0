#pragma once

#include <string>
#include <vector>

#include "graze/code/run/engine.hpp"

namespace graze::code {

/// What is known before a function has been run.
struct Expectation {
    Wishes wishes;
    const Question* likely_question = nullptr;
    bool is_patient = false;
};

/// A function, with the plans that its names allow, and the names of those that could be meant.
struct Choice {
    Function function;
    std::vector<Plan> plans;
    std::vector<std::string> functions;
};

/// Finds the function that a file is about. Throws NotJudged, saying why none will do. `asked` is
/// the question that it is likely to answer, if there is one.
Choice choose_function(const Program& program, const Wishes& wishes, const Question* asked);

inline constexpr const char* adapter_advice =
    "Its adapter can say how to call it: `graze adapter FILE` prints one to edit.";

bool returns_something(const Program& program, const Function& function);
/// Why such a function cannot be judged, with no full stop.
std::string returns_nothing_text(const std::string& function, bool may_move_a_shape = false);

}  // namespace graze::code
