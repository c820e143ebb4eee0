#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graze/geometry/fields.hpp"

namespace graze {

struct JsonNode;
struct Source;

/// A key of the user's own in a scene or a shape. Graze does not read it, and saves it as it was.
struct OwnKey {
    std::string name;    ///< In lower case.
    std::string member;  ///< The key and its value, as the file spells them.
    bool operator==(const OwnKey&) const = default;
};

/// Whether a shape of this type is described by a key of this name, in lower case.
bool is_key_of(ShapeType type, std::string_view name);

/// `member` belongs to an object.
OwnKey own_key_from(const JsonNode& member);

/// What this scene file holds that a saved scene would not, such as "comments".
std::optional<std::string> lost_by_saving(Source scene_file);

}  // namespace graze
