#include "graze/import/local_frame.hpp"

#include "graze/geometry/angle.hpp"

namespace graze {
namespace {

Shape placed_box(const BoxD& box, const LocalFrame& placement) {
    const Vec x = placement.x_axis;
    const Vec y = placement.y_axis;
    if ((x.y == 0 && y.x == 0) || (x.x == 0 && y.y == 0))
        return box_between(placement.point(box.min), placement.point(box.max));
    if (placement.degrees) {
        return ObbD{placement.point(center_of(box)), size_of(box) / 2, *placement.degrees};
    }
    PolygonD polygon;
    for (const Vec corner : corners_of(box)) polygon.points.push_back(placement.point(corner));
    return polygon;
}

/// How much larger it makes a circle. Empty if the circle would not stay one.
std::optional<double> even_scale_of(const LocalFrame& placement) {
    if (placement.degrees) return 1;
    // Godot keeps its scales as floats.
    constexpr double rounding = 1e-6;
    const double scale = length(placement.x_axis);
    const bool is_even = abs(length(placement.y_axis) - scale) <= rounding * scale &&
                         abs(dot(placement.x_axis, placement.y_axis)) <= rounding * scale * scale;
    return is_even ? std::optional(scale) : std::nullopt;
}

/// An ellipse with these radii, cut into quarters that are moved out to the corners of `spine`.
Shape rounded_polygon(const BoxD& spine, Vec radii, const LocalFrame& placement) {
    constexpr int sides_per_quarter = 8;
    const std::array<Vec, 4> centers{
        spine.max, {spine.min.x, spine.max.y}, spine.min, {spine.max.x, spine.min.y}};
    std::vector<Vec> points;
    int first_step = 0;
    for (const Vec center : centers) {
        for (int step = first_step; step <= first_step + sides_per_quarter; ++step) {
            const Vec direction = direction_at(step * 90.0 / sides_per_quarter);
            points.push_back(
                placement.point(center + Vec{direction.x * radii.x, direction.y * radii.y}));
        }
        first_step += sides_per_quarter;
    }
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() > 1 && points.front() == points.back()) points.pop_back();
    return PolygonD{std::move(points)};
}

Shape placed_round_shape(const DrawnShape& drawn, const LocalFrame& placement,
                         SceneBuilder& builder) {
    const Vec center = center_of(drawn.box);
    const Vec half = size_of(drawn.box) / 2;
    const std::optional<double> scale = even_scale_of(placement);
    if (scale && half.x == half.y) return CircleD{placement.point(center), half.x * *scale};
    if (drawn.form == DrawnShape::Form::ellipse) {
        builder.warn("an ellipse that is no circle was approximated by a polygon of 32 sides");
        return rounded_polygon({center, center}, half, placement);
    }
    const double radius = min(half.x, half.y);
    const BoxD spine = grown_by(drawn.box, -radius);
    if (scale)
        return CapsuleD{placement.point(spine.min), placement.point(spine.max), radius * *scale};
    builder.warn("a capsule that is stretched or skewed was approximated by a polygon");
    return rounded_polygon(spine, {radius, radius}, placement);
}

}  // namespace

LocalFrame LocalFrame::operator*(const LocalFrame& inner) const {
    LocalFrame both{point(inner.origin), direction(inner.x_axis), direction(inner.y_axis),
                    std::nullopt};
    if (degrees && inner.degrees) both.degrees = *degrees + *inner.degrees;
    return both;
}

LocalFrame LocalFrame::turn(double degrees) {
    const Vec x_axis = direction_at(degrees);
    return {.x_axis = x_axis, .y_axis = quarter_turn(x_axis), .degrees = degrees};
}

LocalFrame LocalFrame::with_axes(Vec x_axis, Vec y_axis) {
    if (x_axis == Vec{1, 0} && y_axis == Vec{0, 1}) return {};
    return {.x_axis = x_axis, .y_axis = y_axis, .degrees = std::nullopt};
}

std::vector<Shape> placed_shapes(const DrawnShape& drawn, const LocalFrame& placement,
                                 SceneBuilder& builder) {
    std::vector<Vec> points = drawn.points;
    for (Vec& point : points) point = placement.point(point);
    std::vector<Shape> shapes;
    switch (drawn.form) {
        case DrawnShape::Form::box: shapes = {placed_box(drawn.box, placement)}; break;
        case DrawnShape::Form::ellipse:
        case DrawnShape::Form::capsule:
            shapes = {placed_round_shape(drawn, placement, builder)};
            break;
        case DrawnShape::Form::point: shapes = {PointD{placement.origin}}; break;
        case DrawnShape::Form::polyline: shapes = segments_along(points); break;
        case DrawnShape::Form::polygon: shapes = builder.shapes_within({std::move(points)}); break;
    }
    for (const Shape& shape : shapes) builder.check(shape);
    return shapes;
}

}  // namespace graze
