#include "graze/import/godot_nodes.hpp"
#include "graze/import/readers.hpp"
#include "graze/text/escape.hpp"

namespace graze {
namespace {

/// What a node hands on to its children.
struct GodotParent {
    std::string type;
    LocalFrame placement;
    bool is_in_no_layer = false;
    bool is_laid_out = false;  ///< It, or a node above it, is placed only as the game runs.
};

LayerRun layer_under(const GodotParent& owner, bool is_disabled) {
    if (is_disabled || owner.is_in_no_layer) return {"disabled", Solidity::never};
    if (owner.type.empty()) return {"instanced", Solidity::never};
    // Areas only detect, and the other bodies are what moves through the level.
    const bool stands = owner.type == "StaticBody2D" || owner.type == "AnimatableBody2D";
    return {owner.type, stands ? Solidity::always : Solidity::never};
}

DrawnShape centred_shape(DrawnShape::Form form, Vec size) {
    return {.form = form, .box = box_between(-size / 2, size / 2)};
}

DrawnShape line_through(std::vector<Vec> points) {
    return {.form = DrawnShape::Form::polyline, .points = std::move(points)};
}

class GodotReader {
public:
    explicit GodotReader(const Source& source)
        : source_(source),
          builder_(source, Format::godot),
          roots_(path_from(source.name).parent_path()) {}

    Input read(const ImportOptions& options) {
        visit_godot_sections(source_, [this](GodotSection section) {
            if (section.kind == "gd_scene") return check_format(section);
            if (section.kind == "node") return read_node(section);
            const std::string id = section.attribute("id");
            if (section.kind == "ext_resource") outside_paths_[id] = section.attribute("path");
            if (section.kind == "sub_resource") resources_[id] = std::move(section);
        });
        if (!has_shapes_) {
            builder_.begin_object(0, "scene");
            builder_.warn("this scene has no CollisionShape2D or CollisionPolygon2D of its own");
        }
        return builder_.finish_level(options);
    }

private:
    void check_format(const GodotSection& heading) const {
        const std::string format = heading.attribute("format");
        if (format == "1" || format == "2") {
            source_.fail(heading.offset,
                         "this is a scene of Godot 3 or earlier, which Graze does not read; open "
                         "and save it in Godot 4");
        }
        if (format != "3" && format != "4") {
            source_.fail(heading.offset, "this Godot scene's format is " +
                                             json_quoted(format.substr(0, 40)) +
                                             ", and Graze reads 3 and 4");
        }
    }

    /// A parent that is not listed is inside an instanced scene, and its nearest ancestor serves.
    GodotParent parent_at(std::string path) {
        if (path.empty()) return {.type = "Node"};
        if (const auto known = nodes_.find(path); known != nodes_.end()) return known->second;
        builder_.warn("a node's parent is not in this file, so the node may be out of place");
        for (std::size_t depth = 0; !nodes_.contains(path) && depth < limits::nesting; ++depth)
            path = path.find('/') == std::string::npos ? "." : path.substr(0, path.rfind('/'));
        return {.placement = nodes_[path].placement};
    }

    void read_node(const GodotSection& node) {
        const std::string parent_path = node.attribute("parent");
        const std::string name = node.attribute("name");
        const std::string type = node.attribute("type");
        const std::string path =
            parent_path.empty() || parent_path == "." ? name : parent_path + '/' + name;
        builder_.begin_object(node.offset, path);
        if (type.ends_with("3D")) {
            nodes_[parent_path.empty() ? "." : path] = {type};
            if (type.starts_with("Collision")) builder_.warn("a 3D collision shape was left out");
            return;
        }
        const GodotParent parent = parent_at(parent_path);
        const bool is_instanced =
            node.heading.contains("instance") || node.heading.contains("instance_placeholder");
        GodotNode own = is_instanced ? roots_.root_of(scene_path_of(node)) : GodotNode{type};
        // An instance may be of a 3D scene.
        if (node.has("transform") && !node.properties.at("transform").starts_with("Transform2D"))
            own.type = "Node3D";
        if (own.is_on_the_canvas()) own.read(node);
        const LocalFrame placement = own.placement_within(parent.placement);
        nodes_[parent_path.empty() ? "." : path] = {
            .type = own.type,
            .placement = placement,
            .is_in_no_layer = own.is_in_no_layer && own.type.ends_with("Body2D"),
            .is_laid_out = own.is_laid_out || (parent.is_laid_out && own.is_on_the_canvas())};

        if (is_instanced)
            builder_.warn("an instanced scene was left out; open its own file to see its shapes");
        if (type == "TileMap" || type == "TileMapLayer")
            builder_.warn("the tiles of a TileMap or TileMapLayer were left out");
        if (type == "CollisionShape2D" || type == "CollisionPolygon2D")
            read_collider(node, parent, placement);
    }

    std::string scene_path_of(const GodotSection& node) {
        return node.heading.contains("instance") ? outside_paths_[node.instance()]
                                                 : node.attribute("instance_placeholder");
    }

