#pragma once

#include "graze/import/input.hpp"
#include "graze/io/json_reader.hpp"

/// The readers that parse_whole() chooses from. They throw InputError.
namespace graze {

bool looks_like_wkt(std::string_view text);
/// Any number of geometries, one after another.
Input parse_wkt(const Source& source);

bool looks_like_xml(std::string_view text);
/// A Tiled map's objects and tile layers. Templates and tilesets are looked for beside the source.
Input parse_tiled_xml(const Source& source, const ImportOptions& options);
Input tiled_from_json(const JsonNode& map, const ImportOptions& options);

/// `root` is an object.
bool looks_like_ldtk(const JsonNode& root);
/// The IntGrid layers and entities of a project, or of one level's own file.
Input ldtk_from_json(const JsonNode& root, const ImportOptions& options);

bool looks_like_godot(std::string_view text);
/// The collision shapes of a Godot 4 text scene. A shape's layer is its body's class.
Input parse_godot(const Source& source, const ImportOptions& options);

}  // namespace graze
