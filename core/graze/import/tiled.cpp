#include "graze/import/tiled.hpp"

#include <map>

#include "graze/geometry/angle.hpp"
#include "graze/geometry/transform.hpp"
#include "graze/import/builder.hpp"
#include "graze/import/tiled_node.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/escape.hpp"

namespace graze {
namespace {

struct Tileset {
    std::string alignment;
    Vec tile_size;
    Vec offset;
    std::string missing;  ///< Its file's name, if that could not be read.
};

/// A template fills one in first, and the object overrides what it states.
struct TiledObject {
    std::string name;
    std::string type;
    Vec size;
    double degrees = 0;
    std::string form;  ///< Empty for a rectangle.
    std::vector<Vec> points;
    std::optional<Tileset> tile;
};

/// Clockwise on the screen. Quarter turns are exact.
Vec turned_by(Vec v, double degrees) {
    if (std::fmod(degrees, 90) != 0) return turned(v, direction_at(degrees));
    for (auto quarters = static_cast<int>(std::fmod(degrees, 360) / 90) + 4; quarters > 0;
         --quarters)
        v = quarter_turn(v);
    return v;
}

Vec pair_of(const TiledNode& node, const char* x, const char* y, Vec fallback = {}) {
    return {node.number(x).value_or(fallback.x), node.number(y).value_or(fallback.y)};
}

class TiledReader {
public:
    explicit TiledReader(const Source& source)
        : builder_(source, Format::tiled), folder_(path_from(source.name).parent_path()) {}

    Input read(const TiledNode& map) {
        isometric_ = map.text("orientation") == "isometric";
        tile_size_ = pair_of(map, "tilewidth", "tileheight");
        builder_.begin_object(map.offset(), "map");
        if (isometric_) {
            builder_.warn(
                "this map is isometric, and its objects are shown unprojected, as they are stored");
        }
        tilesets_ = tilesets_of(map, folder_);
        read_layers(map, {});
        return builder_.finish();
    }

private:
    using Tilesets = std::map<double, Tileset>;  ///< By first global id.

    /// Returns false if the file is missing or damaged.
    static bool visit_file(const std::filesystem::path& path, const TiledNode::Visit& visit) {
        std::error_code absent;
        try {
            if (!std::filesystem::is_regular_file(path, absent)) return false;
            visit_tiled_file(read_source(path_text(path)), visit);
            return true;
        } catch (const InputError&) {
            return false;
        }
    }

    Tilesets tilesets_of(const TiledNode& owner, const std::filesystem::path& folder) const {
        Tilesets tilesets;
        owner.each("tileset", [&](const TiledNode& entry) {
            Tileset& tileset = tilesets[entry.number("firstgid").value_or(1)];
            const auto read = [&](const TiledNode& node) {
                tileset = {node.text("objectalignment").value_or(""),
                           pair_of(node, "tilewidth", "tileheight", tile_size_)};
                node.each("tileoffset", [&](const TiledNode& offset) {
                    tileset.offset = pair_of(offset, "x", "y");
                });
            };
            read(entry);
            const std::optional<std::string> file = entry.text("source");
            if (file && !visit_file(folder / path_from(*file), read)) tileset.missing = *file;
        });
        return tilesets;
    }

    void apply(const TiledNode& node, const Tilesets& tilesets, TiledObject& object) const {
        object.name = node.text("name").value_or(object.name);
        object.type = node.text("class").value_or(node.text("type").value_or(object.type));
        object.size = pair_of(node, "width", "height", object.size);
        object.degrees = node.number("rotation").value_or(object.degrees);
        for (const std::string_view form :
             {"ellipse", "capsule", "point", "polygon", "polyline", "text"}) {
            if (!node.is(form.data())) continue;
            object.form = form;
            if (form.starts_with("poly")) object.points = node.points(form.data());
        }
        // The top four bits are flips, which do not move the rectangle.
        const double tile = std::fmod(node.number("gid").value_or(0), 0x1p28);
        const auto after = tilesets.upper_bound(tile);
        if (tile > 0) {
            object.tile =
                after == tilesets.begin() ? Tileset{"", tile_size_} : std::prev(after)->second;
        }
    }

    const std::optional<TiledObject>& template_named(const std::string& file) {
        const auto [entry, is_new] = templates_.try_emplace(file);
        std::optional<TiledObject>& object = entry->second;
        const std::filesystem::path path = folder_ / path_from(file);
        const auto read = [&](const TiledNode& root) {
            root.each("object", [&](const TiledNode& node) {
                apply(node, tilesets_of(root, path.parent_path()), object.emplace());
            });
        };
        if (is_new && !visit_file(path, read)) object.reset();
        return object;
    }

