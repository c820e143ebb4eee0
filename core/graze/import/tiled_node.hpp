#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "graze/import/readers.hpp"
#include "graze/import/tile_numbers.hpp"

namespace graze {

/// A rectangle of a layer's tiles: the whole layer, or one chunk of an infinite map.
struct TileBlock {
    std::size_t offset = 0;
    Vec corner;  ///< In tiles, as is `size`.
    Vec size;
    /// Decodes its global ids, row by row. Call it only once `size` is known to be within the
    /// limit.
    std::function<TileNumbers(std::size_t count)> read;
};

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
    virtual bool is_hidden() const = 0;
    /// Of a tile in a collection of images. It is zero for any other.
    virtual Vec image_size() const = 0;
    /// Its custom properties, each with its value as text.
    virtual void each_property(
        const std::function<void(std::string_view name, std::string_view value)>& visit) const = 0;
    /// What a tileset says of single tiles. Old JSON files describe a tile in two places.
    virtual void each_tile(const std::function<void(double id, const TiledNode&)>& visit) const = 0;
    /// Of a tile layer.
    virtual std::vector<TileBlock> blocks() const = 0;
    /// Each child of this name, such as "tileset", "object" or "tileoffset".
    virtual void each(const char* name, const Visit& visit) const = 0;
    /// `kind` is group, objectgroup, imagelayer or tilelayer.
    virtual void each_layer(
        const std::function<void(std::string_view kind, const TiledNode&)>& visit) const = 0;
};

/// Passes the root of an XML or JSON file to `visit`. Throws InputError.
void visit_tiled_file(Source source, const TiledNode::Visit& visit);
void visit_tiled_json(const JsonNode& root, const TiledNode::Visit& visit);
Input read_tiled_map(const Source& source, const TiledNode& map, const ImportOptions& options);

inline Vec pair_of(const TiledNode& node, const char* x, const char* y, Vec fallback = {}) {
    return {node.number(x).value_or(fallback.x), node.number(y).value_or(fallback.y)};
}

}  // namespace graze
