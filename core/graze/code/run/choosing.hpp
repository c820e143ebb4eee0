#pragma once

#include <memory>
#include <string>
#include <vector>

#include "graze/code/run/engine.hpp"

namespace graze::script {

/// A function, with the plans that its names allow, and the names of those that could be meant.
struct Choice {
    Entry entry;
    std::vector<std::string> functions;
};

/// Finds the function that a file is about. Throws NotJudged, saying why none will do. `asked` is
/// the question that it is likely to answer, if there is one.
Choice choose_function(const std::shared_ptr<const Program>& program, const code::Wishes& wishes,
                       const Question* asked);

bool returns_something(const Program& program, const code::Function& function);
/// Why such a function cannot be judged, with no full stop.
std::string returns_nothing_text(const std::string& function);

}  // namespace graze::script
