#include "state/gesture.hpp"

#include <numbers>

#include "graze/geometry/angle.hpp"
#include "graze/io/input_error.hpp"
#include "graze/referee/referee.hpp"
#include "state/editing.hpp"
#include "state/vertices.hpp"

namespace graze {
namespace {

using Part = Grip::Part;

constexpr double reach_in_pixels = 8;

Vec rounded_to_multiple(Vec v, double spacing) {
    // Dividing by a whole number gives the double nearest to a decimal such as 0.3.
    const double per_unit = std::round(1 / spacing);
    const auto round = [&](double value) {
        const double steps = std::round(value / spacing);
        return (spacing < 1 ? steps / per_unit : steps * spacing) + 0.0;
    };
    return {round(v.x), round(v.y)};
}

Shape with_point_at(const Shape& shape, std::size_t index, Vec target) {
    if (type_of(shape) == ShapeType::polygon || type_of(shape) == ShapeType::outline)
        return with_vertex_at(shape, index, target);
    std::size_t seen = 0;
    return mapped(shape, [&](Vec p) { return seen++ == index ? target : p; });
}

Shape with_radius_to(const Shape& shape, Vec target, double spacing) {
    const auto same = [](Vec p) { return p; };
    const Shape core = mapped(shape, same, [](double) { return 0.0; });
    const double radius =
        rounded_to_multiple({contact_of(core, PointD{target}).distance, 0}, spacing).x;
    return mapped(shape, same, [radius](double) { return radius; });
}

/// A box of either kind, as a rotated one.
ObbD as_obb(const Shape& shape) {
    if (const auto* box = std::get_if<ObbD>(&shape)) return *box;
    const auto& upright = std::get<BoxD>(shape);
    return {center_of(upright), size_of(upright) / 2, 0};
}

/// Moves the corner or side that faces `outwards` in the box's own frame, and keeps the opposite
/// one where it is.
Shape resized(const ObbD& box, Vec outwards, Vec target, double spacing) {
    const Vec turn = direction_at(box.angle);
    const Vec local = turned(target - box.center, {turn.x, -turn.y});
    const Vec fixed{-outwards.x * box.half.x, -outwards.y * box.half.y};
    const Vec reach = rounded_to_multiple(local - fixed, spacing) / 2;
    const Vec half{outwards.x != 0 ? abs(reach.x) : box.half.x,
                   outwards.y != 0 ? abs(reach.y) : box.half.y};
    const Vec middle{outwards.x != 0 ? fixed.x + reach.x : 0,
                     outwards.y != 0 ? fixed.y + reach.y : 0};
    return ObbD{box.center + turned(middle, turn), half, box.angle};
}

Shape with_corner_at(const Shape& shape, std::size_t corner, Vec target, double spacing) {
    if (const auto* box = std::get_if<ObbD>(&shape))
        return resized(*box, corners_of(BoxD{{-1, -1}, {1, 1}}).at(corner), target, spacing);
    return box_between(target, corners_of(std::get<BoxD>(shape)).at((corner + 2) % 4));
}

Shape with_side_at(const Shape& shape, std::size_t index, Vec target, double spacing) {
    // Out of each side, in the order of Side.
    constexpr std::array<Vec, 4> normals{{{0, -1}, {0, 1}, {1, 0}, {-1, 0}}};
    if (const auto* obb = std::get_if<ObbD>(&shape))
        return resized(*obb, normals.at(index), target, spacing);
    BoxD box = std::get<BoxD>(shape);
    const auto side = static_cast<Side>(index);
    if (side == Side::top) box.min.y = target.y;
    if (side == Side::bottom) box.max.y = target.y;
    if (side == Side::right) box.max.x = target.x;
    if (side == Side::left) box.min.x = target.x;
    return box_between(box.min, box.max);
}

Shape turned_by(const Shape& shape, double degrees, double notch) {
    if (type_of(shape) == ShapeType::polygon) {
        const double steps = std::round(degrees / notch);
        return steps == 0
                   ? shape
                   : rotated_about(shape, anchor_of(shape), steps * notch * std::numbers::pi / 180);
    }
    ObbD box = as_obb(shape);
    box.angle = std::remainder(std::round((box.angle + degrees) / notch) * notch, 360) + 0.0;
    return box.angle == 0 && type_of(shape) == ShapeType::box ? shape : box;
}

/// The rotation handle stands off the first edge, so that it turns with the shape.
Vec rotation_handle(const Convex<double>& outline, Vec middle, double distance) {
    const Vec along = (outline[0] * 3 + outline[outline.next(0)]) / 4;
    const Vec normal = quarter_turn(unit(outline[outline.next(0)] - outline[0]));
    return along + normal * (dot(normal, along - middle) > 0 ? distance : -distance);
}

/// Only those in view, and only if they are few enough to tell apart.
void add_outline_handles(std::vector<Grip>& handles, const Rings& rings, std::size_t body,
                         const draw::Camera& camera) {
    constexpr std::size_t most = 300;
    std::vector<Grip> own;
    for_each_edge(rings, [&, view = camera.visible()](std::size_t i, Vec from, Vec to) {
        if (own.size() > most || !boxes_meet(view, box_between(from, to))) return;
        own.push_back({body, Part::point, i, from});
        if (length(to - from) * camera.points_per_unit() > 5 * reach_in_pixels)
            own.push_back({body, Part::new_vertex, i, (from + to) / 2});
    });
    if (own.size() <= most) handles.insert(handles.end(), own.begin(), own.end());
}

}  // namespace

std::string_view Grip::hint() const {
    switch (part) {
        case Part::body: return "Drag to move. Shift+click pins it as the partner.";
        case Part::point: return "Drag to move this point. Esc cancels.";
        case Part::corner:
        case Part::side: return "Drag to resize. Esc cancels.";
        case Part::radius: return "Drag to change the radius. Esc cancels.";
        case Part::new_vertex: return "Drag to add a vertex.";
        case Part::brush: return "Click or drag to paint. Esc puts the brush down.";
        case Part::rotation: return "Drag to rotate. With snapping on, it turns by 15° at a time.";
        case Part::motion: break;
    }
    return "Drag to change the motion.";
}

double snap_spacing(const draw::Camera& camera) {
    return camera.round_spacing(10);
}

std::vector<Grip> handles_of(const Scene& scene, std::size_t body, const draw::Camera& camera) {
    const Shape& shape = scene.bodies[body].shape;
    std::vector<Grip> handles;
    if (const std::optional<Vec>& motion = scene.bodies[body].motion) {
        handles.push_back({body, Part::motion, 0, anchor_of(shape) + *motion});
    }
    const Vec pixels = size_of(bounds_of(shape)) * camera.points_per_unit();
    if (max(pixels.x, pixels.y) < 2.5 * reach_in_pixels) return handles;

    if (const auto* rings = form_in<Rings>(shape))
        add_outline_handles(handles, *rings, body, camera);
    if (is_solid(shape)) return handles;

    const Convex<double> outline = convex_of<double>(shape);
    // A rotated box has a box's handles.
    const ShapeType kind = type_of(shape) == ShapeType::obb ? ShapeType::box : type_of(shape);
    for (std::size_t i = 0; kind != ShapeType::circle && i < outline.size(); ++i) {
        handles.push_back(
            {body, kind == ShapeType::box ? Part::corner : Part::point, i, outline[i]});
        const Vec edge = outline[outline.next(i)] - outline[i];
        if (kind == ShapeType::polygon &&
            length(edge) * camera.points_per_unit() > 5 * reach_in_pixels) {
            handles.push_back({body, Part::new_vertex, i, outline[i] + edge / 2});
        }
    }
    if (kind == ShapeType::box &&
        2 * min(as_obb(shape).half.x, as_obb(shape).half.y) * camera.points_per_unit() >
            4 * reach_in_pixels) {
        constexpr std::array<std::size_t, 4> first_corners{0, 2, 1, 3};
        for (std::size_t side = 0; side < first_corners.size(); ++side) {
            const std::size_t corner = first_corners.at(side);
            handles.push_back(
                {body, Part::side, side, (outline[corner] + outline[outline.next(corner)]) / 2});
        }
    }
    if (kind == ShapeType::circle || kind == ShapeType::capsule) {
        const Vec across =
            kind == ShapeType::circle ? Vec{1, 0} : quarter_turn(unit(outline[1] - outline[0]));
        handles.push_back({body, Part::radius, 0, anchor_of(shape) + across * outline.radius});
    }
    if (kind == ShapeType::box || kind == ShapeType::polygon) {
        handles.push_back(
            {body, Part::rotation, 0,
             rotation_handle(outline, anchor_of(shape), 24 / camera.points_per_unit())});
    }
    return handles;
}

std::vector<Grip> handles_of(const Workbench& bench, const draw::Camera& camera) {
    if (!bench.selected) return {};
    std::vector<Grip> handles = handles_of(bench.scene(), *bench.selected, camera);
    const std::vector<Body>& bodies = bench.scene().bodies;
    if (!bench.question->is_a_bounce() || bodies.size() > 16) return handles;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if (const std::optional<Vec>& motion = bodies[i].motion; motion && i != bench.selected)
            handles.push_back({i, Part::motion, 0, anchor_of(bodies[i].shape) + *motion});
    }
    return handles;
}

