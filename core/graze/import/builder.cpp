#include "graze/import/builder.hpp"

#include <fmt/format.h>

#include "graze/io/input_error.hpp"
#include "graze/referee/hull.hpp"
#include "graze/referee/solids/outline.hpp"
#include "graze/scene/shape_json.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze {

void SceneBuilder::begin_object(std::size_t offset, std::string name) {
    offset_ = offset;
    name_ = std::move(name);
    motion_.reset();
    // Every piece carries a copy.
    if (name_.size() > 200) name_ = valid_utf8(name_.substr(0, 200));
}

void SceneBuilder::begin_layer(LayerRun layer) {
    if (layer.name.size() > 200) layer.name = valid_utf8(layer.name.substr(0, 200));
    const bool goes_on = !layers_.empty() && !layer.is_tiles && !layers_.back().is_tiles &&
                         layers_.back().name == layer.name &&
                         layers_.back().solidity == layer.solidity;
    if (!goes_on) layers_.push_back(std::move(layer));
}

void SceneBuilder::check(Vec point) const {
    if (!std::isfinite(point.x) || !std::isfinite(point.y)) fail("a number must be finite");
    if (max(abs(point.x), abs(point.y)) > limits::coordinate)
        fail("a coordinate is past the limit of 1e12");
}

void SceneBuilder::set_motion(Vec motion) {
    check(motion);
    motion_ = motion;
}

void SceneBuilder::check(const Shape& shape) const {
    if (const auto problem = problem_with(shape)) fail(*problem);
}

void SceneBuilder::add(Shape shape, std::optional<Vec> one_way) {
    check(shape);
    if (input_.scene.bodies.size() == limits::shapes) fail(limits::too_many_shapes);
    Body body{.name = name_, .shape = std::move(shape), .motion = motion_, .one_way = one_way};
    if (!layers_.empty()) {
        body.layer = layers_.back().name;
        ++layers_.back().bodies;
    }
    input_.scene.bodies.push_back(std::move(body));
}

void SceneBuilder::add_polyline(std::span<const Vec> points) {
    for (Shape& shape : segments_along(points)) add(std::move(shape));
}

void SceneBuilder::add_area(Rings rings) {
    for (Shape& shape : shapes_within(std::move(rings))) add(std::move(shape));
}

std::vector<Shape> SceneBuilder::shapes_within(Rings rings) {
    std::vector<Vec>& outer = rings.points;
    if (outer.empty()) {
        warn("a polygon with no points was left out");
        return {};
    }
    outer.erase(std::unique(outer.begin(), outer.end()), outer.end());
    if (outer.size() > 1 && outer.front() == outer.back()) outer.pop_back();
    std::erase(rings.holes, std::vector<Vec>{});
    std::size_t count = outer.size();
    for (const Vec point : outer) check(point);
    for (const std::vector<Vec>& hole : rings.holes) {
        for (const Vec point : hole) check(point);
        count += hole.size();
    }
    if (count > limits::outline_points) fail(limits::too_many_points);

    if (rings.holes.empty() && count <= limits::polygon_points && !concave_vertex(outer))
        return {PolygonD{std::move(outer)}};
    MadeOutline whole = outline_shape(rings);
    if (whole.shape) return {std::move(*whole.shape)};
    if (!rings.holes.empty()) {
        warn("a polygon's holes were left out, because its rings touch, cross or lie apart");
        return shapes_within({std::move(outer)});
    }
    warn(
        "a polygon that crosses or touches itself has no clear inside, so its outline became "
        "segments");
    outer.push_back(outer.front());
    return segments_along(outer);
}

void SceneBuilder::expect_tiles(double columns, double rows) {
    if (min(columns, rows) < 1 || std::floor(columns) != columns || std::floor(rows) != rows)
        fail("a grid of tiles needs a width and a height that are whole numbers above zero");
    if (columns * rows > limits::tiles)
        fail(fmt::format("{} × {} is {}", columns, rows, limits::too_many_tiles));
    tiles_ += columns * rows;
    if (tiles_ > limits::tiles_in_all_layers)
        fail("the layers together have more than the limit of 64,000,000 tiles");
}

void SceneBuilder::warn(const std::string& what) {
    const auto known = std::ranges::find(losses_, what, &Loss::what);
    if (known != losses_.end()) {
        ++known->count;
    } else if (losses_.size() < 100) {
        losses_.push_back({what, name_, offset_});
    }
}

Input SceneBuilder::finish() {
    for (const Loss& loss : losses_) {
        input_.warnings.push_back(printable(fmt::format(
            "{}: {} ({}{})", source_.place(loss.offset), loss.what, json_quoted(loss.first),
            loss.count > 1 ? " and " + count_text(loss.count - 1) + " more" : "")));
    }
    return std::move(input_);
}

Input SceneBuilder::finish_level(const ImportOptions& options) {
    Input input = finish();
    choose_layers(input, layers_, options, source_.name);
    return input;
}

std::vector<Shape> segments_along(std::span<const Vec> points) {
    if (points.size() == 1) return {PointD{points[0]}};
    std::vector<Shape> segments;
    for (std::size_t i = 1; i < points.size(); ++i)
        segments.emplace_back(SegmentD{points[i - 1], points[i]});
    return segments;
}

}  // namespace graze
