#pragma once

#include "graze/text/json_writer.hpp"

namespace graze {

struct JsonNode;

/// These throw InputError. A concave polygon is read as an outline.
Shape shape_from(const JsonNode& node);
Vec vec_from(const JsonNode& node);
std::optional<Vec> one_way_from(const JsonNode& node);

/// Why a shape may not be in a scene, if it may not.
std::optional<std::string> problem_with(const Shape& shape);
std::optional<std::string> problem_with(const Tiles& tiles);

/// Adds the shape's keys to `object`.
JsonText json_of(const Shape& shape, JsonText object = JsonText::object());

/// The numbers alone, such as "(0, 0)-(4, 2)".
std::string brief_text(const Shape& shape);

}  // namespace graze
