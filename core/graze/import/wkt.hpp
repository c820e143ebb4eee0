#pragma once

#include "graze/import/input.hpp"

namespace graze {

bool looks_like_wkt(std::string_view text);

/// Any number of geometries, one after another. Throws InputError.
Input parse_wkt(const Source& source);

}  // namespace graze
