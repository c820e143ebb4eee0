#include "graze/import/tile_layer.hpp"
#include "graze/text/escape.hpp"

namespace graze {
namespace {

/// How far along a tile object its position lies.
double aligned_share(bool at_start, bool at_end) {
    if (at_start) return 0;
    return at_end ? 1 : 0.5;
}

TiledLayer layer_within(const TiledLayer& group, const TiledNode& node, std::string name,
                        const LocalFrame& from_screen) {
    const Vec offset = from_screen.direction(pair_of(node, "offsetx", "offsety"));
    TiledLayer layer{.name = std::move(name),
                     .offset = group.offset + offset,
                     .marks = group.marks,
                     .is_hidden = group.is_hidden || node.is_hidden()};
    layer.marks.read(node);
    if (says_one_way(layer.name)) layer.marks.is_one_way = true;
    layer.solidity = solidity_by_name(layer.name + ' ' + node.text("class").value_or(""));
    if (layer.solidity == Solidity::unknown || group.solidity == Solidity::certain)
        layer.solidity = group.solidity;
    if (layer.solidity != Solidity::certain &&
        pair_of(node, "parallaxx", "parallaxy", {1, 1}) != Vec{1, 1})
        layer.solidity = Solidity::backdrop;
    if (layer.marks.collides)
        layer.solidity = *layer.marks.collides ? Solidity::certain : Solidity::never;
    if (layer.marks.is_one_way) layer.solidity = Solidity::always;
    return layer;
}

class TiledReader {
public:
    TiledReader(const Source& source, const ImportOptions& options)
        : builder_(source, Format::tiled),
          options_(options),
          library_(path_from(source.name).parent_path()) {}

    Input read(const TiledNode& map) {
        builder_.begin_object(map.offset(), "map");
        read_orientation(map);
        tilesets_ = library_.tilesets_of(map);
        read_layers(map, {});
        return builder_.finish_level(options_);
    }

private:
    void read_orientation(const TiledNode& map) {
        orientation_ = map.text("orientation").value_or("orthogonal");
        cell_ = pair_of(map, "tilewidth", "tileheight");
        if (orientation_ == "isometric") {
            if (min(cell_.x, cell_.y) <= 0)
                builder_.fail("an isometric map needs a tile width and height above zero");
            const double squash = cell_.y / cell_.x;
            from_screen_ = LocalFrame::with_axes({squash, -squash}, {1, 1});
            to_screen_ = LocalFrame::with_axes({0.5 / squash, 0.5}, {-0.5 / squash, 0.5});
            builder_.warn(
                "this map is isometric, and is shown unprojected, as if from above, with each tile "
                "as a square cell");
        }
        if (orientation_ != "oblique") return;
        const Vec skew = pair_of(map, "skewx", "skewy");
        if (min(cell_.x, cell_.y) <= 0)
            builder_.fail("an oblique map needs a tile width and height above zero");
        shear_ = LocalFrame::with_axes({1, skew.y / cell_.x}, {skew.x / cell_.y, 1});
        if (skew == Vec{}) orientation_ = "orthogonal";
    }

