#include <fmt/format.h>

#include <pugixml.hpp>

#include "graze/import/level_parts.hpp"
#include "graze/import/other_formats.hpp"
#include "graze/import/readers.hpp"
#include "graze/import/tiled_node.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

class XmlTiledNode final : public TiledNode {
public:
    XmlTiledNode(const Source& source, pugi::xml_node node) : source_(source), node_(node) {}

    std::size_t offset() const override {
        return static_cast<std::size_t>(max<std::ptrdiff_t>(node_.offset_debug() - 1, 0));
    }

    std::optional<double> number(const char* name) const override {
        const pugi::xml_attribute attribute = node_.attribute(name);
        return attribute.empty() ? std::nullopt
                                 : std::optional(number_from(attribute.value(), name));
    }

    std::optional<std::string> text(const char* name) const override {
        const pugi::xml_attribute attribute = node_.attribute(name);
        return attribute.empty() ? std::nullopt : std::optional<std::string>(attribute.value());
    }

    bool is(const char* form) const override { return !node_.child(form).empty(); }

    std::vector<Vec> points(const char* form) const override {
        std::vector<Vec> list;
        for (std::string_view rest = trimmed(node_.child(form).attribute("points").value());
             !rest.empty();) {
            const std::string_view pair = rest.substr(0, rest.find(' '));
            const std::size_t comma = pair.find(',');
            if (comma == std::string_view::npos)
                source_.fail(offset(), "points: expected x,y with a space between points");
            list.push_back({number_from(pair.substr(0, comma), "points"),
                            number_from(pair.substr(comma + 1), "points")});
            rest = trimmed(rest.substr(pair.size()));
        }
        return list;
    }

    bool is_hidden() const override { return text("visible") == "0"; }

    Vec image_size() const override {
        return pair_of(XmlTiledNode(source_, node_.child("image")), "width", "height");
    }

    void each_property(
        const std::function<void(std::string_view, std::string_view)>& visit) const override {
        for (const pugi::xml_node property : node_.child("properties").children("property"))
            visit(property.attribute("name").value(), property.attribute("value").value());
    }

    void each_tile(const std::function<void(double, const TiledNode&)>& visit) const override {
        each("tile", [&](const TiledNode& tile) { visit(tile.number("id").value_or(0), tile); });
    }

    std::vector<TileBlock> blocks() const override {
        const pugi::xml_node data = node_.child("data");
        std::vector<TileBlock> list;
        for (const pugi::xml_node chunk : data.children("chunk"))
            list.push_back(block_of(chunk, chunk));
        if (list.empty() && !data.first_child().empty()) list.push_back(block_of(node_, data));
        return list;
    }

    void each(const char* name, const Visit& visit) const override {
        for (const pugi::xml_node child : node_.children(name)) visit(XmlTiledNode(source_, child));
    }

    void each_layer(
        const std::function<void(std::string_view, const TiledNode&)>& visit) const override {
        for (const pugi::xml_node child : node_.children()) {
            const std::string_view name = child.name();
            visit(name == "layer" ? "tilelayer" : name, XmlTiledNode(source_, child));
        }
    }

private:
    TileBlock block_of(pugi::xml_node sized, pugi::xml_node holder) const {
        const XmlTiledNode block(source_, sized);
        return {
            block.offset(), pair_of(block, "x", "y"), pair_of(block, "width", "height"),
            [layer = *this, holder](std::size_t count) { return layer.numbers_in(holder, count); }};
    }

    TileNumbers numbers_in(pugi::xml_node holder, std::size_t count) const {
        const pugi::xml_node data = node_.child("data");
        const std::string_view encoding = data.attribute("encoding").value();
        const TileText text{source_, XmlTiledNode(source_, holder).offset(), holder.child_value()};
        if (encoding == "csv") return numbers_in_csv(text, count);
        if (encoding == "base64")
            return numbers_in_base64(text, data.attribute("compression").value(), count);
        if (!encoding.empty()) {
            text.fail("unknown encoding " + json_quoted(encoding.substr(0, 40)) +
                      "; use csv or base64");
        }
        TileNumbers numbers;
        for (const pugi::xml_node tile : holder.children("tile")) {
            const std::optional<std::uint32_t> number =
                tile_number(tile.attribute("gid").as_string("0"));
            if (!number)
                source_.fail(XmlTiledNode(source_, tile).offset(), "gid: expected a tile's number");
            numbers.push_back(*number);
        }
        text.expect_count(numbers.size(), count);
        return numbers;
    }

    double number_from(std::string_view digits, const char* name) const {
        const std::optional<double> value = parse_number(trimmed(digits));
        if (value && std::isfinite(*value)) return *value;
        source_.fail(offset(), fmt::format("{}: expected a finite number, not {}", name,
                                           json_quoted(digits.substr(0, 40))));
    }

    const Source& source_;
    pugi::xml_node node_;
};

/// Refuses what is past the limits before a tree of it is built.
void check_xml_limits(const Source& source) {
    const std::string_view text = source.text;
    std::size_t depth = 0;
    std::size_t objects = 0;
    std::size_t tiles = 0;
    for (std::size_t at = text.find('<'); at < text.size() - 1; at = text.find('<', at)) {
        const char next = text[at + 1];
        const std::size_t end = text.find(text.compare(at, 4, "<!--") == 0 ? "-->" : ">", at);
        if (end == std::string_view::npos) return;
        if (next == '/') {
            depth -= min<std::size_t>(depth, 1);
        } else if (next != '!' && next != '?' && text[end - 1] != '/' &&
                   ++depth > limits::nesting) {
            source.fail(at, limits::too_deep);
        }
        if (text.compare(at, 8, "<object ") == 0 && ++objects > limits::shapes)
            source.fail(at, limits::too_many_shapes);
        if (text.compare(at, 5, "<tile") == 0 && ++tiles > limits::tiles)
            source.fail(at, limits::too_many_tiles);
        at = end;
    }
}

pugi::xml_document xml_in(const Source& source) {
    check_xml_limits(source);
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(
        source.text.data(), source.text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        source.fail(static_cast<std::size_t>(parsed.offset),
                    "malformed XML: " + lower_case(parsed.description()));
    }
    return document;
}

}  // namespace

bool looks_like_xml(std::string_view text) {
    const std::string_view start = trimmed(text.substr(0, 4096));
    // A debugger's <rect(1, 2, 3, 4)> and <1.5, 2> are not XML.
    return start.starts_with('<') && start.find_first_of("-0123456789") != 1 &&
           start.find('(') > start.find_first_of(" >\n");
}

Input parse_tiled_xml(const Source& source, const ImportOptions& options) {
    const pugi::xml_document document = xml_in(source);
    const XmlTiledNode root(source, document.document_element());
    const std::string_view name = document.document_element().name();
    if (name != "map") refuse_other_xml(source, root.offset(), name);
    return read_tiled_map(source, root, options);
}

void visit_tiled_file(Source source, const TiledNode::Visit& visit) {
    source.expect_utf8();
    if (looks_like_xml(source.text))
        return visit(XmlTiledNode(source, xml_in(source).document_element()));
    visit_tiled_json(parse_json_document(source, level_json_options()), visit);
}

}  // namespace graze
