#include "graze/import/tile_layer.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "graze/referee/hull.hpp"
#include "graze/scene/shape_json.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

/// The different tiles that a layer uses. Its cells hold places in this list, counted from 1.
class Palette {
public:
    struct Entry {
        TileUse tile;
        std::size_t uses = 0;
    };

    explicit Palette(const Tilesets& tilesets) : tilesets_(tilesets) {}

    std::uint32_t place_of(std::uint32_t global_id) {
        if (global_id << 4U == 0) return 0;  // Flips alone leave a cell empty.
        const TileUse tile = tilesets_[global_id];
        const auto [known, is_new] = places_.try_emplace(tile, entries.size());
        if (is_new) entries.push_back({tile});
        ++entries[known->second].uses;
        return static_cast<std::uint32_t>(known->second + 1);
    }

    std::size_t count(std::optional<bool> collides) const {
        std::size_t sum = 0;
        for (const Entry& entry : entries)
            sum += entry.tile.collides() == collides ? entry.uses : 0;
        return sum;
    }

    std::vector<Entry> entries;

private:
    struct Hash {
        std::size_t operator()(const TileUse& tile) const {
            const std::hash<const void*> hash;
            return hash(tile.tileset) ^ hash(tile.definition) ^ (tile.flips >> 29U);
        }
    };

    const Tilesets& tilesets_;
    std::unordered_map<TileUse, std::size_t, Hash> places_;
};

/// In tiles. It refuses what is past the limits before anything is decoded.
BoxD extent_of(const std::vector<TileBlock>& blocks, const TiledLayer& layer,
               SceneBuilder& builder) {
    BoxD extent{blocks.front().corner, blocks.front().corner};
    for (const TileBlock& block : blocks) {
        builder.begin_object(block.offset, layer.name);
        builder.expect_tiles(block.size.x, block.size.y);
        builder.check(block.corner);
        if (std::floor(block.corner.x) != block.corner.x ||
            std::floor(block.corner.y) != block.corner.y)
            builder.fail("x and y count tiles, and must be whole numbers");
        extent = joined(extent, {block.corner, block.corner + block.size});
    }
    // The gaps between chunks are stored too.
    if (blocks.size() > 1) builder.expect_tiles(size_of(extent).x, size_of(extent).y);
    return extent;
}

TileNumbers places_in(const std::vector<TileBlock>& blocks, const BoxD& extent, Palette& palette) {
    const auto whole = [](double number) { return static_cast<std::size_t>(number); };
    const std::size_t columns = whole(size_of(extent).x);
    TileNumbers places(columns * whole(size_of(extent).y));
    for (const TileBlock& block : blocks) {
        const std::size_t width = whole(block.size.x);
        const TileNumbers ids = block.read(width * whole(block.size.y));
        const Vec corner = block.corner - extent.min;
        for (std::size_t row = 0; row < whole(block.size.y); ++row) {
            const std::size_t first = (whole(corner.y) + row) * columns + whole(corner.x);
            for (std::size_t column = 0; column < width; ++column)
                places[first + column] = palette.place_of(ids[row * width + column]);
        }
    }
    return places;
}

/// Convex pieces, measured from the cell's top left corner.
std::vector<Piece> pieces_of_tile(const TileUse& tile, const TiledLayer& layer,
                                  const TiledGrid& grid, SceneBuilder& builder) {
    std::vector<Piece> parts;
    BoxD whole{{}, grid.cell};
    if (!grid.has_only_cells) {
        const bool fills_cell = tile.tileset != nullptr && tile.tileset->fills_cells;
        const Vec size = fills_cell ? grid.cell : tile.size(grid.cell);
        // A tile stands on the bottom left corner of its cell.
        const double height = tile.swaps_axes() ? size.x : size.y;
        const LocalFrame image =
            LocalFrame{{0, grid.cell.y - height}} * tile.drawn_at(size, grid.cell);
        parts = tile.shapes(image, builder);
        whole = box_between(image.origin, image.point(tile.size(grid.cell)));
        builder.check(Shape{whole});
    }
    if (parts.empty()) {
        const bool is_one_way = layer.marks.is_one_way ||
                                (tile.definition != nullptr && tile.definition->marks.is_one_way);
        if (!is_one_way) return {{whole}};
        return {{SegmentD{whole.min, {whole.max.x, whole.min.y}}, Vec{0, -1}}};
    }
    std::vector<Piece> pieces;
    for (const Piece& part : parts) {
        for (Piece& piece : pieces_of(part.shape)) {
            pieces.push_back(
                {std::move(piece.shape), part.one_way ? part.one_way : layer.marks.side()});
        }
    }
    if (pieces.size() > limits::polygon_points)
        builder.fail("a tile has more than the limit of 1,024 pieces");
    return pieces;
}

