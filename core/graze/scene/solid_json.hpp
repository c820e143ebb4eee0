#pragma once

#include <optional>
#include <string>
#include <variant>

#include "graze/geometry/solid.hpp"
#include "graze/text/json_writer.hpp"

namespace graze {

struct JsonNode;

/// These throw InputError. A concave polygon is read as an outline.
Shape solid_from(const JsonNode& node, ShapeType type);
std::optional<Vec> one_way_from(const JsonNode& node);

/// An outline, or a polygon if it is convex and has no hole. Otherwise, why it can be neither.
std::variant<Shape, std::string> area_within(Rings rings);
/// Why a grid may not be in a scene, if it may not.
std::optional<std::string> problem_with(const Tiles& tiles);

/// Adds the solid's keys, other than its type, to `object`.
JsonText solid_json(const Shape& solid, JsonText object);
/// Such as "40 × 12 tiles".
std::string solid_in_brief(const Shape& solid);

}  // namespace graze
