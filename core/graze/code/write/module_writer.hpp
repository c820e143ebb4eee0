#pragma once

#include <string>

#include "graze/code/read/language.hpp"
#include "graze/code/write/syntax_tree.hpp"

namespace graze::codegen {

/// A whole file, after its opening comment.
std::string module_text(const Module& module, code::Language language);
/// As that language would write it.
std::string function_name(const std::string& snake_case, code::Language language);

}  // namespace graze::codegen