    /// A tile's own shapes as one object, or else the box of its image.
    Piece tile_object_shape(const TiledObject& object, const TileUse& tile,
                            const LocalFrame& frame) {
        tile.check(builder_);
        const Vec size = object.size == Vec{} ? tile.size(cell_) : object.size;
        std::string alignment = tile.tileset != nullptr ? tile.tileset->alignment : "";
        if (alignment.empty() || alignment == "unspecified")
            alignment = orientation_ == "isometric" ? "bottom" : "bottomleft";
        const Vec corner{
            -size.x * aligned_share(alignment.ends_with("left"), alignment.ends_with("right")),
            -size.y * aligned_share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
        std::vector<Piece> parts =
            tile.shapes(frame * LocalFrame{corner} * tile.drawn_at(size, cell_), builder_);
        if (parts.size() == 1) return parts[0];
        if (!parts.empty()) return {compound_of(std::move(parts))};
        const Vec top_left = tile.scaled_offset(size, cell_) + corner;
        return {
            placed_shapes({.box = box_between(top_left, top_left + size)}, frame, builder_).front(),
            tile.definition != nullptr ? tile.definition->marks.side() : std::nullopt};
    }

    static Solidity object_solidity(const TiledObject& object, const std::optional<TileUse>& tile,
                                    const TiledLayer& layer) {
        if (object.drawn.form == DrawnShape::Form::point) return Solidity::never;
        if (object.marks.is_one_way) return Solidity::always;
        std::optional<bool> collides = object.marks.collides;
        const bool is_scenery = layer.solidity < Solidity::unknown;
        if (!collides && tile && !is_scenery) collides = tile->collides();
        if (!collides) return layer.solidity;
        return *collides ? Solidity::always : Solidity::never;
    }

    void read_object(const TiledNode& node, const TiledLayer& layer) {
        const std::optional<std::string> file = node.text("template");
        TiledLibrary::Template made =
            file ? library_.template_named(*file) : TiledLibrary::Template{};
        TiledObject& object = made.object;
        object.read(node);
        if (const std::optional<TileUse> own = tile_shown_by(node, tilesets_)) made.tile = own;
        const std::string unnamed = std::string(trimmed(
            (object.type.empty() ? "object" : object.type) + ' ' + node.text("id").value_or("")));
        builder_.begin_object(node.offset(), object.name.empty() ? unnamed : object.name);
        if (file && !made.problem.empty()) {
            return builder_.warn("the template " + json_quoted(*file) + ' ' + made.problem +
                                 ", so objects made from it were left out");
        }
        if (object.is_text) return builder_.warn("a text object was left out");

        builder_.begin_layer({layer.name, object_solidity(object, made.tile, layer)});
        const std::optional<Vec> side =
            object.marks.is_one_way ? object.marks.side() : layer.marks.side();
        const LocalFrame place{layer.offset + shear_.point(object.position)};
        const LocalFrame turn = LocalFrame::turn(object.degrees);
        if (made.tile && object.drawn.form == DrawnShape::Form::box) {
            Piece whole = tile_object_shape(object, *made.tile, place * turn);
            return builder_.add(std::move(whole.shape), side ? side : whole.one_way);
        }
        const LocalFrame frame =
            object.degrees == 0 ? place : place * from_screen_ * turn * to_screen_;
        for (Shape& shape : placed_shapes(object.drawn, frame * shear_, builder_))
            builder_.add(std::move(shape), side);
    }

    void read_tiles(const TiledNode& node, const TiledLayer& layer) {
        if (orientation_ == "orthogonal")
            return read_tile_layer(node, layer, {cell_}, tilesets_, builder_);
        // Isometric objects are stored as if each cell were a square of the tile's height.
        if (orientation_ == "isometric") {
            return read_tile_layer(node, layer,
                                   {.cell = {cell_.y, cell_.y}, .has_only_cells = true}, tilesets_,
                                   builder_);
        }
        builder_.warn("a tile layer was left out, since the map's orientation is " +
                      json_quoted(orientation_.substr(0, 40)) +
                      " and Graze's grids have upright, rectangular cells");
    }

    void read_layer(std::string_view kind, const TiledNode& node, const TiledLayer& group) {
        std::string name = node.text("name").value_or("");
        if (name.empty()) name = "layer " + std::to_string(++unnamed_layers_);
        builder_.begin_object(node.offset(), name);
        if (kind == "imagelayer") return builder_.warn("an image layer was left out");
        const TiledLayer layer = layer_within(group, node, std::move(name), from_screen_);
        if (kind == "group") return read_layers(node, layer);
        builder_.begin_layer({layer.name, layer.solidity});
        if (!is_layer_wanted(layer.name, options_)) return;
        if (layer.is_hidden) {
            builder_.warn(
                "a layer that is hidden in Tiled is listed with the others, and may be solid");
        }
        if (kind == "tilelayer") return read_tiles(node, layer);
        node.each("object", [&](const TiledNode& object) { read_object(object, layer); });
    }

    void read_layers(const TiledNode& parent, const TiledLayer& group) {
        parent.each_layer([&](std::string_view kind, const TiledNode& node) {
            if (kind == "group" || kind == "objectgroup" || kind == "tilelayer" ||
                kind == "imagelayer")
                read_layer(kind, node, group);
        });
    }

    SceneBuilder builder_;
    const ImportOptions& options_;
    TiledLibrary library_;
    Tilesets tilesets_;
    std::string orientation_;
    Vec cell_;
    LocalFrame shear_;  ///< Of an oblique map.
    // Tiled shifts an isometric map's layers, and turns its objects, on the screen.
    LocalFrame from_screen_;
    LocalFrame to_screen_;
    std::size_t unnamed_layers_ = 0;
};

}  // namespace

Input read_tiled_map(const Source& source, const TiledNode& map, const ImportOptions& options) {
    return TiledReader(source, options).read(map);
}

}  // namespace graze
