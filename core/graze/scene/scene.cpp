#include "graze/scene/scene.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "graze/geometry/transform.hpp"
#include "graze/io/json_reader.hpp"
#include "graze/scene/shape_json.hpp"
#include "graze/text/escape.hpp"

namespace graze {
namespace {

std::optional<Vec> motion_from(const JsonNode& node) {
    const JsonNode* motion = node.find("motion");
    return motion != nullptr ? std::optional(vec_from(*motion)) : std::nullopt;
}

Pair with_one_way(Pair pair, std::optional<Vec> side_of_b) {
    if (pair.motion && side_of_b) pair.b = compound_of({{pair.b, side_of_b}});
    return pair;
}

/// Other programs' shapes may have a "layer" or a "solid" that means something else.
bool is_read_into(const Body& body, const JsonNode& member) {
    const std::string& key = member.key;
    if (key == "layer") return member.type == JsonNode::Type::string;
    if (key == "solid") return body.is_passable;
    return key == "name" || key == "motion" || key == "one_way" ||
           is_key_of(type_of(body.shape), key);
}

}  // namespace

std::string Scene::label(std::size_t index) const {
    return bodies[index].name.empty() ? std::to_string(index) : bodies[index].name;
}

Pair Scene::pair(std::size_t a, std::size_t b) const {
    Pair result{bodies[a].shape, bodies[b].shape};
    if (bodies[a].motion || bodies[b].motion) {
        result.motion = bodies[a].motion.value_or(Vec{}) - bodies[b].motion.value_or(Vec{});
        result.motion_b = bodies[b].motion;
    }
    return with_one_way(std::move(result), bodies[b].one_way);
}

Shape Scene::terrain_for(std::optional<std::size_t> body) const {
    std::vector<Piece> still;
    std::vector<Piece> moving;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if (i == body || bodies[i].is_passable) continue;
        const Vec motion = bodies[i].motion.value_or(Vec{});
        (motion == Vec{} ? still : moving).push_back({bodies[i].shape, bodies[i].one_way, motion});
    }
    if (still.empty()) return compound_of(std::move(moving));
    Shape fixed =
        still.size() == 1 && !still[0].one_way ? still[0].shape : compound_of(std::move(still));
    if (moving.empty()) return fixed;
    // The still ones are one part, which need not be put together again in each frame.
    moving.insert(moving.begin(), {std::move(fixed)});
    return compound_of(std::move(moving));
}

std::vector<Shape> Scene::shapes() const {
    std::vector<Shape> all;
    all.reserve(bodies.size());
    for (const Body& body : bodies) all.push_back(body.shape);
    return all;
}

BoxD Scene::bounds() const {
    if (bodies.empty()) return {{0, 0}, {400, 300}};
    BoxD all = bounds_of(bodies.front().shape);
    for (const Body& body : bodies) {
        const BoxD box = bounds_of(body.shape);
        const Vec motion = body.motion.value_or(Vec{});
        all = joined(joined(all, box), {box.min + motion, box.max + motion});
    }
    return all;
}

Scene scene_of(const Pair& pair, std::string title) {
    const std::string a(noun_for(type_of(pair.a)));
    const std::string b(noun_for(type_of(pair.b)));
    const std::optional<Vec> motion = pair.motion_b ? velocities_of(pair).a : pair.motion;
    return {
        std::move(title),
        false,
        {{a == b ? a + " a" : a, pair.a, motion}, {a == b ? b + " b" : b, pair.b, pair.motion_b}}};
}

JsonText json_of(const Body& body) {
    JsonText object = JsonText::object();
    if (!body.name.empty()) object.add("name", body.name);
    object = json_of(body.shape, std::move(object));
    if (body.motion) object.add("motion", *body.motion);
    if (body.one_way) object.add("one_way", *body.one_way);
    if (!body.layer.empty() && std::ranges::count(body.own_keys, "layer", &OwnKey::name) == 0)
        object.add("layer", body.layer);
    if (body.is_passable) object.add("solid", false);
    if (body.own_keys.empty()) return object;
    std::string text = object.text();
    for (const OwnKey& key : body.own_keys) {
        // An edit may have given the shape a key of that name, as turning a box gives it an angle.
        if (!is_key_of(type_of(body.shape), key.name) && !(key.name == "solid" && body.is_passable))
            text.insert(text.size() - 1, ',' + key.member);
    }
    return JsonText::verbatim(std::move(text));
}

JsonText json_of(const Case& example) {
    JsonText object = JsonText::object();
    object.add("id", example.id)
        .add("a", json_of(example.pair.a))
        .add("b", json_of(example.pair.b));
    const Velocities<double> own = velocities_of(example.pair);
    if (example.pair.motion) object.add("motion", own.a);
    if (example.pair.motion_b) object.add("motion_b", own.b);
    if (!example.question.empty()) object.add("question", example.question);
    return object;
}

std::string scene_text(const Scene& scene) {
    const bool needs_newest =
        std::any_of(scene.bodies.begin(), scene.bodies.end(), [](const Body& body) {
            return type_of(body.shape) >= ShapeType::obb || body.one_way || body.is_passable;
        });
    std::string text =
        fmt::format(R"({{"graze":{},)", needs_newest ? newest_scene_format : scene_format_version);
    if (!scene.title.empty()) text += R"("title":)" + json_quoted(scene.title) + ',';
    text += fmt::format(R"("y_axis":"{}",)", scene.y_up ? "up" : "down");
    for (const OwnKey& key : scene.own_keys) text += key.member + ',';
    text += R"("shapes":[)";
    for (const Body& body : scene.bodies) {
        text += &body == &scene.bodies.front() ? "\n  " : ",\n  ";
        text += json_of(body).text();
    }
    return text + "]}\n";
}

Body body_from(const JsonNode& node) {
    const JsonNode* layer = node.find("layer");
    const JsonNode* solid = node.find("solid");
    Body body{.name = node.string_or("name"),
              .shape = shape_from(node),
              .motion = motion_from(node),
              .one_way = one_way_from(node),
              .layer = layer != nullptr ? layer->text : "",
              .is_passable =
                  solid != nullptr && solid->type == JsonNode::Type::boolean && !solid->boolean()};
    for (const JsonNode& member : node.children) {
        if (!is_read_into(body, member)) body.own_keys.push_back(own_key_from(member));
    }
    return body;
}

Case case_from(const JsonNode& node, const std::string& default_id) {
    const JsonNode* question = node.find("question");
    Pair pair{shape_from(node.at("a")), shape_from(node.at("b")), motion_from(node)};
    if (const JsonNode* own = node.find("motion_b")) {
        pair.motion_b = vec_from(*own);
        pair.motion = pair.motion.value_or(Vec{}) - *pair.motion_b;
    }
    return {node.string_or("id", default_id),
            with_one_way(std::move(pair), one_way_from(node.at("b"))),
            question != nullptr ? question->text.substr(0, 40) : ""};
}

Scene scene_from(const JsonNode& node) {
    const std::string axis = lower_case(trimmed(node.string_or("y_axis", "down")));
    if (axis != "up" && axis != "down") node.at("y_axis").fail(R"(expected "up" or "down")");
    Scene scene{node.string_or("title"), axis == "up"};
    for (const JsonNode& shape : node.at("shapes").array())
        scene.bodies.push_back(body_from(shape));
    for (const JsonNode& member : node.children) {
        const std::string& key = member.key;
        if (key != "graze" && key != "title" && key != "y_axis" && key != "shapes")
            scene.own_keys.push_back(own_key_from(member));
    }
    return scene;
}

}  // namespace graze
