#include "graze/scene/shape_json.hpp"

#include <fmt/format.h>

#include "graze/geometry/transform.hpp"
#include "graze/referee/hull.hpp"
#include "graze/io/input_error.hpp"
#include "graze/io/json_reader.hpp"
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

double radius_from(const JsonNode& shape) {
    const JsonNode& node = shape.at("radius");
    const double radius = coordinate_from(node);
    if (radius < 0) node.fail("a radius cannot be negative, and this is " + exact_text(radius));
    return radius;
}

Shape polygon_from(const JsonNode& list) {
    PolygonD polygon;
    for (const JsonNode& point : list.array()) polygon.points.push_back(vec_from(point));
    if (const auto problem = problem_with(polygon)) list.fail(*problem);
    return polygon;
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
    const std::optional<Kind> kind = kind_named(lower_case(trimmed(type.string())));
    if (!kind) {
        type.fail(
            fmt::format("unknown type {}; use point, segment, box, circle, capsule or polygon",
                        json_quoted(type.text.substr(0, 40))));
    }
    const auto point = [&node](std::string_view key) { return vec_from(node.at(key)); };
    switch (*kind) {
        case Kind::point: return PointD{point("at")};
        case Kind::segment: return SegmentD{point("from"), point("to")};
        case Kind::box: {
            const Vec corner = point("min");
            const Vec opposite = point("max");
            // Sorted corners stay as they are, down to the sign of a zero.
            if (corner.x <= opposite.x && corner.y <= opposite.y) return BoxD{corner, opposite};
            return box_between(corner, opposite);
        }
        case Kind::circle: {
            const bool british = node.find("center") == nullptr && node.find("centre") != nullptr;
            return CircleD{point(british ? "centre" : "center"), radius_from(node)};
        }
        case Kind::capsule: return CapsuleD{point("from"), point("to"), radius_from(node)};
        case Kind::polygon: break;
    }
    return polygon_from(node.at("points"));
}

std::optional<std::string> problem_with(const Shape& shape) {
    const Convex<double> convex = convex_of<double>(shape);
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
    if (kind_of(shape) != Kind::polygon) return std::nullopt;
    if (const std::optional<std::size_t> index = concave_vertex(points)) {
        return fmt::format(
            "a polygon must be convex, and this one is concave or crosses itself at vertex {} "
            "(counting from 0), at ({}, {})",
            *index, points[*index].x, points[*index].y);
    }
    return std::nullopt;
}

JsonText json_of(const Shape& shape, JsonText object) {
    object.add("type", name_of(kind_of(shape)));
    std::visit(
        Overloaded{
            [&](const PointD& s) { object.add("at", s.at); },
            [&](const SegmentD& s) { object.add("from", s.from).add("to", s.to); },
            [&](const BoxD& s) { object.add("min", s.min).add("max", s.max); },
            [&](const CircleD& s) { object.add("center", s.center).add("radius", s.radius); },
            [&](const CapsuleD& s) {
                object.add("from", s.from).add("to", s.to).add("radius", s.radius);
            },
            [&](const PolygonD& s) { object.add("points", JsonText::array_of(s.points)); }},
        shape);
    return object;
}

std::string brief_text(const Shape& shape) {
    const auto ends = [](Vec from, Vec to) {
        return brief_text(from, 4) + "-" + brief_text(to, 4);
    };
    return std::visit(
        Overloaded{
            [](const PointD& s) { return brief_text(s.at, 4); },
            [&](const SegmentD& s) { return ends(s.from, s.to); },
            [&](const BoxD& s) { return ends(s.min, s.max); },
            [](const CircleD& s) { return brief_text(s.center, 4) + " r " + brief_text(s.radius); },
            [&](const CapsuleD& s) { return ends(s.from, s.to) + " r " + brief_text(s.radius); },
            [](const PolygonD& s) { return fmt::format("{} points", s.points.size()); }},
        shape);
}

}  // namespace graze
