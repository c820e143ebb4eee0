#include "graze/import/other_formats.hpp"

#include <fmt/format.h>

#include "graze/text/cues.hpp"
#include "graze/text/escape.hpp"

namespace graze {
namespace {

[[noreturn]] void refuse_format(const Source& source, std::size_t offset, std::string_view what) {
    source.fail(offset, "this is " + std::string(what) +
                            ", which Graze does not read; it opens its own scenes and case "
                            "files, Tiled maps, LDtk projects, Godot 4 scenes and WKT");
}

[[noreturn]] void refuse_lone_part(const Source& source, std::size_t offset,
                                   std::string_view what) {
    source.fail(offset,
                fmt::format("this is a Tiled {}, and no level; open the map that uses it", what));
}

}  // namespace

void refuse_other_text(const Source& source) {
    const std::string_view start = trimmed(std::string_view(source.text).substr(0, 4096));
    const auto has = [start](std::string_view part) { return holds_any(start, {part}); };
    if (start.find('\0') != std::string_view::npos) {
        if (start.starts_with("RSRC") || start.starts_with("RSCC"))
            refuse_format(source, 0, "a binary Godot file");
        if (has("IHDR")) refuse_format(source, 0, "a PNG image");
        if (start.starts_with("PK")) refuse_format(source, 0, "a ZIP archive");
        source.fail(source.text.find('\0'),
                    "this is not text in UTF-8; if it is a scene, a case file, a level or WKT, "
                    "save the file as UTF-8");
    }
    if (start.starts_with("---") && has("\ngraze_lesson:"))
        source.fail(0, "this is a lesson; open it in the window, or print it with `graze handout`");
    if (start.starts_with("%YAML") || start.starts_with("--- !u!"))
        refuse_format(source, 0, has("!u!") ? "a Unity scene or prefab" : "YAML");
    if (start.starts_with("[gd_resource")) refuse_format(source, 0, "a Godot resource");
    if (start.starts_with("return {") && has("tiledversion"))
        refuse_format(source, 0, "a Tiled map exported as Lua");
}

bool is_tileset_or_template(const JsonNode& root) {
    if (root.type != JsonNode::Type::object || root.find("layers") != nullptr) return false;
    const JsonNode* type = root.find("type");
    if (type == nullptr) return root.find("tilecount") != nullptr;
    return type->text == "tileset" || type->text == "template";
}

void refuse_other_json(const JsonNode& root) {
    const Source& source = *root.source;
    const auto has = [&root](std::string_view key) { return root.find(key) != nullptr; };
    const std::string type = has("type") ? root.at("type").text : "";
    if (is_tileset_or_template(root))
        refuse_lone_part(source, root.offset, type.empty() ? "tileset" : type);
    if (has("ogmoversion")) refuse_format(source, root.offset, "an Ogmo Editor file");
    if (has("resourcetype") && has("resourceversion"))
        refuse_format(source, root.offset, "a GameMaker file");
    if (type == "world") refuse_format(source, root.offset, "a Tiled world, a list of maps");
    if (type == "FeatureCollection" || type == "Feature" || type == "GeometryCollection" ||
        (has("type") && has("coordinates")))
        refuse_format(source, root.offset, "GeoJSON");
}

void refuse_other_xml(const Source& source, std::size_t offset, std::string_view root) {
    if (root == "tileset" || root == "template") refuse_lone_part(source, offset, root);
    if (root == "svg") refuse_format(source, offset, "an SVG drawing");
    refuse_format(source, offset,
                  fmt::format("XML with a <{}> as its root", valid_utf8(root.substr(0, 40))));
}

}  // namespace graze
