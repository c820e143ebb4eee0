// A lesson's code is written once, in a plain part of JavaScript that has types on its parameters.
// docs/lessons.md says what it may hold.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "graze/code/write/syntax_tree.hpp"

namespace graze::writing {

struct PlainCode {
    /// Functions, or a few lines from one, with their comments and blank lines.
    std::vector<Statement> statements;
    std::set<std::string> types;  ///< Of its parameters and results.
    std::set<std::string> intrinsics;
};

/// Throws InputError, which names the line, for anything that is not plain.
PlainCode read_plain_code(std::string_view text);

}  // namespace graze::writing
