#include "state/numbers.hpp"

#include <utility>
#include <variant>

#include "graze/geometry/fields.hpp"
#include "graze/io/input_error.hpp"
#include "state/vertices.hpp"

namespace graze {
namespace {

double& part_of(Vec& v, std::size_t index) {
    return index == 0 ? v.x : v.y;
}

Shape box_with(BoxD box, NumberId id, double value) {
    if (id.key == "angle")
        return value == 0 ? Shape(box) : ObbD{center_of(box), size_of(box) / 2, value};
    double& low = part_of(box.min, id.index);
    double& high = part_of(box.max, id.index);
    const double size = high - low;
    if (id.key == "size") {
        high = low + value;
    } else if (id.key == "min") {
        high = value > high ? value + size : high;
        low = value;
    } else {
        low = value < low ? value - size : low;
        high = value;
    }
    Shape shape = box;
    sort_corners(shape);
    return shape;
}

Vec corner_of(const Shape& solid) {
    const auto* tiles = form_in<Tiles>(solid);
    return tiles != nullptr ? tiles->origin : bounds_of(solid).min;
}

std::vector<NumberRow> numbers_in_solid(const Shape& shape) {
    std::vector<NumberRow> rows{{"corner", {"corner"}, {corner_of(shape).x, corner_of(shape).y}}};
    if (const auto* tiles = form_in<Tiles>(shape); tiles != nullptr && tiles->own_kinds.empty())
        rows.push_back({"tile", {"size"}, {tiles->size.x, tiles->size.y}});
    const auto* rings = form_in<Rings>(shape);
    if (rings == nullptr || piece_count(shape) > limits::polygon_points) return rows;
    for_each_edge(*rings, [&rows](std::size_t i, Vec place, Vec /*next*/) {
        rows.push_back({std::to_string(i), {"points", 2 * i}, {place.x, place.y}, true});
    });
    return rows;
}

Shape solid_with(const Shape& shape, NumberId id, double value) {
    if (abs(value) > limits::coordinate) throw InputError("a coordinate is past the limit of 1e12");
    if (const auto* given = form_in<Tiles>(shape)) {
        if (id.key == "size" && value == 0) throw InputError("a tile's size must be above 0");
        Tiles tiles = *given;
        part_of(id.key == "size" ? tiles.size : tiles.origin, id.index) = value;
        return tiles_shape(std::move(tiles));
    }
    Vec corner = corner_of(shape);
    part_of(corner, id.index) = value;
    return translated(shape, corner - corner_of(shape));
}

Shape vertices_with(const Shape& shape, NumberId id, double value) {
    Vec place;
    for_each_edge(rings_of(shape).value(), [&](std::size_t i, Vec own, Vec /*next*/) {
        place = i == id.index / 2 ? own : place;
    });
    part_of(place, id.index % 2) = value;
    return with_vertex_at(shape, id.index / 2, place);
}

std::vector<NumberRow> numbers_in_convex(const Shape& shape) {
    std::vector<NumberRow> rows;
    Shape form = shape;
    for (const Field& field : fields_of(form)) {
        const std::string label(field.key);
        std::vector<double> values;
        for_each_number(field, [&values](double& number) { values.push_back(number); });
        if (field.key != "points") rows.push_back({label, {field.key}, values});
        for (std::size_t i = 0; field.key == "points" && i < values.size(); i += 2) {
            rows.push_back(
                {std::to_string(i / 2), {field.key, i}, {values[i], values[i + 1]}, true});
        }
    }
    return rows;
}

}  // namespace

std::vector<NumberRow> numbers_of(const Body& body) {
    std::vector<NumberRow> rows =
        is_solid(body.shape) ? numbers_in_solid(body.shape) : numbers_in_convex(body.shape);
    if (const auto* box = std::get_if<BoxD>(&body.shape)) {
        rows.push_back({"size", {"size"}, {size_of(*box).x, size_of(*box).y}});
        rows.push_back({"angle", {"angle"}, {0}});
    }
    if (body.motion) rows.push_back({"motion", {"motion"}, {body.motion->x, body.motion->y}});
    return rows;
}

Body with_number(Body body, NumberId id, double value) {
    if (id.key == "motion") {
        if (body.motion) part_of(*body.motion, id.index) = value;
    } else if (id.key == "points") {
        body.shape = vertices_with(body.shape, id, value);
    } else if (is_solid(body.shape)) {
        body.shape = solid_with(body.shape, id, value);
    } else if (const auto* box = std::get_if<BoxD>(&body.shape)) {
        body.shape = box_with(*box, id, value);
    } else {
        for (const Field& field : fields_of(body.shape)) {
            std::size_t index = 0;
            if (field.key == id.key) {
                for_each_number(
                    field, [&](double& number) { number = index++ == id.index ? value : number; });
            }
        }
    }
    return body;
}

}  // namespace graze
