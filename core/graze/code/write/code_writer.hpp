// Spells the syntax tree in a language.
#pragma once

#include <string>
#include <vector>

#include "graze/code/write/spelling.hpp"
#include "graze/code/write/syntax_tree.hpp"

namespace graze::writing {

/// A whole file, after its opening comment. The language must have exports.
std::string module_text(const Module& module, code::Language language);
/// A line for each statement, as a student would write it.
std::string statements_text(const std::vector<Statement>& statements, code::Language language);

}  // namespace graze::writing
