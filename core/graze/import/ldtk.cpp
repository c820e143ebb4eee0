#include <fmt/format.h>

#include <map>

#include "graze/import/builder.hpp"
#include "graze/import/level_parts.hpp"
#include "graze/import/readers.hpp"
#include "graze/import/tile_numbers.hpp"
#include "graze/scene/shape_json.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

std::span<const JsonNode> list_in(const JsonNode& node, std::string_view key) {
    const JsonNode* list = node.find(key);
    if (list == nullptr) return {};
    return list->array();
}

/// Where a level lies, and what tells it from the others.
struct LevelPlace {
    std::string name;
    Vec corner;
    /// Other worlds and floors lie on top of the first, so their layers get names of their own.
    std::string suffix;
};

class LdtkReader {
public:
    LdtkReader(const JsonNode& root, ImportOptions options)
        : root_(root), builder_(*root.source, Format::ldtk), options_(std::move(options)) {}

    Input read() {
        read_value_names();
        read_chosen_values();
        if (root_.find("layerinstances") != nullptr)
            read_level(root_, {.corner = corner_of(root_)});
        read_world(root_, "");
        const std::span<const JsonNode> worlds = list_in(root_, "worlds");
        for (const JsonNode& world : worlds) {
            read_world(world,
                       &world == &worlds.front() ? "" : " in " + world.string_or("identifier"));
        }
        return builder_.finish_level(options_);
    }

private:
    using ValueNames = std::map<double, std::string>;

    static Vec corner_of(const JsonNode& level) {
        return {level.number_or("worldx", 0), level.number_or("worldy", 0)};
    }

    void read_value_names() {
        const JsonNode* definitions = root_.find("defs");
        if (definitions == nullptr) return;
        for (const JsonNode& layer : list_in(*definitions, "layers")) {
            ValueNames& names = value_names_[layer.string_or("identifier")];
            for (const JsonNode& value : list_in(layer, "intgridvalues")) {
                const double number =
                    value.number_or("value", static_cast<double>(names.size() + 1));
                names[number] = value.string_or("identifier", exact_text(number));
            }
        }
    }

    /// "Walls:stone" or "Walls:2" asks for one value of a layer.
    void read_chosen_values() {
        for (std::string& choice : options_.layers) {
            const std::size_t colon = choice.find(':');
            if (colon == std::string::npos) continue;
            const std::string layer = choice.substr(0, colon);
            const std::string value = choice.substr(colon + 1);
            const ValueNames& names = value_names_[layer.substr(0, layer.find(' '))];
            const auto found = std::ranges::find_if(names, [&](const auto& entry) {
                return entry.second == value || exact_text(entry.first) == value;
            });
            if (found == names.end() && !names.empty()) {
                builder_.fail(fmt::format("the layer {} has no value {}; its values are {}",
                                          json_quoted(layer), json_quoted(value), text_of(names)));
            }
            if (found == names.end()) continue;
            chosen_values_[layer].insert(*found);
            choice = layer;
        }
    }

    static std::string text_of(const ValueNames& names) {
        std::vector<std::string> parts;
        for (const auto& [number, name] : names) {
            parts.push_back(name == exact_text(number) ? name
                                                       : fmt::format("{} ({})", number, name));
        }
        return joined_text(parts, ", ");
    }

    void read_world(const JsonNode& world, const std::string& suffix) {
        const std::string layout = world.string_or("worldlayout");
        const std::span<const JsonNode> levels = list_in(world, "levels");
        // Levels in a row or a column have no positions of their own.
        Vec next;
        for (const JsonNode& level : levels) {
            LevelPlace place{.name = levels.size() > 1 ? level.string_or("identifier") : "",
                             .corner = layout.starts_with("Linear") ? next : corner_of(level),
                             .suffix = suffix};
            const double depth = level.number_or("worlddepth", 0);
            if (depth != levels.front().number_or("worlddepth", 0))
                place.suffix += " at depth " + exact_text(depth);
            if (layout == "LinearHorizontal") next.x += level.at("pxwid").number();
            if (layout == "LinearVertical") next.y += level.at("pxhei").number();
            if (level.find("layerinstances") != nullptr) {
                read_level(level, place);
            } else {
                read_outside_level(level, place);
            }
        }
    }

    void read_outside_level(const JsonNode& level, const LevelPlace& place) {
        const std::string file = level.at("externalrelpath").string();
        builder_.begin_object(level.offset, level.string_or("identifier"));
        const auto path = find_level_part(path_from(root_.source->name).parent_path(), file);
        if (!path) {
            return builder_.warn("the level file " + json_quoted(file) +
                                 " is missing, so its level was left out; put it beside the "
                                 "project, or drop the two together");
        }
        Source source = read_source(path_text(*path));
        outside_offset_ = level.offset;
        read_level(parse_json_document(source, level_json_options()), place);
    }

