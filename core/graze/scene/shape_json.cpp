#include "graze/scene/shape_json.hpp"

#include <fmt/format.h>

#include <map>

#include "graze/geometry/transform.hpp"
#include "graze/io/input_error.hpp"
#include "graze/io/json_reader.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/solids/outline.hpp"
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

std::vector<Vec> ring_from(const JsonNode& node) {
    std::vector<Vec> ring;
    for (const JsonNode& point : node.array()) ring.push_back(vec_from(point));
    return ring;
}

std::vector<Piece> parts_from(const JsonNode& list) {
    std::vector<Piece> parts;
    for (const JsonNode& node : list.array()) {
        const JsonNode* motion = node.find("motion");
        parts.push_back(
            {shape_from(node), one_way_from(node), motion != nullptr ? vec_from(*motion) : Vec{}});
    }
    if (parts.empty()) list.fail("expected at least one shape");
    return parts;
}

Shape area_from(const JsonNode& node, ShapeType type) {
    const JsonNode& points = node.at("points");
    Rings rings{ring_from(points)};
    std::size_t count = rings.points.size();
    if (const JsonNode* holes = node.find("holes")) {
        for (const JsonNode& hole : holes->array())
            count += rings.holes.emplace_back(ring_from(hole)).size();
    }
    if (type == ShapeType::polygon && rings.holes.empty() &&
        (rings.points.empty() || !concave_vertex(rings.points))) {
        Shape polygon = PolygonD{std::move(rings.points)};
        if (const auto problem = problem_with(polygon)) points.fail(*problem);
        return polygon;
    }
    if (count > limits::outline_points) points.fail(limits::too_many_points);
    MadeOutline made = outline_shape(std::move(rings));
    if (made.shape) return std::move(*made.shape);
    if (!made.place) points.fail(made.problem);
    points.fail(fmt::format("{}, on an edge at or beside ({}, {})", made.problem, made.place->x,
                            made.place->y));
}

using Letters = std::map<std::string, std::uint16_t, std::less<>>;

Letters read_own_kinds(const JsonNode& node, Tiles& tiles) {
    Letters letters;
    const JsonNode* kinds = node.find("kinds");
    if (kinds == nullptr) return letters;
    if (kinds->array().size() > Tiles::most_own_kinds)
        kinds->fail("more than the limit of 60,000 kinds of tile");
    for (const JsonNode& kind : kinds->array()) {
        const std::string& letter = kind.at("letter").string();
        const auto number = static_cast<std::uint16_t>(Tiles::first_own + tiles.own_kinds.size());
        if (character_count(letter) != 1 || Tiles::letters.find(letter) != std::string_view::npos ||
            !letters.emplace(letter, number).second)
            kind.at("letter").fail("expected one character that no other kind of tile has");
        const Shape whole = compound_of(parts_from(kind.at("parts")));
        if (piece_count(whole) > limits::polygon_points)
            kind.fail("a tile has more than the limit of 1,024 pieces");
        tiles.own_kinds.push_back(pieces_of(whole));
    }
    return letters;
}

void read_row(const JsonNode& row, const Letters& own, Tiles& tiles) {
    if (const std::size_t width = character_count(row.string()); width != tiles.columns)
        row.fail(fmt::format("this row has {} tiles, and the first has {}", width, tiles.columns));
    for (std::string_view rest = row.string(); !rest.empty();) {
        const std::string_view letter = first_character(rest);
        const std::size_t usual = Tiles::letters.find(letter[0]);
        const auto found = usual == std::string_view::npos ? own.find(letter) : own.end();
        if (usual == std::string_view::npos && found == own.end()) {
            row.fail(fmt::format(R"({} is no tile; use . # / \ or -, or list it in "kinds")",
                                 json_quoted(letter)));
        }
        tiles.cells.push_back(found != own.end() ? found->second
                                                 : static_cast<std::uint16_t>(usual));
        rest.remove_prefix(letter.size());
    }
}

Tiles tiles_from(const JsonNode& node) {
    Tiles tiles{vec_from(node.at("origin")), vec_from(node.at("size"))};
    const std::vector<JsonNode>& rows = node.at("rows").array();
    if (rows.empty() || rows.front().string().empty())
        node.at("rows").fail("expected at least one tile");
    tiles.columns = character_count(rows.front().string());
    if (tiles.columns > limits::tiles / rows.size()) node.at("rows").fail(limits::too_many_tiles);
    const Letters own = read_own_kinds(node, tiles);
    for (const JsonNode& row : rows) read_row(row, own, tiles);
    if (const std::optional<std::string> problem = problem_with(tiles)) node.fail(*problem);
    return tiles;
}

