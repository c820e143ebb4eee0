// A lesson's plain code, in the reader's language.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "graze/classroom/prose.hpp"
#include "graze/code/read/language.hpp"
#include "graze/code/read/pins.hpp"

namespace graze::classroom {

/// Why it cannot be translated, if it cannot.
std::optional<std::string> problem_with_plain_code(std::string_view plain);

/// With each plain listing translated. One that cannot be stays as it is written.
Prose in_language(Prose prose, code::Language language);

/// A whole file that runs, with the types or imports that it needs, and a pin line. Throws
/// InputError if it cannot be translated.
std::string program_in(code::Language language, std::string_view plain, code::Pins pins);

}  // namespace graze::classroom
