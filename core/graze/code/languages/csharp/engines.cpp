#include <algorithm>

#include "graze/code/languages/csharp/csharp.hpp"
#include "graze/text/cues.hpp"

namespace graze::code {
namespace {

constexpr GameEngine unity{.title = "Unity's own types",
                           .space = "UnityEngine",
                           .stand_in = "UnityStandIns.cs",
                           .types = R"(namespace UnityEngine {
    struct Vector2 { Vector2(float x, float y) {} }
    struct Vector2Int { Vector2Int(int x, int y) {} }
    struct Vector3 { Vector3(float x, float y, float z) {} }
    struct Rect { Rect(float xMin, float yMin, float width, float height) {} }
    struct Bounds { Bounds(Vector3 center, Vector3 size) {} }
    class Transform { public Vector3 position; public Vector3 localScale; }
    class GameObject { public Transform transform; }
    class Renderer { public Transform transform; public Bounds bounds; }
    class SpriteRenderer : Renderer {}
    class Collider2D { public Transform transform; public Bounds bounds; }
    class BoxCollider2D : Collider2D {} })",
                           .bases = "class MonoBehaviour { public Transform transform; }"};

constexpr GameEngine xna{.title = "MonoGame's own types",
                         .space = "Microsoft.Xna.Framework",
                         .stand_in = "XnaStandIns.cs",
                         .types = R"(namespace Microsoft.Xna.Framework {
    struct Vector2 { Vector2(float x, float y) {} }
    struct Point { Point(int x, int y) {} }
    struct Rectangle { Rectangle(int xMin, int yMin, int width, int height) {} }
    class GameTime { GameTime(double dt) {} }
    namespace Graphics { class Texture2D { public int Width, Height; } } })"};

constexpr GameEngine wpf{.title = "WPF's own types",
                         .space = "System.Windows",
                         .stand_in = "WpfStandIns.cs",
                         .types = R"(namespace System.Windows {
    struct Vector { Vector(double x, double y) {} }
    struct Point { Point(double x, double y) {} }
    struct Rect { Rect(double xMin, double yMin, double width, double height) {} } })"};

constexpr GameEngine forms{.title = "the controls of Windows Forms",
                           .space = "System.Windows.Forms",
                           .stand_in = "FormsStandIns.cs",
                           .types = R"(namespace System.Windows.Forms {
    class Control { public int Left, Top, Width, Height; }
    class PictureBox : Control {} class Label : Control {} class Panel : Control {} })",
                           .bases = "class PictureBox { public int Left, Top, Width, Height; }"};

constexpr GameEngine plain_vectors{
    .title = "that its engine's Vector2 is two plain floats",
    .space = "PlainVectors",
    .stand_in = "PlainStandIns.cs",
    .types = "namespace PlainVectors { struct Vector2 { Vector2(float x, float y) {} } }"};

constexpr GameEngine numerics{.space = "System.Numerics", .types = R"(namespace System.Numerics {
    struct Vector2 { Vector2(float x, float y) {} }
    struct Vector3 { Vector3(float x, float y, float z) {} } })"};

constexpr GameEngine drawing{.space = "System.Drawing", .types = R"(namespace System.Drawing {
    struct PointF { PointF(float x, float y) {} }
    struct Point { Point(int x, int y) {} }
    struct SizeF { SizeF(float width, float height) {} }
    struct Size { Size(int width, int height) {} }
    struct RectangleF { RectangleF(float xMin, float yMin, float width, float height) {} }
    struct Rectangle { Rectangle(int xMin, int yMin, int width, int height) {} } })"};

/// Another engine, such as Godot, has types of the same names that act otherwise.
bool uses_another_library(const Outline& outline) {
    const Tokens& tokens = outline.tokens;
    std::set<std::string_view> used;
    std::set<std::string_view> own{"System", "static", "var", "("};
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at] == "namespace") own.insert(tokens[at + 1]);
        if (tokens[at] == "using" && tokens.is_any(at + 2, " . ; ")) used.insert(tokens[at + 1]);
    }
    return !std::ranges::includes(own, used);
}

