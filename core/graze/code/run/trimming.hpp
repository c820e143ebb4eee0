#pragma once

#include <string>

#include "graze/code/read/language.hpp"

namespace graze::script {

/// C# or Java with only what the function called `root` needs. A game's class also has members that
/// need its engine, such as Unity's Update(). They are blanked, so that lines keep their numbers.
std::string trimmed_to(const std::string& root, const std::string& text, code::Language language);

}  // namespace graze::script