std::optional<Grip> grip_at(const Workbench& bench, const draw::Camera& camera, Vec pixel) {
    const Scene& scene = bench.scene();
    if (bench.is_painting())
        return Grip{bench.selected.value(), Part::brush, 0, camera.to_world(pixel)};
    std::optional<Grip> best;
    double nearest = reach_in_pixels * camera.density;
    for (const Grip& handle : handles_of(bench, camera)) {
        const double distance = length(camera.to_pixels(handle.at) - pixel);
        if (distance >= nearest) continue;
        nearest = distance;
        best = handle;
    }
    if (best) return best;

    const Vec pointer = camera.to_world(pixel);
    const double reach = 0.75 * reach_in_pixels / camera.points_per_unit();
    double smallest = HUGE_VAL;
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        const Shape& shape = scene.bodies[i].shape;
        const BoxD bounds = grown_by(bounds_of(shape), reach);
        if (!contains(bounds, pointer) || !within_distance(shape, PointD{pointer}, reach)) continue;
        const Vec size = size_of(bounds);
        const double area =
            type_of(shape) == ShapeType::segment ? length(size) * reach : size.x * size.y;
        if (area > smallest) continue;
        smallest = area;
        best =
            Grip{i, Part::body, 0,
                 type_of(shape) == ShapeType::obb ? anchor_of(shape)
                                                  : convex_of<double>(convex_or_bounds(shape))[0]};
    }
    return best;
}

