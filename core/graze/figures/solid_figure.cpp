#include "graze/figures/solid_figure.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "graze/draw/swarm.hpp"
#include "graze/geometry/transform.hpp"

namespace graze {
namespace {

constexpr std::size_t most_marks = 1500;

/// Its edges in view, without those points that are too near the one before to be seen.
void add_visible_edges(std::vector<SegmentD>& edges, const std::vector<Vec>& ring,
                       const draw::Camera& camera) {
    const BoxD view = camera.visible();
    Vec from = ring.back();
    for (const Vec& to : ring) {
        if (length_squared(to - from) * squared(camera.scale) < 2 && &to != &ring.back()) continue;
        if (boxes_meet(box_between(from, to), view)) edges.push_back({from, to});
        from = to;
    }
}

void draw_outline(draw::Drawing& drawing, const Shape& shape, const Rings& rings,
                  const draw::Style& style, const draw::Camera& camera) {
    std::vector<SegmentD> edges;
    add_visible_edges(edges, rings.points, camera);
    for (const std::vector<Vec>& hole : rings.holes) add_visible_edges(edges, hole, camera);
    const double share = min(
        1.0, length_squared(size_of(camera.visible())) / length_squared(size_of(bounds_of(shape))));
    if (style.fill > 0 && edges.size() <= most_marks &&
        share * static_cast<double>(piece_count(shape)) <= most_marks) {
        visit_pieces(shape, camera.visible(), Among::all, [&](const Piece& piece) {
            drawing.push_back(
                {draw::outline_of(piece.shape), {style.role, 0, style.fill, false, style.opacity}});
        });
    }
    const auto swarm = std::make_shared<std::vector<draw::Instance>>();
    for (const SegmentD& edge : edges) {
        if (edges.size() > most_marks) add_instances(*swarm, edge, camera.center, style.role);
        if (edges.size() <= most_marks) drawing.push_back({draw::outline_of(edge), style});
    }
    if (!swarm->empty()) drawing.push_back({draw::Swarm{swarm, camera.center}, {}});
}

void draw_compound(draw::Drawing& drawing, const Compound& compound, const draw::Style& style,
                   const draw::Camera& camera) {
    const auto is_in_view = [view = camera.visible()](const Piece& part) {
        return boxes_meet(bounds_of(part.shape), view);
    };
    const bool is_crowded =
        static_cast<std::size_t>(std::ranges::count_if(compound.parts, is_in_view)) > most_marks;
    const auto swarm = std::make_shared<std::vector<draw::Instance>>();
    for (const Piece& part : compound.parts) {
        if (!is_in_view(part)) continue;
        draw::Style own = style;
        own.dashed = style.dashed || part.one_way;
        if (is_solid(part.shape)) {
            draw_solid(drawing, part.shape, own, camera);
        } else if (is_crowded) {
            add_instances(*swarm, part.shape, camera.center, style.role);
        } else {
            drawing.push_back({draw::outline_of(part.shape), own});
        }
    }
    if (is_crowded) drawing.push_back({draw::Swarm{swarm, camera.center}, {}});
}

}  // namespace

void draw_solid(draw::Drawing& drawing, const Shape& shape, const draw::Style& style,
                const draw::Camera& camera) {
    if (const auto* rings = form_in<Rings>(shape))
        return draw_outline(drawing, shape, *rings, style, camera);
    if (const auto* compound = form_in<Compound>(shape))
        return draw_compound(drawing, *compound, style, camera);
    draw_tiles(drawing, shape, style, camera);
}

}  // namespace graze
