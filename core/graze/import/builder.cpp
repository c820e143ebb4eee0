#include "graze/import/builder.hpp"

#include <fmt/format.h>

#include "graze/import/outline.hpp"
#include "graze/io/input_error.hpp"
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

void SceneBuilder::check(Vec point) const {
    if (!std::isfinite(point.x) || !std::isfinite(point.y))
        source_.fail(offset_, "a number must be finite");
    if (max(abs(point.x), abs(point.y)) > limits::coordinate)
        source_.fail(offset_, "a coordinate is past the limit of 1e12");
}

void SceneBuilder::set_motion(Vec motion) {
    check(motion);
    motion_ = motion;
}

void SceneBuilder::add(Shape shape) {
    if (const auto problem = problem_with(shape)) source_.fail(offset_, *problem);
    if (input_.scene.bodies.size() == limits::shapes)
        source_.fail(offset_, limits::too_many_shapes);
    input_.scene.bodies.push_back({name_, std::move(shape), motion_});
}

void SceneBuilder::add_polyline(std::span<const Vec> points) {
    if (points.size() == 1) add(PointD{points[0]});
    for (std::size_t i = 1; i < points.size(); ++i) add(SegmentD{points[i - 1], points[i]});
}

void SceneBuilder::add_area(std::vector<Vec> outline) {
    if (outline.empty()) return warn("a polygon with no points was left out");
    for (const Vec point : outline) check(point);
    std::vector<PolygonD> pieces = convex_pieces(outline);
    for (PolygonD& piece : pieces) add(std::move(piece));
    if (!pieces.empty()) return;
    warn(
        "a polygon that crosses or touches itself has no clear inside, so its outline became "
        "segments");
    if (outline.front() != outline.back()) outline.push_back(outline.front());
    add_polyline(outline);
}

void SceneBuilder::warn(const std::string& what) {
    const auto known = std::find_if(losses_.begin(), losses_.end(),
                                    [&](const Loss& loss) { return loss.what == what; });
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

}  // namespace graze