Drag::Drag(const Workbench& bench, const Grip& grip, Vec pointer)
    : grip_(grip), original_(bench.scene().bodies[grip.body]), start_(pointer), latest_(pointer) {}

void Drag::move_to(Workbench& bench, const draw::Camera& camera, Vec pointer) {
    try {
        amend_selected(bench, moved_to(bench, camera, pointer));
    } catch (const InputError& error) {
        bench.refuse_change(error.what());
    }
    latest_ = pointer;
}

Body Drag::moved_to(const Workbench& bench, const draw::Camera& camera, Vec pointer) const {
    // Moves in powers of two are exact, so a dragged shape keeps its size to the last bit.
    const double fine = std::ldexp(1.0, std::ilogb(1 / camera.points_per_unit()));
    const double spacing = bench.snap ? snap_spacing(camera) : fine;
    const Vec free_move = rounded_to_multiple(pointer - start_, fine);
    const Vec target =
        bench.snap ? rounded_to_multiple(grip_.at + free_move, spacing) : grip_.at + free_move;

    Body body = original_;
    const Shape& shape = original_.shape;
    switch (grip_.part) {
        case Part::body:
            if (type_of(shape) == ShapeType::obb) {
                body.shape = placed_at(shape, target);
            } else if (bench.snap && !is_solid(shape)) {
                body.shape = mapped(shape, [&](Vec p) { return target + (p - grip_.at); });
            } else {
                body.shape = translated(shape, bench.snap ? target - grip_.at : free_move);
            }
            break;
        case Part::point: body.shape = with_point_at(shape, grip_.index, target); break;
        case Part::corner: body.shape = with_corner_at(shape, grip_.index, target, spacing); break;
        case Part::side: body.shape = with_side_at(shape, grip_.index, target, spacing); break;
        case Part::radius: body.shape = with_radius_to(shape, grip_.at + free_move, spacing); break;
        case Part::new_vertex: body.shape = with_vertex_after(shape, grip_.index, target); break;
        case Part::brush:
            body.shape = painted(bench.scene().bodies[grip_.body].shape, {latest_, pointer},
                                 bench.brush.value_or(Tiles::full));
            break;
        case Part::rotation: {
            const Vec pivot = anchor_of(shape);

            const double angle = std::atan2(cross(start_ - pivot, pointer - pivot),
                                            dot(start_ - pivot, pointer - pivot));
            body.shape = turned_by(shape, angle * 180 / std::numbers::pi, bench.snap ? 15 : 0.5);
            break;
        }
        case Part::motion: body.motion = target - anchor_of(shape); break;
    }
    return body;
}

}  // namespace graze
