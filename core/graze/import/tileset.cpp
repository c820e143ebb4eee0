#include "graze/import/tileset.hpp"

#include <fmt/format.h>

#include "graze/import/level_parts.hpp"
#include "graze/text/escape.hpp"

namespace graze {
namespace {

constexpr std::uint32_t flipped_across = 0x80000000U;
constexpr std::uint32_t flipped_down = 0x40000000U;
constexpr std::uint32_t flipped_diagonally = 0x20000000U;
/// The bit between these and the flips turns hexagons, and means nothing elsewhere.
constexpr std::uint32_t tile_id_bits = 0x0FFFFFFFU;

Vec scale_between(Vec own, Vec drawn) {
    return {own.x > 0 ? drawn.x / own.x : 1, own.y > 0 ? drawn.y / own.y : 1};
}

void read_tile(const TiledNode& node, TileDefinition& tile) {
    // A tile may be one part of its image.
    const Vec size = pair_of(node, "width", "height", node.image_size());
    if (size != Vec{}) tile.size = size;
    tile.marks.read(node);
    node.each("objectgroup", [&](const TiledNode& group) {
        group.each("object", [&](const TiledNode& object) {
            TiledObject shape;
            shape.read(object);
            const bool is_marker = shape.is_text || shape.drawn.form == DrawnShape::Form::point;
            if (object.text("template")) {
                tile.lacks_shapes = true;
            } else if (!is_marker && shape.marks.collides != false) {
                tile.shapes.push_back(std::move(shape));
            }
        });
    });
}

Tileset tileset_from(const TiledNode& node) {
    Tileset tileset{.alignment = node.text("objectalignment").value_or(""),
                    .tile_size = pair_of(node, "tilewidth", "tileheight"),
                    .count = node.number("tilecount"),
                    .fills_cells = node.text("tilerendersize") == "grid",
                    .keeps_aspect = node.text("fillmode") == "preserve-aspect-fit"};
    node.each("tileoffset",
              [&](const TiledNode& offset) { tileset.offset = pair_of(offset, "x", "y"); });
    node.each_tile([&](double id, const TiledNode& tile) { read_tile(tile, tileset.tiles[id]); });
    return tileset;
}

/// Returns why the file could not be read, or nothing.
std::string visit_level_part(const std::optional<std::filesystem::path>& path,
                             const TiledNode::Visit& visit) {
    if (!path) return "is missing";
    try {
        visit_tiled_file(read_source(path_text(*path)), visit);
        return "";
    } catch (const InputError& error) {
        return fmt::format("is damaged ({})", error.what());
    }
}

}  // namespace

std::optional<bool> TileDefinition::collides() const {
    if (marks.is_one_way) return true;
    return marks.collides || shapes.empty() ? marks.collides : true;
}

std::optional<bool> TileUse::collides() const {
    return definition != nullptr ? definition->collides() : std::nullopt;
}

Vec TileUse::size(Vec cell) const {
    const auto is_known = [](Vec size) { return size.x > 0 && size.y > 0; };
    if (definition != nullptr && is_known(definition->size)) return definition->size;
    return tileset != nullptr && is_known(tileset->tile_size) ? tileset->tile_size : cell;
}

bool TileUse::swaps_axes() const {
    return (flips & flipped_diagonally) != 0;
}

Vec TileUse::scaled_offset(Vec drawn_size, Vec cell) const {
    if (tileset == nullptr) return {};
    const Vec scale = scale_between(size(cell), drawn_size);
    return {tileset->offset.x * scale.x, tileset->offset.y * scale.y};
}

LocalFrame TileUse::drawn_at(Vec drawn_size, Vec cell) const {
    const Vec own = size(cell);
    const Vec offset = scaled_offset(drawn_size, cell);
    Vec scale = scale_between(own, drawn_size);
    Vec margin;
    if (tileset != nullptr && tileset->keeps_aspect) {
        scale = Vec{1, 1} * min(scale.x, scale.y);
        margin = (drawn_size - own * scale.x) / 2;
    }
    LocalFrame image = LocalFrame{margin} * LocalFrame::scale(scale);
    // The diagonal flip comes first.
    if (swaps_axes()) {
        image = LocalFrame::with_axes({0, 1}, {1, 0}) * image;
        std::swap(drawn_size.x, drawn_size.y);
    }
    if ((flips & flipped_across) != 0)
        image = LocalFrame{{drawn_size.x, 0}} * LocalFrame::scale({-1, 1}) * image;
    if ((flips & flipped_down) != 0)
        image = LocalFrame{{0, drawn_size.y}} * LocalFrame::scale({1, -1}) * image;
    return LocalFrame{offset} * image;
}

std::vector<Piece> TileUse::shapes(const LocalFrame& image, SceneBuilder& builder) const {
    std::vector<Piece> parts;
    if (definition == nullptr) return parts;
    for (const TiledObject& object : definition->shapes) {
        const CollisionMarks& marks = object.marks.is_one_way ? object.marks : definition->marks;
        for (Shape& shape : placed_shapes(object.drawn, image * object.placement(), builder))
            parts.push_back({std::move(shape), marks.side()});
    }
    return parts;
}

void TileUse::check(SceneBuilder& builder) const {
    if (tileset == nullptr)
        return builder.warn("a tile that is in none of the tilesets was taken as a plain box");
    if (!tileset->problem.empty()) {
        builder.warn(
            tileset->problem +
            ", so its tiles are plain boxes, without their own shapes, properties or alignment; "
            "put it beside the map, or drop the two together");
    }
    if (definition != nullptr && definition->lacks_shapes)
        builder.warn("a tile's collision shape that is made from a template was left out");
}

TileUse Tilesets::operator[](std::uint32_t global_id) const {
    const double id = global_id & tile_id_bits;
    const auto after = by_first_id_.upper_bound(id);
    if (after == by_first_id_.begin()) return {};
    const auto [first_id, tileset] = *std::prev(after);
    TileUse use{.tileset = tileset,
                .flips = global_id & (flipped_across | flipped_down | flipped_diagonally)};
    const auto known = tileset->tiles.find(id - first_id);
    if (known != tileset->tiles.end()) {
        use.definition = &known->second;
    } else if (tileset->count && id - first_id >= *tileset->count) {
        return {};
    }
    return use;
}

const Tileset& TiledLibrary::outside_tileset(const std::filesystem::path& folder,
                                             const std::string& file) {
    std::optional<std::filesystem::path> path = find_level_part(folder, file);
    if (!path) path = find_level_part(folder_, file);
    const auto [entry, is_new] =
        outside_.try_emplace(path ? path_text(path->lexically_normal()) : file);
    Tileset& tileset = entry->second;
    if (!is_new) return tileset;
    const std::string problem =
        visit_level_part(path, [&](const TiledNode& root) { tileset = tileset_from(root); });
    if (!problem.empty()) tileset.problem = "the tileset " + json_quoted(file) + ' ' + problem;
    return tileset;
}

Tilesets TiledLibrary::tilesets_of(const TiledNode& owner, const std::filesystem::path& folder) {
    Tilesets tilesets;
    owner.each("tileset", [&](const TiledNode& entry) {
        const double first_id = entry.number("firstgid").value_or(1);
        if (const std::optional<std::string> file = entry.text("source"))
            return tilesets.add(first_id, outside_tileset(folder, *file));
        tilesets.add(first_id, embedded_.emplace_back(tileset_from(entry)));
    });
    return tilesets;
}

const TiledLibrary::Template& TiledLibrary::template_named(const std::string& file) {
    const auto [entry, is_new] = templates_.try_emplace(file);
    Template& found = entry->second;
    if (!is_new) return found;
    const std::optional<std::filesystem::path> path = find_level_part(folder_, file);
    bool has_object = false;
    found.problem = visit_level_part(path, [&](const TiledNode& root) {
        root.each("object", [&](const TiledNode& node) {
            has_object = true;
            found.object.read(node);
            found.tile = tile_shown_by(node, tilesets_of(root, path.value_or("").parent_path()));
        });
    });
    if (found.problem.empty() && !has_object) found.problem = "holds no object";
    return found;
}

std::optional<TileUse> tile_shown_by(const TiledNode& object, const Tilesets& tilesets) {
    const double number = object.number("gid").value_or(0);
    if (number <= 0) return std::nullopt;
    // Only the tiles of a layer can be flipped diagonally.
    const auto global_id =
        static_cast<std::uint32_t>(std::fmod(number, 0x1p32)) & ~flipped_diagonally;
    return (global_id & tile_id_bits) != 0 ? std::optional(tilesets[global_id]) : std::nullopt;
}

}  // namespace graze
