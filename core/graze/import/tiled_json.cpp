#include "graze/import/tiled_node.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

class JsonTiledNode final : public TiledNode {
public:
    /// A `bare` node is itself a list of properties.
    explicit JsonTiledNode(const JsonNode& node, bool bare = false) : node_(node), bare_(bare) {}

    std::size_t offset() const override { return node_.offset; }

    std::optional<double> number(const char* name) const override {
        const JsonNode* value = bare_ ? nullptr : node_.find(name);
        return value != nullptr ? std::optional(value->number()) : std::nullopt;
    }

    std::optional<std::string> text(const char* name) const override {
        const JsonNode* value = bare_ ? nullptr : node_.find(name);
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

    bool is_hidden() const override {
        const JsonNode* visible = node_.find("visible");
        return visible != nullptr && visible->type != JsonNode::Type::string && visible->value == 0;
    }

    Vec image_size() const override { return pair_of(*this, "imagewidth", "imageheight"); }

    void each_property(
        const std::function<void(std::string_view, std::string_view)>& visit) const override {
        const JsonNode* properties = bare_ ? &node_ : node_.find("properties");
        if (properties == nullptr) return;
        // Before Tiled 1.2 they were an object's members.
        const bool is_list = properties->type == JsonNode::Type::array;
        for (const JsonNode& property : properties->children) {
            if (is_list && property.type != JsonNode::Type::object) continue;
            const JsonNode* value = is_list ? property.find("value") : &property;
            if (value == nullptr || value->type == JsonNode::Type::null) continue;
            const std::string_view truth = value->value != 0 ? "true" : "false";
            visit(is_list ? property.string_or("name") : property.key,
                  value->type == JsonNode::Type::boolean ? truth : std::string_view(value->text));
        }
    }

    void each_tile(const std::function<void(double, const TiledNode&)>& visit) const override {
        for (const std::string_view key : {"tiles", "tileproperties"}) {
            const JsonNode* tiles = node_.find(key);
            if (tiles == nullptr) continue;
            for (const JsonNode& tile : tiles->children) {
                const std::optional<double> id =
                    tile.key.empty() ? tile.at("id").number() : parse_number(tile.key);
                if (!id) tile.fail("expected a tile's id as the key");
                visit(*id, JsonTiledNode(tile, key == "tileproperties"));
            }
        }
    }

    std::vector<TileBlock> blocks() const override {
        std::vector<TileBlock> list;
        if (node_.find("data") != nullptr) list.push_back(block_of(node_));
        if (const JsonNode* chunks = node_.find("chunks")) {
            for (const JsonNode& chunk : chunks->array()) list.push_back(block_of(chunk));
        }
        return list;
    }

    void each(const char* name, const Visit& visit) const override {
        if (bare_) return;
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
    TileBlock block_of(const JsonNode& holder) const {
        const JsonNode* data = &holder.at("data");
        const auto read = [data, compression = node_.string_or("compression")](std::size_t count) {
            if (data->type != JsonNode::Type::string) return numbers_in_list(*data, count);
            return numbers_in_base64({*data->source, data->offset, data->text}, compression, count);
        };
        const JsonTiledNode block(holder);
        return {holder.offset, pair_of(block, "x", "y"), pair_of(block, "width", "height"), read};
    }

    const JsonNode& node_;
    bool bare_;
};

}  // namespace

void visit_tiled_json(const JsonNode& root, const TiledNode::Visit& visit) {
    visit(JsonTiledNode(root));
}

Input tiled_from_json(const JsonNode& map, const ImportOptions& options) {
    return read_tiled_map(*map.source, JsonTiledNode(map), options);
}

}  // namespace graze
