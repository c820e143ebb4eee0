#include "graze/scene/shape_json.hpp"

#include <fmt/format.h>

#include "graze/geometry/transform.hpp"
#include "graze/io/input_error.hpp"
#include "graze/io/json_reader.hpp"
#include "graze/referee/hull.hpp"
#include "graze/scene/solid_json.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

double coordinate_from(const JsonNode& node) {
    const double value = node.number();
    if (abs(value) > limits::coordinate)
        node.fail(exact_text(value) + " is past the limit of 1e12");
    return value;
}

void read_field(const JsonNode& shape, const Field& field) {
    const bool british =
        field.key == "center" && shape.find("center") == nullptr && shape.find("centre") != nullptr;
    const JsonNode& node = shape.at(british ? "centre" : field.key);
    std::visit(
        Overloaded{[&](double* number) { *number = coordinate_from(node); },
                   [&](Vec* v) { *v = vec_from(node); }, [](std::vector<Vec>* /*points*/) {}},
        field.value);
    for_each_number(field, [&](double value) {
        if (field.role != Field::Role::length || value >= 0) return;
        node.fail(fmt::format("a {} cannot be negative, and this is {}",
                              field.key == "radius" ? "radius" : "size", exact_text(value)));
    });
}

}  // namespace

Vec vec_from(const JsonNode& node) {
    if (node.type == JsonNode::Type::object) {
        return {coordinate_from(node.at("x")), coordinate_from(node.at("y"))};
    }
    if (node.children.size() != 2) node.fail("expected two numbers, as in [1, 2]");
    return {coordinate_from(node.children[0]), coordinate_from(node.children[1])};
}

Shape shape_from(const JsonNode& node) {
    const JsonNode& type = node.at("type");
    const std::optional<ShapeType> kind = type_named(lower_case(trimmed(type.string())));
    if (!kind) {
        type.fail(
            fmt::format("unknown type {}; use point, segment, box, circle, capsule, polygon, obb, "
                        "compound, outline or tiles",
                        json_quoted(type.text.substr(0, 40))));
    }
    if (is_solid(*kind) || kind == ShapeType::polygon) return solid_from(node, *kind);
    Shape shape = blank_shape(*kind);
    for (const Field& field : fields_of(shape)) read_field(node, field);
    sort_corners(shape);
    if (*kind != ShapeType::obb) return shape;
    // Its corners can pass the limit though none of its own numbers does.
    if (const auto problem = problem_with(shape)) node.fail(*problem);
    return shape;
}

std::optional<std::string> problem_with(const Shape& shape) {
    const Convex<double> convex = convex_of<double>(convex_or_bounds(shape));
    const auto points = convex.points();
    if (points.empty()) return "a polygon needs at least one point";
    if (points.size() > limits::polygon_points) {
        return fmt::format("this polygon has {} points, past the limit of 1,024",
                           count_text(points.size()));
    }
    const auto finite = [](Vec p) { return std::isfinite(p.x) && std::isfinite(p.y); };
    if (!std::isfinite(convex.radius) || !std::all_of(points.begin(), points.end(), finite)) {
        return "a number must be finite";
    }
    if (convex.radius < 0) return "a radius cannot be negative";
    if (magnitude_of(shape) > limits::coordinate) return "a coordinate is past the limit of 1e12";
    if (const auto* box = std::get_if<ObbD>(&shape)) {
        if (min(box->half.x, box->half.y) < 0) return "a size cannot be negative";
        if (abs(box->angle) > limits::coordinate) return "an angle is past the limit of 1e12";
    }
    if (const auto* tiles = form_in<Tiles>(shape)) return problem_with(*tiles);
    if (type_of(shape) != ShapeType::polygon) return std::nullopt;
    if (const std::optional<std::size_t> index = concave_vertex(points)) {
        return fmt::format(
            "a polygon must be convex, and this one is concave or crosses itself at vertex {} "
            "(counting from 0), at ({}, {})",
            *index, points[*index].x, points[*index].y);
    }
    return std::nullopt;
}

JsonText json_of(const Shape& shape, JsonText object) {
    object.add("type", name_of(type_of(shape)));
    if (is_solid(shape)) return solid_json(shape, std::move(object));
    Shape form = shape;
    for (const Field& field : fields_of(form)) {
        object.add(field.key, std::visit(Overloaded{[](std::vector<Vec>* points) {
                                                        return JsonText::array_of(*points);
                                                    },
                                                    [](auto* value) { return JsonText(*value); }},
                                         field.value));
    }
    return object;
}

std::string brief_text(const Shape& shape) {
    if (is_solid(shape)) return solid_in_brief(shape);
    std::string text;
    Shape form = shape;
    for (const Field& field : fields_of(form)) {
        const std::string value = std::visit(
            Overloaded{
                [](double* number) { return brief_text(*number); },
                [](Vec* v) { return brief_text(*v, 4); },
                [](std::vector<Vec>* points) { return fmt::format("{} points", points->size()); }},
            field.value);
        switch (field.role) {
            case Field::Role::position: text += (text.empty() ? "" : "-") + value; break;
            case Field::Role::length:
                text += fmt::format(" {} {}", field.key == "radius" ? "r" : field.key, value);
                break;
            case Field::Role::angle: text += " at " + value + "°"; break;
        }
    }
    return text;
}

}  // namespace graze
