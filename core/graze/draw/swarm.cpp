#include "graze/draw/swarm.hpp"
#include "graze/geometry/solid.hpp"

namespace graze::draw {

void add_instances(std::vector<Instance>& instances, const Shape& shape, Vec origin, Role role) {
    const auto add = [&](Vec from, Vec to, double radius,
                         Instance::Form form = Instance::Form::rounded) {
        instances.push_back({cast<float>(from - origin), cast<float>(to - origin),
                             static_cast<float>(radius), form, role});
    };
    const auto add_edges = [&](std::span<const Vec> points) {
        Vec previous = points.back();
        for (const Vec point : points) add(std::exchange(previous, point), point, 0);
    };
    const auto add_piece = [&](const Piece& piece) {
        add_instances(instances, piece.shape, origin, role);
    };
    std::visit(
        Overloaded{[&](const PointD& s) { add(s.at, s.at, 0); },
                   [&](const SegmentD& s) { add(s.from, s.to, 0); },
                   [&](const BoxD& s) { add(s.min, s.max, 0, Instance::Form::box); },
                   [&](const CircleD& s) { add(s.center, s.center, s.radius); },
                   [&](const CapsuleD& s) { add(s.from, s.to, s.radius); },
                   [&](const PolygonD& s) { add_edges(s.points); },
                   [&](const ObbD& s) { add_edges(corners_of(s)); },
                   [&](const Solid& s) { s.visit_near(s.bounds(), Among::surface, add_piece); }},
        shape);
}

}  // namespace graze::draw