    /// The builder's messages give places in the project's own file.
    void begin(const JsonNode& node, std::string name) {
        builder_.begin_object(node.source == root_.source ? node.offset : outside_offset_,
                              std::move(name));
    }

    void read_level(const JsonNode& level, const LevelPlace& place) {
        for (const JsonNode& layer : level.at("layerinstances").array()) {
            const std::string name = layer.at("__identifier").string() + place.suffix;
            const std::string& type = layer.at("__type").string();
            if (name.empty()) layer.fail("a layer needs a name");
            begin(layer, place.name.empty() ? name : name + " of " + place.name);
            if (type != "IntGrid" && type != "Entities") {
                if (options_.layers.empty()) {
                    builder_.warn(
                        "a layer that holds only pictures was left out, since only IntGrid layers "
                        "and entities are read");
                }
                continue;
            }
            builder_.begin_layer({name, Solidity::never});
            if (!is_layer_wanted(name, options_)) continue;
            const Vec corner = place.corner + Vec{layer.number_or("__pxtotaloffsetx", 0),
                                                  layer.number_or("__pxtotaloffsety", 0)};
            if (type == "IntGrid") read_grid(layer, place.suffix, corner);
            for (const JsonNode& entity : list_in(layer, "entityinstances"))
                read_entity(entity, corner);
        }
    }

    void read_entity(const JsonNode& entity, Vec corner) {
        begin(entity, entity.string_or("__identifier"));
        const Vec size{entity.number_or("width", 0), entity.number_or("height", 0)};
        const JsonNode* pivot = entity.find("__pivot");
        const Vec share = pivot != nullptr ? vec_from(*pivot) : Vec{};
        const Vec top_left =
            corner + vec_from(entity.at("px")) - Vec{share.x * size.x, share.y * size.y};
        builder_.add(box_between(top_left, top_left + size));
    }

    void read_grid(const JsonNode& layer, const std::string& suffix, Vec corner) {
        const std::string& identifier = layer.at("__identifier").string();
        const std::string name = identifier + suffix;
        const Vec extent{layer.at("__cwid").number(), layer.at("__chei").number()};
        builder_.expect_tiles(extent.x, extent.y);
        const TileNumbers values =
            numbers_in_list(layer.at("intgridcsv"), static_cast<std::size_t>(extent.x * extent.y));

        const bool has_choice = chosen_values_.contains(name);
        const ValueNames& names = has_choice ? chosen_values_[name] : value_names_[identifier];
        const std::uint16_t usual = says_one_way(identifier) ? Tiles::platform : Tiles::full;
        std::map<double, std::uint16_t> kinds;
        for (const auto& [number, value_name] : names)
            kinds[number] = says_one_way(value_name) ? std::uint16_t{Tiles::platform} : usual;
        const std::uint16_t unlisted = has_choice ? std::uint16_t{Tiles::empty} : usual;
        kinds[0] = Tiles::empty;

        Tiles tiles{.origin = corner,
                    .size = Vec{1, 1} * layer.at("__gridsize").number(),
                    .columns = static_cast<std::size_t>(extent.x)};
        tiles.cells.reserve(values.size());
        for (const std::uint32_t value : values) {
            const auto known = kinds.find(value);
            tiles.cells.push_back(known != kinds.end() ? known->second : unlisted);
        }
        if (const std::optional<std::string> problem = problem_with(tiles)) builder_.fail(*problem);
        if (std::ranges::count(tiles.cells, Tiles::empty) == std::ssize(tiles.cells)) return;
        builder_.begin_layer(
            {.name = name,
             .solidity = suffix.empty() ? solidity_by_name(identifier) : Solidity::never,
             .is_tiles = true,
             .note = note_on(name, names)});
        builder_.add(tiles_shape(std::move(tiles)));
    }

    static std::string note_on(const std::string& layer, const ValueNames& names) {
        if (names.empty())
            return fmt::format("In {}, every value but 0 is solid.", json_quoted(layer));
        std::string note =
            fmt::format("In {}, the solid values are {}", json_quoted(layer), text_of(names));
        if (names.size() > 1) {
            note += "; --layer " + json_quoted(layer + ':' + names.begin()->second) +
                    " takes one of them";
        }
        return note + '.';
    }

    const JsonNode& root_;
    SceneBuilder builder_;
    ImportOptions options_;
    std::map<std::string, ValueNames> value_names_;
    std::map<std::string, ValueNames> chosen_values_;
    std::size_t outside_offset_ = 0;
};

}  // namespace

bool looks_like_ldtk(const JsonNode& root) {
    return root.find("layerinstances") != nullptr ||
           (root.find("defs") != nullptr &&
            (root.find("levels") != nullptr || root.find("worlds") != nullptr));
}

Input ldtk_from_json(const JsonNode& root, const ImportOptions& options) {
    return LdtkReader(root, options).read();
}

}  // namespace graze
