#pragma once

#include "graze/scene/own_keys.hpp"
#include "graze/text/json_writer.hpp"

namespace graze {

struct JsonNode;

/// A scene is saved in the first format unless it holds a shape that only a later one has.
inline constexpr int scene_format_version = 1;
inline constexpr int newest_scene_format = 2;

struct Body {
    std::string name;  ///< May be empty.
    Shape shape;
    std::optional<Vec> motion;  ///< The move over one step.
    /// If set, it stops only a body that begins the frame wholly on this side of it.
    std::optional<Vec> one_way = {};
    std::string layer = {};    ///< Of the level that it came from.
    bool is_passable = false;  ///< Movers go through it, as through scenery.
    std::vector<OwnKey> own_keys = {};
    bool operator==(const Body&) const = default;
};

struct Scene {
    std::string title;
    bool y_up = false;  ///< It changes the picture only.
    std::vector<Body> bodies;
    std::vector<OwnKey> own_keys = {};

    bool operator==(const Scene&) const = default;

    /// The body's name, or its index if it has none.
    std::string label(std::size_t index) const;
    /// False for the later pieces of one imported object, which need no label of their own.
    bool begins_a_name(std::size_t index) const {
        return index == 0 || bodies[index].name != bodies[index - 1].name;
    }
    /// Its motion is a's relative to b's. With a motion, a one-way b comes as a compound of one
    /// part, which can say so.
    Pair pair(std::size_t a, std::size_t b) const;
    /// Every other body that is not passable, as one solid.
    Shape terrain_for(std::optional<std::size_t> body) const;
    std::vector<Shape> shapes() const;
    /// With each body at both ends of its motion.
    BoxD bounds() const;
};

/// One line of a case file.
struct Case {
    std::string id;
    Pair pair;
    std::string question = {};  ///< The id of the question that it was made for, if it says.
};

/// Names each shape after its kind.
Scene scene_of(const Pair& pair, std::string title = {});

/// The text of a scene file, with one shape to a line.
std::string scene_text(const Scene& scene);
JsonText json_of(const Body& body);
JsonText json_of(const Case& example);

/// These throw InputError.
Body body_from(const JsonNode& node);
Case case_from(const JsonNode& node, const std::string& default_id);
/// The title, the axis, and whatever shapes the node holds.
Scene scene_from(const JsonNode& node);

}  // namespace graze
