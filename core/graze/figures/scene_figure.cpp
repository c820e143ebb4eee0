#include <fmt/format.h>

#include "graze/figures/figures.hpp"

namespace graze {
namespace {

void add_caption(draw::Picture& picture, const BoxD& box, std::string text, draw::Role role,
                 const draw::Look& look) {
    picture.texts.push_back({std::move(text), box, colour_of(role, look.theme),
                             colour_of(draw::Role::background, look.theme, 0.9)});
}

void draw_bodies(draw::Drawing& drawing, const Scene& scene, const FigureOptions& options,
                 const draw::Camera& camera) {
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        const Body& body = scene.bodies[i];
        draw::Role role = draw::Role::shape;
        if (i == options.a) role = draw::Role::first;
        if (i == options.b) role = draw::Role::second;
        draw_shape(drawing, body.shape, role, role == draw::Role::shape ? 0 : 1, !options.map);
        const std::size_t other = i == options.a ? options.b : options.a;
        if (role != draw::Role::shape || (scene.bodies.size() <= 16 && scene.begins_a_name(i))) {
            draw_name(drawing, body.shape, body.name, role, camera,
                      other < scene.bodies.size() ? &scene.bodies[other].shape : nullptr);
        }
    }
}

}  // namespace

draw::Picture scene_figure(const Scene& scene, const FigureOptions& options) {
    std::optional<Pair> pair;
    if (max(options.a, options.b) < scene.bodies.size()) pair = scene.pair(options.a, options.b);
    const bool judged = pair && options.variant && options.answers;
    std::optional<MapSubject> subject;
    if (judged && options.map) subject = MapSubject{*pair, *options.variant, options.rival};

    draw::Camera camera{.y_up = scene.y_up, .size = options.size};
    BoxD bounds =
        subject ? joined(bounds_of(*pair), bounds_of(subject->contact_region())) : scene.bounds();
    const bool with_difference = pair && options.minkowski;
    if (with_difference) bounds = joined(bounds, difference_bounds(*pair));
    camera.fit(bounds, subject ? 0.62 : 0.78);
    draw::Look look{options.theme};
    // Makes room for the legend.
    if (subject) camera.center = camera.to_world(camera.size / 2 - Vec{0, camera.size.y / 14});
    draw::Drawing drawing;
    draw_grid(drawing, camera);

    std::vector<LegendLine> legend;
    if (subject) {
        drawing.push_back({paint(compute_map(*subject, camera).value(), options.theme), {}});
        draw_contact_region(drawing, *subject);
        legend = legend_of(*subject, survey(*subject).value());
        look.reserved.push_back(legend_area(legend, look));
    }
    draw_bodies(drawing, scene, options, camera);

    if (with_difference) draw_minkowski_difference(drawing, *pair);
    if (pair && pair->motion && !options.answers) draw_motion(drawing, *pair);

    std::string caption;
    Judgement judgement;
    if (judged) {
        judgement = judge(*options.variant, *pair);
        caption = fmt::format("{}: {}, {}", (*options.variant)->id,
                              judgement.answer.hit ? "hit" : "no", name_of(judgement.verdict));
    }
    if (judged && options.construction) {
        Trace trace;
        draw_claims(drawing, *pair, options.variant->trace(*pair, trace));
        draw_construction(drawing, trace, trace.size(), anchor_of(pair->a));
    }
    if (pair && options.answers) {
        if (pair->motion) {
            draw_sweep(drawing, *pair);
        } else {
            draw_contact(drawing, contact_of(pair->a, pair->b));
        }
    }
    const Vec corner{8, options.size.y - 46};
    const BoxD caption_box{corner, corner + Vec{look.width_of(caption) + 6, look.font_size + 6}};
    if (judged) look.reserved.push_back(caption_box);

    draw::Picture picture = project(drawing, camera, look);
    if (subject) add_legend(picture, legend, look);
    if (judged) {
        add_caption(picture, caption_box, caption, role_for(judgement).value_or(draw::Role::text),
                    look);
    }
    return picture;
}

}  // namespace graze
