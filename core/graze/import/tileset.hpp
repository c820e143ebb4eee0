#pragma once

#include <deque>
#include <filesystem>
#include <map>

#include "graze/import/tiled_object.hpp"

namespace graze {

/// What a tileset says about one of its tiles.
struct TileDefinition {
    Vec size;  ///< Zero unless it has an image of its own.
    CollisionMarks marks;
    std::vector<TiledObject> shapes;
    bool lacks_shapes = false;  ///< Some were made from templates, which are not followed.

    /// Empty if nothing says.
    std::optional<bool> collides() const;
};

struct Tileset {
    std::string alignment;  ///< Of tile objects.
    Vec tile_size;
    Vec offset;
    std::optional<double> count;  ///< Of the tiles that are cut from one image.
    bool fills_cells = false;     ///< Its tiles are scaled to the map's grid.
    bool keeps_aspect = false;
    std::map<double, TileDefinition> tiles;
    std::string problem;  ///< Why its file could not be read.
};

/// What a global id stands for.
struct TileUse {
    const Tileset* tileset = nullptr;  ///< Null if no tileset has it.
    const TileDefinition* definition = nullptr;
    std::uint32_t flips = 0;

    bool operator==(const TileUse&) const = default;
    std::optional<bool> collides() const;
    /// Of its image. `cell` serves if that is unknown.
    Vec size(Vec cell) const;
    bool swaps_axes() const;
    /// The tileset's offset, which grows with the tile.
    Vec scaled_offset(Vec drawn_size, Vec cell) const;
    /// From its image's own frame to the image as drawn: scaled to `drawn_size`, flipped, and moved
    /// by the tileset's offset. The origin is the top left corner.
    LocalFrame drawn_at(Vec drawn_size, Vec cell) const;
    /// Its own collision shapes. `image` is the placement of its image's frame.
    std::vector<Piece> shapes(const LocalFrame& image, SceneBuilder& builder) const;
    /// Warns if its tileset is missing, or has no such tile.
    void check(SceneBuilder& builder) const;
};

/// The tilesets of a map or a template, by their first global ids.
class Tilesets {
public:
    void add(double first_id, const Tileset& tileset) { by_first_id_[first_id] = &tileset; }
    TileUse operator[](std::uint32_t global_id) const;

private:
    std::map<double, const Tileset*> by_first_id_;
};

/// Reads and keeps the tilesets and templates of one map, each file once.
class TiledLibrary {
public:
    struct Template {
        TiledObject object;
        std::optional<TileUse> tile;
        std::string problem;  ///< Why its file could not be read.
    };

    explicit TiledLibrary(std::filesystem::path folder) : folder_(std::move(folder)) {}

    Tilesets tilesets_of(const TiledNode& map) { return tilesets_of(map, folder_); }
    const Template& template_named(const std::string& file);

private:
    Tilesets tilesets_of(const TiledNode& owner, const std::filesystem::path& folder);
    const Tileset& outside_tileset(const std::filesystem::path& folder, const std::string& file);

    std::filesystem::path folder_;
    std::deque<Tileset> embedded_;
    std::map<std::string, Tileset> outside_;
    std::map<std::string, Template> templates_;
};

/// The tile that an object shows, if it shows one.
std::optional<TileUse> tile_shown_by(const TiledNode& object, const Tilesets& tilesets);

}  // namespace graze
