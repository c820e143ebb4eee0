#include "graze/scene/solid_json.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/geometry/transform.hpp"
#include "graze/io/input_error.hpp"
#include "graze/io/json_reader.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/solids/outline.hpp"
#include "graze/scene/shape_json.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {
namespace {

std::vector<Vec> ring_from(const JsonNode& node) {
    std::vector<Vec> ring;
    for (const JsonNode& point : node.array()) ring.push_back(vec_from(point));
    return ring;
}

std::vector<Piece> parts_from(const JsonNode& list) {
    std::vector<Piece> parts;
    for (const JsonNode& node : list.array())
        parts.push_back({shape_from(node), one_way_from(node)});
    if (parts.empty()) list.fail("expected at least one shape");
    return parts;
}

std::variant<Shape, std::string> outline_within(Rings rings) {
    std::size_t count = rings.points.size();
    for (const std::vector<Vec>& hole : rings.holes) count += hole.size();
    if (count > limits::outline_points)
        return "this outline has more than the limit of 1,000,000 points";
    MadeOutline made = outline_shape(std::move(rings));
    if (made.shape) return std::move(*made.shape);
    return made.place ? fmt::format("{}, on an edge at or beside ({}, {})", made.problem,
                                    made.place->x, made.place->y)
                      : std::string(made.problem);
}

Shape area_from(const JsonNode& node, ShapeType type) {
    Rings rings{ring_from(node.at("points"))};
    if (const JsonNode* holes = node.find("holes")) {
        for (const JsonNode& hole : holes->array()) rings.holes.push_back(ring_from(hole));
    }
    std::variant<Shape, std::string> made =
        (type == ShapeType::polygon ? area_within : outline_within)(std::move(rings));
    if (const auto* problem = std::get_if<std::string>(&made)) node.at("points").fail(*problem);
    return std::get<Shape>(std::move(made));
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
        list.push(part.one_way ? json_of(part.shape).add("one_way", *part.one_way)
                               : json_of(part.shape));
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

void add_tiles(JsonText& object, const Tiles& tiles) {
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
}

}  // namespace

std::optional<Vec> one_way_from(const JsonNode& node) {
    const JsonNode* side = node.find("one_way");
    if (side != nullptr && vec_from(*side) == Vec{})
        side->fail("expected a direction, such as [0, -1]");
    return side != nullptr ? std::optional(vec_from(*side)) : std::nullopt;
}

std::variant<Shape, std::string> area_within(Rings rings) {
    if (!rings.holes.empty() || (!rings.points.empty() && concave_vertex(rings.points)))
        return outline_within(std::move(rings));
    Shape polygon = PolygonD{std::move(rings.points)};
    if (std::optional<std::string> problem = problem_with(polygon)) return std::move(*problem);
    return polygon;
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

Shape solid_from(const JsonNode& node, ShapeType type) {
    if (type == ShapeType::compound) return compound_of(parts_from(node.at("parts")));
    return type == ShapeType::tiles ? tiles_shape(tiles_from(node)) : area_from(node, type);
}

JsonText solid_json(const Shape& solid, JsonText object) {
    if (const auto* compound = form_in<Compound>(solid)) {
        object.add("parts", parts_json(compound->parts));
    } else if (const auto* tiles = form_in<Tiles>(solid)) {
        add_tiles(object, *tiles);
    } else {
        const Rings& rings = *std::get<OutlineSolid>(solid).form;
        JsonText holes = JsonText::array();
        for (const std::vector<Vec>& hole : rings.holes) holes.push(JsonText::array_of(hole));
        object.add("points", JsonText::array_of(rings.points));
        if (!rings.holes.empty()) object.add("holes", holes);
    }
    return object;
}

std::string solid_in_brief(const Shape& solid) {
    if (const auto* compound = form_in<Compound>(solid)) {
        const std::size_t parts = compound->parts.size();
        return "of " + count_text(parts) + (parts == 1 ? " part" : " parts");
    }
    if (const auto* tiles = form_in<Tiles>(solid))
        return fmt::format("of {} × {} tiles", tiles->columns, tiles->rows());
    return "of " + count_text(std::get<OutlineSolid>(solid).form->points.size()) + " points";
}

}  // namespace graze