    /// Where a tile's top left corner lies from the object's position.
    Vec tile_corner(const Tileset& tileset, Vec size) {
        if (!tileset.missing.empty()) {
            builder_.warn("the tileset " + json_quoted(tileset.missing) +
                          " could not be read, so its tile objects have the default alignment");
        }
        std::string alignment = tileset.alignment;
        if (alignment.empty() || alignment == "unspecified")
            alignment = isometric_ ? "bottom" : "bottomleft";
        const auto share = [](bool at_start, bool at_end) {
            return at_start ? 0 : (at_end ? 1 : 0.5);
        };
        const Vec scale{tileset.tile_size.x > 0 ? size.x / tileset.tile_size.x : 1,
                        tileset.tile_size.y > 0 ? size.y / tileset.tile_size.y : 1};
        return {tileset.offset.x * scale.x -
                    size.x * share(alignment.ends_with("left"), alignment.ends_with("right")),
                tileset.offset.y * scale.y -
                    size.y * share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
    }

    /// In the object's own frame.
    Shape local_shape(TiledObject& object) {
        if (object.form == "point") return PointD{};
        if (object.tile && object.size == Vec{}) object.size = object.tile->tile_size;
        const Vec corner = object.tile ? tile_corner(*object.tile, object.size) : Vec{};
        const BoxD box = box_between(corner, corner + object.size);
        const Vec half = size_of(box) / 2;
        if (object.form.empty()) return box;
        if (half.x == half.y) return CircleD{center_of(box), half.x};
        if (object.form == "capsule") {
            const BoxD spine = grown_by(box, -min(half.x, half.y));
            return CapsuleD{spine.min, spine.max, min(half.x, half.y)};
        }
        constexpr int sides = 32;
        builder_.warn("an ellipse that is no circle was approximated by a polygon of 32 sides");
        PolygonD polygon;
        for (int i = 0; i < sides; ++i) {
            const Vec direction = turned_by({1, 0}, i * 360.0 / sides);
            polygon.points.push_back(center_of(box) +
                                     Vec{direction.x * half.x, direction.y * half.y});
        }
        return polygon;
    }

    void read_object(const TiledNode& node, Vec layer_offset) {
        const std::optional<std::string> file = node.text("template");
        TiledObject object;
        if (file) object = template_named(*file).value_or(object);
        apply(node, tilesets_, object);
        const std::string unnamed = std::string(trimmed(
            (object.type.empty() ? "object" : object.type) + ' ' + node.text("id").value_or("")));
        builder_.begin_object(node.offset(), object.name.empty() ? unnamed : object.name);
        if (file && !template_named(*file)) {
            return builder_.warn("the template " + json_quoted(*file) +
                                 " is missing or damaged, so objects made from it were left out");
        }
        if (object.form == "text") return builder_.warn("a text object was left out");

        const Vec origin = layer_offset + pair_of(node, "x", "y");
        const auto place = [&](Vec local) { return origin + turned_by(local, object.degrees); };
        for (Vec& point : object.points) point = place(point);
        if (object.form == "polyline") return builder_.add_polyline(object.points);
        if (object.form == "polygon") return builder_.add_area(std::move(object.points));
        const Shape local = local_shape(object);
        const auto* box = std::get_if<BoxD>(&local);
        if (box == nullptr || std::fmod(object.degrees, 90) == 0)
            return builder_.add(mapped(local, place));
        builder_.add(as_shape(ObbD{place(center_of(*box)), size_of(*box) / 2, object.degrees}));
    }

    void read_layers(const TiledNode& parent, Vec offset) {
        parent.each_layer([&](std::string_view kind, const TiledNode& layer) {
            if (kind == "tilelayer" || kind == "imagelayer") {
                builder_.begin_object(layer.offset(), layer.text("name").value_or(""));
                builder_.warn(kind == "tilelayer"
                                  ? "a tile layer was left out, since only objects are read"
                                  : "an image layer was left out");
            }
            if (kind != "group" && kind != "objectgroup") return;
            const Vec shifted = offset + pair_of(layer, "offsetx", "offsety");
            if (kind == "group") return read_layers(layer, shifted);
            layer.each("object", [&](const TiledNode& object) { read_object(object, shifted); });
        });
    }

    SceneBuilder builder_;
    std::filesystem::path folder_;
    bool isometric_ = false;
    Vec tile_size_;
    Tilesets tilesets_;
    std::map<std::string, std::optional<TiledObject>> templates_;
};

}  // namespace

Input parse_tiled_xml(const Source& source) {
    Input input;
    visit_tiled_xml(source, true,
                    [&](const TiledNode& map) { input = TiledReader(source).read(map); });
    return input;
}

Input tiled_from_json(const JsonNode& map) {
    Input input;
    visit_tiled_json(map,
                     [&](const TiledNode& root) { input = TiledReader(*map.source).read(root); });
    return input;
}

}  // namespace graze
