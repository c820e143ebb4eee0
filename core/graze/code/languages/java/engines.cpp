#include <algorithm>

#include "graze/code/languages/java/java.hpp"

namespace graze::code {
namespace {

constexpr GameEngine processing_core{.title = "Processing's own functions",
                                     .space = "processing.core",
                                     .stand_in = "ProcessingStandIns.java",
                                     .types = R"(
    class PVector { PVector(float x, float y) {} }
    class PImage { int width, height; })"};

constexpr GameEngine libgdx{.title = "libGDX's own types",
                            .space = "com.badlogic.gdx.math",
                            .stand_in = "GdxStandIns.java",
                            .types = R"(
    class Vector2 { Vector2(float x, float y) {} }
    class Rectangle { Rectangle(float xMin, float yMin, float width, float height) {} }
    class Circle { Circle(float centerX, float centerY, float radius) {} }
    class Texture { int width, height; }
    class Sprite { float x, y, width, height; }
    class Actor { float x, y, width, height; })",
                            .bases = R"(
    class Sprite { float x, y, width, height; }
    class Actor { float x, y, width, height; }
    class Rectangle { float x, y, width, height; }
    class Circle { float x, y, radius; })"};

constexpr GameEngine joml{.title = "JOML's own Vector2f",
                          .space = "org.joml",
                          .stand_in = "JomlStandIns.java",
                          .types = "class Vector2f { Vector2f(float x, float y) {} }"};

constexpr GameEngine lwjgl{.title = "LWJGL's own Vector2f",
                           .space = "org.lwjgl.util.vector",
                           .stand_in = "LwjglStandIns.java",
                           .types = joml.types};

constexpr GameEngine slick{.title = "Slick2D's own Rectangle and Vector2f",
                           .space = "org.newdawn.slick.geom",
                           .stand_in = "SlickStandIns.java",
                           .types = R"(
    class Vector2f { Vector2f(float x, float y) {} }
    class Rectangle { Rectangle(float xMin, float yMin, float width, float height) {} })",
                           .bases = "class Rectangle { float x, y, width, height; }"};

constexpr GameEngine android{.title = "Android's own Rect, RectF and points",
                             .space = "android.graphics",
                             .stand_in = "AndroidStandIns.java",
                             .types = R"(
    class Point { Point(int x, int y) {} }
    class PointF { PointF(float x, float y) {} }
    class Rect { Rect(int xMin, int yMin, int xMax, int yMax) {} }
    class RectF { RectF(float xMin, float yMin, float xMax, float yMax) {} })"};

constexpr GameEngine javafx{.title = "JavaFX's own shapes",
                            .space = "javafx.geometry",
                            .stand_in = "JavaFxStandIns.java",
                            .types = R"(
    class Point2D { Point2D(double x, double y) {} }
    class Rectangle2D { Rectangle2D(double xMin, double yMin, double width, double height) {} }
    class Rectangle { Rectangle(double xMin, double yMin, double width, double height) {} }
    class Circle { Circle(double centerX, double centerY, double radius) {} })",
                            .bases = R"(
    class Rectangle { double x, y, width, height; }
    class Circle { double centerX, centerY, radius; })"};

constexpr GameEngine awt{.space = "java.awt",
                         .types = R"(namespace java.awt {
    class Point { Point(int x, int y) {} }
    class Dimension { Dimension(int width, int height) {} }
    class Rectangle { Rectangle(int xMin, int yMin, int width, int height) {} } }
    class BufferedImage { BufferedImage(int width, int height) {} }
    class Image { Image(int width, int height) {} })",
                         .bases = R"(
    class Point { int x, y; }
    class Rectangle { int x, y, width, height; })"};

/// Whether the code has `package.name`, for one of these names.
bool names_in(const Outline& outline, std::string_view package, std::string_view spaced_names) {
    for (std::size_t at = 0; at < outline.tokens.size(); ++at) {
        if (outline.tokens[at] == package && outline.tokens[at + 1] == "." &&
            outline.tokens.is_any(at + 2, spaced_names))
            return true;
    }
    return false;
}

/// A game may take only its window and its images from Slick2D, and its shapes from elsewhere.
bool uses_slicks_shapes(const Outline& outline) {
    return names_in(outline, "slick", " geom ");
}

bool uses_awt(const Outline& outline) {
    if (outline.mentions("import") || outline.language == Language::processing) {
        return outline.mentions("awt") && !outline.mentions("javafx") &&
               !uses_slicks_shapes(outline);
    }
    return std::ranges::any_of(
        std::array{"Point", "Rectangle", "Point2D", "Line2D", "Rectangle2D", "Ellipse2D"},
        [&outline](const char* name) { return lacks_type(outline, name); });
}

}  // namespace

std::vector<const GameEngine*> java_engines(const Outline& outline) {
    const bool is_bare = !outline.mentions("import");
    std::vector<const GameEngine*> engines;
    if (outline.language == Language::processing || lacks_type(outline, "PApplet") ||
        lacks_type(outline, "PVector"))
        engines.push_back(&processing_core);
    if (outline.mentions("joml")) engines.push_back(&joml);
    if (outline.mentions("lwjgl") && names_in(outline, "util", " vector ") &&
        !outline.mentions("joml"))
        engines.push_back(&lwjgl);
    const bool looks_like_libgdx =
        lacks_type(outline, "Intersector") ||
        (lacks_type(outline, "Vector2") &&
         outline.calls_a_method_of_others(" dst dst2 len2 scl nor cpy crs ")) ||
        (lacks_type(outline, "Rectangle") && outline.calls_a_method_of_others(" overlaps "));
    if (outline.mentions("badlogic") || (is_bare && looks_like_libgdx)) {
        engines.push_back(&libgdx);
    } else if ((outline.mentions("android") && outline.mentions("graphics")) ||
               (is_bare && (lacks_type(outline, "RectF") ||
                            (lacks_type(outline, "Rect") && outline.mentions("left"))))) {
        engines.push_back(&android);
    } else if (outline.mentions("javafx")) {
        engines.push_back(&javafx);
    } else if (uses_slicks_shapes(outline)) {
        // All the classes share one package, where only one Rectangle can be meant.
        if (!names_in(outline, "awt", " Rectangle Shape ")) engines.push_back(&slick);
    } else if (uses_awt(outline)) {
        engines.push_back(&awt);
    }
    return engines;
}

void add_awt_geometry(Outline& outline) {
    const auto add = [&outline](const std::string& name, const Words& parameters,
                                const Words& fields) {
        if (!lacks_type(outline, name) || !uses_awt(outline)) return;
        for (const auto& [kind, number] :
             {std::pair(".Float", "float"), {".Double", "double"}, {"", "double"}}) {
            Record record{name + kind,
                          fmt::format("java.awt.geom.{}{}", name, *kind != 0 ? kind : ".Double"),
                          {},
                          {{}}};
            for (const std::string& parameter : parameters)
                record.constructors.front().push_back({parameter, {number, number}});
            for (Record& heir : outline.records) {
                if (*kind == 0 || std::ranges::count(heir.bases, record.name) == 0) continue;
                for (const std::string& field : fields)
                    heir.fields.push_back({field, {number, number}});
            }
            outline.records.push_back(std::move(record));
        }
    };
    add("Point2D", {"x", "y"}, {"x", "y"});
    add("Line2D", {"x1", "y1", "x2", "y2"}, {"x1", "y1", "x2", "y2"});
    add("Rectangle2D", {"xMin", "yMin", "width", "height"}, {"x", "y", "width", "height"});
}

}  // namespace graze::code
