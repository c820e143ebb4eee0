#pragma once

#include <optional>
#include <string_view>

namespace graze::code {

/// Whether a message or a name, such as "No collision" or `isTouching`, says that shapes meet.
/// Nothing if its words are not known.
std::optional<bool> says_they_meet(std::string_view text);

}  // namespace graze::code
