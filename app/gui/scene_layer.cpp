#include "gui/scene_layer.hpp"

#include "graze/draw/swarm.hpp"

namespace graze::gui {
namespace {

using draw::Role;

void draw_bystanders(draw::Drawing& drawing, const Ui& ui, const draw::Camera& camera,
                     const Layers& layers, std::optional<std::size_t> lit) {
    const Scene& scene = ui.bench.scene();
    const Neighbours& neighbours = ui.findings.neighbours();
    const ActivePair* active = ui.findings.active();
    const BoxD view = grown_by(camera.visible(), 8 / camera.scale);
    std::vector<std::size_t> visible;
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        const bool is_active = active != nullptr && (i == active->a || i == active->b);
        if (!is_active && boxes_meet(neighbours.bounds()[i], view)) visible.push_back(i);
    }
    const auto swarm = std::make_shared<std::vector<draw::Instance>>();
    drawing.push_back({draw::Swarm{swarm, camera.center}, {}});
    for (const std::size_t i : visible) {
        const bool meets = neighbours.meets_something(i) && !ui.bench.verdicts_hidden;
        Role role = meets ? Role::meeting : Role::shape;
        if (i == ui.bench.selected) role = Role::first;
        if (visible.size() > 400 && i != lit) {
            add_instances(*swarm, scene.bodies[i].shape, camera.center, role);
            continue;
        }
        draw_shape(drawing, scene.bodies[i].shape, role, i == lit ? 2 : 0);
        if (!layers.compact && ((visible.size() <= 16 && scene.begins_a_name(i)) || i == lit)) {
            draw_name(drawing, scene.bodies[i].shape, scene.bodies[i].name, role, camera);
        }
    }
}

void draw_active(draw::Drawing& drawing, const Ui& ui, const draw::Camera& camera,
                 const Layers& layers, std::optional<std::size_t> lit) {
    const ActivePair& active = *ui.findings.active();
    const std::optional<Role> by_answer =
        layers.judgement ? role_for(*layers.judgement) : std::nullopt;
    for (const std::size_t i : {active.b, active.a}) {
        const Body& body = ui.bench.scene().bodies[i];
        const Role own = i == active.a ? Role::first : Role::second;
        // On a map the colours belong to the map.
        const Role role = layers.map ? own : by_answer.value_or(own);
        draw_shape(drawing, body.shape, role, i == lit ? 2 : 1, !layers.map);
        if (layers.compact) continue;
        draw_name(drawing, body.shape,
                  ui.bench.scene().label(i) +
                      (i == ui.bench.pinned && !ui.bench.document.is_scratch() ? " (pinned)" : ""),
                  role, camera,
                  &ui.bench.scene().bodies[i == active.a ? active.b : active.a].shape);
    }
    if (layers.minkowski) draw_minkowski_difference(drawing, active.pair);
    if (layers.trace != nullptr) {
        const std::size_t most_labels = layers.compact || ui.presenting ? 3 : 16;
        draw_construction(drawing, *layers.trace, layers.step, anchor_of(active.pair.a),
                          most_labels);
    }
    if (ui.bench.figures_hidden()) return draw_motion(drawing, active.pair);
    if (layers.judgement) draw_claims(drawing, active.pair, layers.judgement->answer);
    if (active.pair.motion) {
        draw_sweep(drawing, active.pair);
    } else {
        draw_contact(drawing, active.contact, !layers.compact);
    }
}

}  // namespace

draw::Drawing scene_drawing(const Ui& ui, const draw::Camera& camera, const Layers& layers,
                            const std::optional<draw::Raster>& map,
                            std::optional<std::size_t> lit) {
    draw::Drawing drawing;
    if (map) drawing.push_back({*map, {}});
    draw_grid(drawing, camera, !layers.compact, ui.look.scale());
    if (layers.map) draw_contact_region(drawing, *layers.map);
    draw_bystanders(drawing, ui, camera, layers, lit);
    drawing.insert(drawing.end(), layers.extra.begin(), layers.extra.end());
    if (ui.findings.active() != nullptr) draw_active(drawing, ui, camera, layers, lit);
    return drawing;
}

}  // namespace graze::gui
