#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "graze/io/json_reader.hpp"

namespace graze {

/// An element of a Tiled file. XML and JSON hold the same things, and this hides how.
class TiledNode {
public:
    using Visit = std::function<void(const TiledNode&)>;

    virtual ~TiledNode() = default;
    virtual std::size_t offset() const = 0;
    virtual std::optional<double> number(const char* name) const = 0;
    virtual std::optional<std::string> text(const char* name) const = 0;
    /// Whether it is marked as an ellipse, a point, a polygon and so on.
    virtual bool is(const char* form) const = 0;
    virtual std::vector<Vec> points(const char* form) const = 0;
    /// Each child of this name: "tileset", "object" or "tileoffset".
    virtual void each(const char* name, const Visit& visit) const = 0;
    /// `kind` is group, objectgroup, imagelayer or tilelayer.
    virtual void each_layer(
        const std::function<void(std::string_view kind, const TiledNode&)>& visit) const = 0;
};

/// Passes the root of an XML or JSON file to `visit`. Throws InputError.
void visit_tiled_file(Source source, const TiledNode::Visit& visit);
/// The root must be a <map> if `must_be_map` is set.
void visit_tiled_xml(const Source& source, bool must_be_map, const TiledNode::Visit& visit);
void visit_tiled_json(const JsonNode& root, const TiledNode::Visit& visit);

/// As trees, a large map's objects would take gigabytes, and its tile numbers run to millions.
inline JsonOptions tiled_json_options() {
    return {.lazy_key = "objects", .ignored_key = "data"};
}

}  // namespace graze