    void read_collider(const GodotSection& node, const GodotParent& parent,
                       const LocalFrame& placement) {
        has_shapes_ = true;
        if (parent.type.empty()) {
            builder_.warn(
                "a shape whose body is in another scene may be a wall or a trigger, and is "
                "passable in the layer \"instanced\"; put that scene beside this one, or choose "
                "the layer");
        }
        if (parent.is_laid_out) {
            builder_.warn(
                "a shape is under a control that the game lays out, and may be out of place");
        }
        builder_.begin_layer(layer_under(parent, node.is_on("disabled")));
        // It stops what comes down its own y axis.
        std::optional<Vec> side;
        const Vec down = placement.direction(node.vector("one_way_collision_direction", {0, 1}));
        builder_.check(down);
        if (node.is_on("one_way_collision") && down != Vec{}) side = Vec{} - unit(down);
        const bool is_polygon = node.attribute("type") == "CollisionPolygon2D";
        for (const DrawnShape& drawn : is_polygon ? polygon_of(node) : shapes_of(node)) {
            for (Shape& shape : placed_shapes(drawn, placement, builder_))
                builder_.add(std::move(shape), side);
        }
    }

    static std::vector<DrawnShape> polygon_of(const GodotSection& node) {
        std::vector<Vec> points = node.points("polygon");
        const bool is_hollow = node.number("build_mode", 0) == 1 && !points.empty();
        if (!is_hollow) return {{.form = DrawnShape::Form::polygon, .points = std::move(points)}};
        points.push_back(points.front());
        return {line_through(std::move(points))};
    }

    std::vector<DrawnShape> shapes_of(const GodotSection& node) {
        const std::string id = node.reference("shape", "SubResource");
        if (const auto known = resources_.find(id); !id.empty() && known != resources_.end())
            return shapes_in(known->second);
        if (!id.empty()) {
            builder_.fail("shape: there is no sub_resource with the id " +
                          json_quoted(id.substr(0, 40)));
        }
        const std::string outside = node.reference("shape", "ExtResource");
        builder_.warn(outside.empty() ? "a CollisionShape2D with no shape was left out"
                                      : "a shape that is kept in the file " +
                                            json_quoted(outside_paths_[outside]) + " was left out");
        return {};
    }

    /// A file leaves out each property that has its default value.
    std::vector<DrawnShape> shapes_in(const GodotSection& resource) {
        using Form = DrawnShape::Form;
        const std::string type = resource.attribute("type");
        const double width = 2 * resource.number("radius", 10);
        if (width < 0) source_.fail(resource.offset, "a radius cannot be negative");
        if (type == "RectangleShape2D")
            return {centred_shape(Form::box, resource.vector("size", {20, 20}))};
        if (type == "CircleShape2D") return {centred_shape(Form::ellipse, {width, width})};
        if (type == "CapsuleShape2D") {
            return {
                centred_shape(Form::capsule, {width, max(width, resource.number("height", 30))})};
        }
        if (type == "SegmentShape2D")
            return {line_through({resource.vector("a", {}), resource.vector("b", {0, 10})})};
        if (type == "ConvexPolygonShape2D")
            return {{.form = Form::polygon, .points = resource.points("points")}};
        if (type == "ConcavePolygonShape2D") return separate_segments(resource);
        if (type == "SeparationRayShape2D") {
            builder_.warn("a separation ray became a plain segment");
            return {line_through({{0, 0}, {0, resource.number("length", 20)}})};
        }
        if (type == "WorldBoundaryShape2D") return {boundary_slab(resource)};
        builder_.warn("a shape of the type " + json_quoted(type.substr(0, 40)) + " was left out");
        return {};
    }

    std::vector<DrawnShape> separate_segments(const GodotSection& resource) const {
        const std::vector<Vec> ends = resource.points("segments");
        if (ends.size() % 2 != 0)
            source_.fail(resource.offset, "segments: expected two points for each segment");
        std::vector<DrawnShape> segments;
        for (std::size_t i = 0; i < ends.size(); i += 2)
            segments.push_back(line_through({ends[i], ends[i + 1]}));
        return segments;
    }

    DrawnShape boundary_slab(const GodotSection& resource) {
        const Vec normal = resource.vector("normal", {0, -1});
        if (normal == Vec{}) source_.fail(resource.offset, "normal: expected a direction");
        builder_.warn("an endless world boundary became a slab 20,000 long and 100 thick");
        // Godot's manual divides by the normal's length, but its solver and its editor multiply.
        const Vec middle = normal * resource.number("distance", 0);
        const Vec along = quarter_turn(unit(normal)) * 10'000.0;
        const Vec behind = unit(normal) * -100.0;
        return {.form = DrawnShape::Form::polygon,
                .points = {middle - along, middle + along, middle + along + behind,
                           middle - along + behind}};
    }

    const Source& source_;
    SceneBuilder builder_;
    GodotRoots roots_;
    std::map<std::string, GodotSection> resources_;
    std::map<std::string, std::string> outside_paths_;
    std::map<std::string, GodotParent> nodes_;  ///< By path. The root's is ".".
    bool has_shapes_ = false;
};

}  // namespace

bool looks_like_godot(std::string_view text) {
    std::string_view start = trimmed(text.substr(0, 4096));
    while (start.starts_with(';'))
        start = trimmed(start.substr(min(start.find('\n'), start.size())));
    return start.starts_with("[gd_scene");
}

Input parse_godot(const Source& source, const ImportOptions& options) {
    return GodotReader(source).read(options);
}

}  // namespace graze
