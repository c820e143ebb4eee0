#pragma once

#include <string_view>

namespace graze::code {

/// At least as many steps as Lua can take to search the text for the pattern. No hook interrupts
/// a search, so its cost must be known beforehand.
double most_steps_to_match(std::string_view text, std::string_view pattern);

}  // namespace graze::code
