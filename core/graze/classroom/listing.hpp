// A lesson's code is written once, in a plain part of JavaScript that has types on its parameters,
// and is shown in the reader's language line for line. docs/lessons.md says what it may hold.
#pragma once

#include <string>
#include <string_view>

#include "graze/code/read/language.hpp"
#include "graze/code/read/pins.hpp"

namespace graze::classroom {

std::string listing_in(code::Language language, std::string_view plain);

/// The same as a whole file that runs: after a pin line, and the types or imports that it needs.
std::string program_in(code::Language language, std::string_view plain, code::Pins pins);

}  // namespace graze::classroom