bool cover_the_same(const Piece& first, const Piece& second) {
    const Convex<double> a = hull_of(first.shape);
    const Convex<double> b = hull_of(second.shape);
    return first.one_way == second.one_way && a.radius == b.radius &&
           std::ranges::equal(a.points(), b.points());
}

/// Gives tiles of the same shape the same kind. `known` has the grid's own kinds, by their text.
std::uint16_t kind_for(std::vector<Piece> pieces, Tiles& tiles,
                       std::map<std::string, std::size_t>& known) {
    for (const std::uint16_t kind : {Tiles::full, Tiles::rising, Tiles::falling, Tiles::platform}) {
        bool matches = false;
        const Tiles sample{.size = tiles.size, .columns = 1, .cells = {kind}};
        sample.visit_cell(0, 0, [&](const Piece& plain) {
            matches = pieces.size() == 1 && cover_the_same(plain, pieces[0]);
        });
        if (matches) return kind;
    }
    std::string text;
    for (const Piece& piece : pieces)
        text += json_of(piece.shape).text() + (piece.one_way ? '^' : ' ');
    const auto [entry, is_new] = known.try_emplace(text, Tiles::first_own + tiles.own_kinds.size());
    if (is_new) tiles.own_kinds.push_back(std::move(pieces));
    return static_cast<std::uint16_t>(entry->second);
}

Solidity solidity_of(const TiledLayer& layer, const Palette& palette, std::size_t cells) {
    const std::size_t unmarked = palette.count(std::nullopt);
    if (layer.solidity == Solidity::never || layer.solidity == Solidity::always)
        return layer.solidity;
    // A solid tile that is used in a background is most likely there for its looks.
    if (palette.count(true) > 0)
        return layer.solidity < Solidity::unknown ? Solidity::likely : Solidity::certain;
    if (unmarked == 0) return Solidity::never;
    // A "Ground" with no room in it is a floor seen from above.
    if (layer.solidity == Solidity::likely && unmarked == cells) return Solidity::backdrop;
    return layer.solidity;
}

}  // namespace

void read_tile_layer(const TiledNode& node, const TiledLayer& layer, const TiledGrid& grid,
                     const Tilesets& tilesets, SceneBuilder& builder) {
    const std::vector<TileBlock> blocks = node.blocks();
    if (blocks.empty()) return;
    const BoxD extent = extent_of(blocks, layer, builder);
    Palette palette(tilesets);
    const TileNumbers places = places_in(blocks, extent, palette);
    if (palette.entries.empty()) return;

    builder.begin_object(node.offset(), layer.name);
    Tiles tiles{
        .origin = layer.offset + Vec{extent.min.x * grid.cell.x, extent.min.y * grid.cell.y},
        .size = grid.cell,
        .columns = static_cast<std::size_t>(size_of(extent).x),
        .cells = std::vector<std::uint16_t>(places.size())};
    if (const std::optional<std::string> problem = problem_with(tiles)) builder.fail(*problem);

    // Where some tiles are marked as solid, the others are decoration, unless the layer says
    // otherwise.
    const bool keeps_unmarked = palette.count(true) == 0 || layer.solidity >= Solidity::certain;
    const bool keeps_all = palette.count(true) + palette.count(std::nullopt) == 0;
    std::map<std::string, std::size_t> own_kinds;
    std::vector<std::uint16_t> kinds{Tiles::empty};
    std::size_t left_out = 0;
    for (const Palette::Entry& entry : palette.entries) {
        entry.tile.check(builder);
        if (keeps_all || entry.tile.collides().value_or(keeps_unmarked)) {
            kinds.push_back(
                kind_for(pieces_of_tile(entry.tile, layer, grid, builder), tiles, own_kinds));
            if (own_kinds.size() > Tiles::most_own_kinds)
                builder.fail("more than the limit of 60,000 kinds of tile");
        } else {
            kinds.push_back(Tiles::empty);
            left_out += entry.uses;
        }
    }
    for (std::size_t i = 0; i < places.size(); ++i) tiles.cells[i] = kinds[places[i]];

    LayerRun run{.name = layer.name,
                 .solidity = solidity_of(layer, palette, places.size()),
                 .is_tiles = true};
    if (left_out > 0) {
        run.note =
            fmt::format("In {}, tiles that no shape or property makes solid were left out ({}).",
                        json_quoted(layer.name), count_text(left_out));
    }
    builder.begin_layer(std::move(run));
    builder.add(tiles_shape(std::move(tiles)));
}

}  // namespace graze
