#pragma once

#include "graze/import/input.hpp"

namespace graze {

bool looks_like_numbers(std::string_view text);

/// Bare numbers. Labels and type names decide what they can. Where four numbers are left open,
/// the readings given settle them in turn, and the last serves for all the rest. Throws
/// AmbiguousNumbers if none is given, and InputError.
Input parse_numbers(const Source& source, std::span<const Reading> readings);

}  // namespace graze