/// For code that was pasted without its usings.
std::vector<const GameEngine*> guess_engines(const Outline& outline) {
    const auto lacks = [&outline](std::string_view spaced_names) {
        return std::ranges::any_of(
            split_at(spaced_names, " "),
            [&outline](const std::string& name) { return lacks_type(outline, name); });
    };
    const bool has_capitals = outline.mentions("X") || outline.mentions("LengthSquared") ||
                              outline.mentions("Length") || outline.mentions("Zero");
    if (lacks("MonoBehaviour Mathf Vector2Int SpriteRenderer") || outline.mentions("transform") ||
        (lacks("Vector2 Vector3 Rect Bounds") && !outline.mentions("X") &&
         (outline.mentions("x") || !has_capitals) && !lacks("Rectangle") &&
         !outline.mentions("IntersectsWith")))
        return {&unity};
    if (lacks("MathHelper GameTime") ||
        (lacks("Rectangle") &&
         (lacks("Vector2") || outline.mentions("Center") || outline.mentions("Intersects"))))
        return {&xna};
    std::vector<const GameEngine*> engines;
    if (lacks("Vector2 Vector3")) engines.push_back(&numerics);
    if (lacks("Vector Rect")) engines.push_back(&wpf);
    if (lacks("Rectangle RectangleF PointF") || (lacks("Point") && engines.empty()))
        engines.push_back(&drawing);
    return engines;
}

}  // namespace

bool has_using(const Outline& outline, std::string_view space) {
    const Tokens& tokens = outline.tokens;
    const auto length = 1 + 2 * static_cast<std::size_t>(std::ranges::count(space, '.'));
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at] == "using" && tokens[at + length + 1] == ";" &&
            tokens.joined({at + 1, at + 1 + length}) == space)
            return true;
    }
    return false;
}

std::vector<const GameEngine*> csharp_engines(const Outline& outline) {
    std::vector<const GameEngine*> engines;
    if (outline.mentions("UnityEngine")) engines.push_back(&unity);
    if (outline.mentions("Xna")) engines.push_back(&xna);
    if (outline.mentions("Numerics")) engines.push_back(&numerics);
    if (engines.empty() && lacks_type(outline, "Vector2") &&
        (outline.mentions("Godot") || outline.mentions("OpenTK") || outline.mentions("SharpDX")))
        engines.push_back(&plain_vectors);
    if (has_using(outline, wpf.space)) engines.push_back(&wpf);
    if (outline.mentions("Drawing")) engines.push_back(&drawing);
    if (engines.empty() && !uses_another_library(outline)) engines = guess_engines(outline);
    if (lacks_type(outline, "PictureBox") ||
        (outline.mentions("Forms") && lacks_type(outline, "Control"))) {
        if (std::ranges::count(engines, &drawing) == 0) engines.push_back(&drawing);
        engines.push_back(&forms);
    }
    return engines;
}

std::string with_components_as_fields(std::string text) {
    // Many an engine of a game's own borrows Unity's names. Pasted code has no usings to tell by.
    const bool is_pasted =
        holds_any(text, {"GameObject"}) && !holds_any(text, {"using ", "namespace "});
    if (!is_pasted && !holds_any(text, {"UnityEngine", "MonoBehaviour"})) return text;
    CodeFile file(std::move(text), Language::csharp);
    const Tokens& tokens = file.tokens;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at] == "GetComponent" && tokens.joined({at + 3, at + 6}) == ">()" &&
            !tokens.is_any(at + 6, " where { => "))
            file.replace({at, at + 6}, fmt::format("its{}", tokens[at + 2]));
        // A component and its GameObject have the same of these. A parameter is declared by a type.
        const bool is_a_detour =
            tokens[at] == "gameObject" && tokens.is_any(at + 2, " transform GetComponent ");
        if (is_a_detour && file.text.find("GameObject gameObject") == std::string::npos)
            file.blank({at, at + 2});
    }
    return file.edited();
}

void add_components(Outline& outline) {
    std::vector<Variable> components;
    for (const Record& record : outline.records) {
        if (outline.mentions("its" + record.name))
            components.push_back({"its" + record.name, {record.name, record.path}});
    }
    for (Record& record : outline.records) {
        if (record.path == "UnityEngine.Transform" && !outline.mentions("localScale"))
            record.fields.resize(1);
        if (std::ranges::count(record.fields, "transform", &Variable::name) > 0 &&
            !record.path.ends_with("Renderer") && !record.path.ends_with("Collider2D"))
            record.fields.insert(record.fields.end(), components.begin(), components.end());
    }
}

std::string components_code(const Outline& outline) {
    const Record* holder = outline.record_named("GameObject");
    if (holder == nullptr || holder->path != "UnityEngine.GameObject") return "";
    std::string fields;
    for (const Variable& field : holder->fields) {
        if (field.name != "transform")
            fields += fmt::format("public global::{} {};\n", field.type.spelled, field.name);
    }
    return fmt::format(
        "namespace UnityEngine {{ partial class Component {{\n{0}}} partial class GameObject "
        "{{\n{0}}} }}\n",
        fields);
}

}  // namespace graze::code
