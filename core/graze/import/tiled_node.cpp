#include "graze/import/tiled_node.hpp"

#include <fmt/format.h>

#include <pugixml.hpp>

#include "graze/import/tiled.hpp"
#include "graze/io/input_error.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

class JsonTiledNode final : public TiledNode {
public:
    explicit JsonTiledNode(const JsonNode& node) : node_(node) {}

    std::size_t offset() const override { return node_.offset; }

    std::optional<double> number(const char* name) const override {
        const JsonNode* value = node_.find(name);
        return value != nullptr ? std::optional(value->number()) : std::nullopt;
    }

    std::optional<std::string> text(const char* name) const override {
        const JsonNode* value = node_.find(name);
        return value != nullptr ? std::optional(value->string()) : std::nullopt;
    }

    bool is(const char* form) const override {
        const JsonNode* value = node_.find(form);
        return value != nullptr && (value->type >= JsonNode::Type::array || value->boolean());
    }

    std::vector<Vec> points(const char* form) const override {
        std::vector<Vec> list;
        for (const JsonNode& point : node_.at(form).array())
            list.push_back({point.at("x").number(), point.at("y").number()});
        return list;
    }

    void each(const char* name, const Visit& visit) const override {
        if (const JsonNode* one = node_.find(name)) visit(JsonTiledNode(*one));
        const JsonNode* many = node_.find(std::string(name) + 's');
        if (many == nullptr) return;
        many->for_each([&](const JsonNode& child) { visit(JsonTiledNode(child)); });
    }

    void each_layer(
        const std::function<void(std::string_view, const TiledNode&)>& visit) const override {
        each("layer", [&](const TiledNode& layer) {
            visit(lower_case(layer.text("type").value_or("")), layer);
        });
    }

private:
    const JsonNode& node_;
};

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
        at = end;
    }
}

}  // namespace

bool looks_like_xml(std::string_view text) {
    const std::string_view start = trimmed(text.substr(0, 4096));
    // A debugger's <rect(1, 2, 3, 4)> is not XML.
    return start.starts_with('<') && start.find('(') > start.find_first_of(" >\n");
}

void visit_tiled_json(const JsonNode& root, const TiledNode::Visit& visit) {
    visit(JsonTiledNode(root));
}

void visit_tiled_xml(const Source& source, bool must_be_map, const TiledNode::Visit& visit) {
    check_xml_limits(source);
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(
        source.text.data(), source.text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        source.fail(static_cast<std::size_t>(parsed.offset),
                    "malformed XML: " + lower_case(parsed.description()));
    }
    const XmlTiledNode root(source, document.document_element());
    const std::string_view name = document.document_element().name();
    if (must_be_map && name != "map") {
        source.fail(root.offset(),
                    fmt::format("this XML is a <{}>, and only a Tiled <map> can be opened",
                                name.substr(0, 40)));
    }
    visit(root);
}

void visit_tiled_file(Source source, const TiledNode::Visit& visit) {
    if (looks_like_xml(source.text)) return visit_tiled_xml(source, false, visit);
    visit_tiled_json(parse_json_document(source, tiled_json_options()), visit);
}

}  // namespace graze
