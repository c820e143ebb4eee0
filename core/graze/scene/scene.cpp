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

}  // namespace

std::string Scene::label(std::size_t index) const {
    return bodies[index].name.empty() ? std::to_string(index) : bodies[index].name;
}

Pair Scene::pair(std::size_t a, std::size_t b) const {
    Pair result{bodies[a].shape, bodies[b].shape};
    if (bodies[a].motion || bodies[b].motion) {
        result.motion = bodies[a].motion.value_or(Vec{}) - bodies[b].motion.value_or(Vec{});
    }
    return result;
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
    return {std::move(title),
            false,
            {{a == b ? a + " a" : a, pair.a, pair.motion}, {a == b ? b + " b" : b, pair.b}}};
}

JsonText json_of(const Body& body) {
    JsonText object = JsonText::object();
    if (!body.name.empty()) object.add("name", body.name);
    object = json_of(body.shape, std::move(object));
    if (body.motion) object.add("motion", *body.motion);
    return object;
}

JsonText json_of(const Case& example) {
    JsonText object = JsonText::object();
    object.add("id", example.id)
        .add("a", json_of(example.pair.a))
        .add("b", json_of(example.pair.b));
    if (example.pair.motion) object.add("motion", *example.pair.motion);
    if (!example.question.empty()) object.add("question", example.question);
    return object;
}

std::string scene_text(const Scene& scene) {
    const bool needs_newest =
        std::any_of(scene.bodies.begin(), scene.bodies.end(),
                    [](const Body& body) { return type_of(body.shape) == ShapeType::obb; });
    std::string text =
        fmt::format(R"({{"graze":{},)", needs_newest ? newest_scene_format : scene_format_version);
    if (!scene.title.empty()) text += R"("title":)" + json_quoted(scene.title) + ',';
    text += fmt::format(R"("y_axis":"{}","shapes":[)", scene.y_up ? "up" : "down");
    for (const Body& body : scene.bodies) {
        text += &body == &scene.bodies.front() ? "\n  " : ",\n  ";
        text += json_of(body).text();
    }
    return text + "]}\n";
}

Body body_from(const JsonNode& node) {
    return {node.string_or("name"), shape_from(node), motion_from(node)};
}

Case case_from(const JsonNode& node, const std::string& default_id) {
    const JsonNode* question = node.find("question");
    return {node.string_or("id", default_id),
            {shape_from(node.at("a")), shape_from(node.at("b")), motion_from(node)},
            question != nullptr ? question->text.substr(0, 40) : ""};
}

Scene scene_from(const JsonNode& node) {
    const std::string axis = lower_case(trimmed(node.string_or("y_axis", "down")));
    if (axis != "up" && axis != "down") node.at("y_axis").fail(R"(expected "up" or "down")");
    Scene scene{node.string_or("title"), axis == "up"};
    for (const JsonNode& shape : node.at("shapes").array())
        scene.bodies.push_back(body_from(shape));
    return scene;
}

}  // namespace graze