JsonText parts_json(const std::vector<Piece>& parts) {
    JsonText list = JsonText::array();
    for (const Piece& part : parts) {
        JsonText object = json_of(part.shape);
        if (part.one_way) object.add("one_way", *part.one_way);
        if (part.motion != Vec{}) object.add("motion", part.motion);
        list.push(object);
    }
    return list;
}

/// Past the plain letters come those that Unicode keeps for private use.
std::string letter_for(std::size_t kind) {
    constexpr std::string_view plain =
        ".#/\\-abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    std::string letter;
    append_utf8(letter,
                static_cast<char32_t>(kind < plain.size() ? static_cast<std::size_t>(plain[kind])
                                                          : 0xF0000 + kind));
    return letter;
}

JsonText tiles_json(JsonText object, const Tiles& tiles) {
    std::vector<std::string> letters;
    while (letters.size() < Tiles::first_own + tiles.own_kinds.size())
        letters.push_back(letter_for(letters.size()));
    std::vector<std::string> rows(tiles.rows());
    for (std::size_t i = 0; i < tiles.cells.size(); ++i)
        rows[i / tiles.columns] += letters[tiles.cells[i]];
    object.add("origin", tiles.origin)
        .add("size", tiles.size)
        .add("rows", JsonText::array_of(rows));
    JsonText kinds = JsonText::array();
    for (std::size_t i = 0; i < tiles.own_kinds.size(); ++i) {
        kinds.push(JsonText::object()
                       .add("letter", letters[Tiles::first_own + i])
                       .add("parts", parts_json(tiles.own_kinds[i])));
    }
    if (!tiles.own_kinds.empty()) object.add("kinds", kinds);
    return object;
}

JsonText rings_json(JsonText object, const Rings& rings) {
    JsonText holes = JsonText::array();
    for (const std::vector<Vec>& hole : rings.holes) holes.push(JsonText::array_of(hole));
    object.add("points", JsonText::array_of(rings.points));
    if (!rings.holes.empty()) object.add("holes", holes);
    return object;
}

}  // namespace

std::optional<Vec> one_way_from(const JsonNode& node) {
    const JsonNode* side = node.find("one_way");
    if (side == nullptr) return std::nullopt;
    if (vec_from(*side) == Vec{}) side->fail("expected a direction, such as [0, -1]");
    return vec_from(*side);
}

std::optional<std::string> problem_with(const Tiles& tiles) {
    if (tiles.cells.size() > limits::tiles) return limits::too_many_tiles;
    const double reach = magnitude_of(
        Shape{box_between(tiles.origin, tiles.cell_at(tiles.columns, tiles.rows()).min)});
    if (!(reach <= limits::coordinate)) return "a coordinate is past the limit of 1e12";
    if (!(min(tiles.size.x, tiles.size.y) > 1e-13 * reach)) {
        return "a tile's width and height must be above zero, and large enough to tell apart so "
               "far from the origin";
    }
    return std::nullopt;
}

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
    if (kind == ShapeType::compound) return compound_of(parts_from(node.at("parts")));
    if (kind == ShapeType::tiles) return tiles_shape(tiles_from(node));
    if (kind == ShapeType::polygon || kind == ShapeType::outline) return area_from(node, *kind);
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
    if (const auto* compound = form_in<Compound>(shape))
        return object.add("parts", parts_json(compound->parts));
    if (const auto* tiles = form_in<Tiles>(shape)) return tiles_json(std::move(object), *tiles);
    if (const auto* rings = form_in<Rings>(shape)) return rings_json(std::move(object), *rings);
    const Overloaded json{[](std::vector<Vec>* points) { return JsonText::array_of(*points); },
                          [](auto* value) { return JsonText(*value); }};
    Shape form = shape;
    for (const Field& field : fields_of(form)) object.add(field.key, std::visit(json, field.value));
    return object;
}

std::string brief_text(const Shape& shape) {
    if (const auto* compound = form_in<Compound>(shape)) {
        const std::size_t parts = compound->parts.size();
        return "of " + count_text(parts) + (parts == 1 ? " part" : " parts");
    }
    if (const auto* tiles = form_in<Tiles>(shape))
        return fmt::format("of {} × {} tiles", tiles->columns, tiles->rows());
    if (const auto* rings = form_in<Rings>(shape))
        return "of " + count_text(rings->points.size()) + " points";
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
