#pragma once

#include "graze/import/input.hpp"
#include "graze/io/json_reader.hpp"

namespace graze {

bool looks_like_xml(std::string_view text);

/// A Tiled map's objects. Templates and tilesets are looked for beside the source. These throw
/// InputError.
Input parse_tiled_xml(const Source& source);
Input tiled_from_json(const JsonNode& map);

}  // namespace graze
